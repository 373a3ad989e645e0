// Turns the page's textarea into an editor. It stays a real textarea, under
// prism-code-editor's highlighting, so phones and screen readers know it.
import { byId } from "./code_console.js";
import { completions } from "./code_names.js";

/**
 * @typedef {object} Editor
 * @property {HTMLTextAreaElement} textarea
 * @property {(code: string) => void} replace changes all the code, in a way that Ctrl+Z undoes
 * @property {(code: string) => void} load changes all the code, and neither takes the focus nor scrolls
 * @property {(line: number) => void} mark points out a line, or none for 0
 */

const STRAIGHT_QUOTES = { "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'" };

/**
 * @param {() => void} onChange
 * @param {object} [options] of prism-code-editor
 * @returns {Promise<Editor>} the plain textarea, if the library does not load
 */
export async function makeEditor(onChange, options = {}) {
  const plain = /** @type {HTMLTextAreaElement} */ (byId("code-text"));
  plain.addEventListener("input", onChange);
  const library = await import(/** @type {HTMLLinkElement} */ (byId("code-library")).href).catch(() => undefined);
  if (!library) {
    byId("code-symbols").hidden = true;
    const load = (/** @type {string} */ code) => void (plain.value = code);
    return { textarea: plain, replace: load, load, mark() {} };
  }

  const editor = library.createEditor(null, { language: "python", value: plain.value, tabSize: 4, wordWrap: true, ...options });
  const textarea = /** @type {HTMLTextAreaElement} */ (editor.textarea);
  for (const name of ["id", "name", "autocorrect", "aria-describedby"]) textarea.setAttribute(name, plain.getAttribute(name) ?? "");
  const hadFocus = document.activeElement === plain;
  plain.replaceWith(editor.container);
  if (hadFocus) textarea.focus();
  textarea.setSelectionRange(plain.selectionStart, plain.selectionEnd);

  /** @type {(text: string, start?: number, end?: number) => void} */
  const insert = (text, start, end) => library.insertText(editor, text, start, end);
  /** @param {number} line */
  const mark = (line) => {
    editor.container.querySelector(".failed")?.classList.remove("failed");
    const failed = line > 0 && editor.lines[line];
    if (!failed) return;
    failed.classList.add("failed");
    editor.container.scrollTop = failed.offsetTop - editor.container.clientHeight / 2;
  };
  const complete = offerNames(editor, insert);
  const keymap = { ...library.defaultKeymap, Tab: () => complete() || library.defaultKeymap.Tab(editor) };
  delete keymap["Mod+Enter"];
  // Brackets do not close themselves, because a phone cannot easily step over them.
  editor.addExtensions(library.editorCommands(keymap, []), library.editHistory());
  editor.keyCommandMap.Escape = () => byId("code-run").focus();
  for (const [curly, straight] of Object.entries(STRAIGHT_QUOTES)) {
    editor.inputCommandMap[curly] = () => {
      insert(straight);
      return true;
    };
  }
  editor.on("update", () => {
    mark(0);
    onChange();
  });

  const keys = byId("code-symbols");
  // The keyboard stays open only while the textarea keeps the focus.
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    textarea.focus();
    if (target.dataset.indent === "in") insert("    ");
    else if (target.dataset.indent) library.indentSelectedLines(editor, true);
    else if (!complete(target.dataset.name ?? "")) insert(target.textContent ?? "");
  });
  return { textarea, mark, load: (value) => editor.setOptions({ value }), replace: (code) => insert(code, 0, textarea.value.length) };
}

/**
 * Shows the names that the word at the cursor may become, among the symbols.
 * @param {{textarea: HTMLTextAreaElement, on: (name: string, listener: () => void) => void}} editor
 * @param {(text: string, start: number, end: number) => void} insert
 * @returns {(name?: string) => boolean} completes with a name, or with the first one
 */
function offerNames(editor, insert) {
  const { textarea } = editor;
  const spoken = byId("code-suggestion");
  let offer = { start: 0, names: /** @type {string[]} */ ([]) };
  editor.on("selectionChange", () => {
    const { value, selectionStart, selectionEnd } = textarea;
    const next = selectionStart === selectionEnd ? completions(value, selectionEnd) : { start: 0, names: [] };
    const same = next.names.join() === offer.names.join();
    offer = next;
    if (same) return;
    byId("code-names").replaceChildren(...offer.names.map(nameButton));
    byId("code-symbols").scrollLeft = 0;
    spoken.textContent = offer.names.length > 0 ? `${spoken.dataset.text} ${offer.names[0]}` : "";
  });
  return (name = offer.names[0]) => {
    if (name) insert(name, offer.start, textarea.selectionEnd);
    return Boolean(name);
  };
}

/** @param {string} name */
function nameButton(name) {
  const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1, textContent: name });
  button.dataset.name = name;
  return button;
}
