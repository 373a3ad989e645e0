// What every SQL editor has: names that a tap types, and a mark where a statement failed.

/**
 * @param {HTMLElement} holder of the editor, its names and its output
 * @param {import("./code_editor.js").Editor} editor
 */
export function enableInserting(holder, editor) {
  // The keyboard stays open only while the textarea keeps the focus.
  holder.addEventListener("mousedown", (event) => event.target instanceof Element && event.target.matches("button.insertable") && event.preventDefault());
  holder.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement) || !target.matches(".insertable")) return;
    const { value, selectionStart, selectionEnd } = editor.textarea;
    const [text, placeholder] = [target.textContent ?? "", target.dataset.insertId];
    const place = placeholder ? value.indexOf(placeholder) : -1;
    editor.textarea.focus();
    if (placeholder && place >= 0) editor.insert(text, place, place + placeholder.length);
    else editor.insert(/[\w`]/.test(value[selectionStart - 1] ?? "") ? ` ${text}` : text, selectionStart, selectionEnd);
  });
}

/**
 * Makes the snapshot ids of an output tappable, and points out where its script failed.
 * @param {Element} output
 * @param {import("./code_editor.js").Editor} editor
 * @returns {boolean} whether it failed
 */
export function followOutput(output, editor) {
  for (const id of output.querySelectorAll("[data-snapshot-id]")) {
    id.replaceWith(Object.assign(document.createElement("button"), { type: "button", className: "insertable", textContent: id.textContent }));
  }
  const { line = 0, column = 0 } = /** @type {HTMLElement | null} */ (output.querySelector("[data-failure]"))?.dataset ?? {};
  if (line) {
    const lines = editor.textarea.value.split("\n");
    // A column counts characters, and a textarea their halves too.
    const before = [...lines.slice(0, Number(line) - 1), [...(lines[Number(line) - 1] ?? "")].slice(0, Number(column) - 1).join("")].join("\n");
    editor.textarea.setSelectionRange(before.length, before.length);
  }
  editor.mark(Number(line));
  return Boolean(line);
}
