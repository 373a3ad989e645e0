// Turns the page's textarea into an editor. It stays a real textarea, under
// prism-code-editor's highlighting, so phones and screen readers know it.
import { byId } from "./dom.js";

/**
 * @typedef {object} Editor
 * @property {HTMLTextAreaElement} textarea
 * @property {(code: string) => void} replace changes all the code, in a way that Ctrl+Z undoes
 * @property {(code: string) => void} load changes all the code, and neither takes the focus nor scrolls
 * @property {(text: string, start: number, end: number) => void} insert replaces some of the code
 * @property {(line: number) => void} mark points out a line, or none for 0
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {number} indent
 * @property {object} [grammar] Prism's, unless the library has one
 * @property {(code: string, cursor: number) => {start: number, names: string[]}} completions
 */

const STRAIGHT_QUOTES = { "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'" };

/**
 * @param {string} id begins the ids of the editor's parts
 * @param {Language} language
 * @param {() => unknown} onChange
 * @param {object} [options] of prism-code-editor
 * @returns {Promise<Editor>} the plain textarea, if the library does not load
 */
export async function makeEditor(id, language, onChange, options = {}) {
  const part = (/** @type {string} */ name) => byId(`${id}-${name}`);
  const plain = /** @type {HTMLTextAreaElement} */ (part("text"));
  plain.addEventListener("input", onChange);
  const library = await import(/** @type {HTMLLinkElement} */ (document.querySelector("[data-editor-library]")).href).catch(() => undefined);
  if (!library) {
    part("symbols").hidden = true;
    const load = (/** @type {string} */ code) => void (plain.value = code);
    return { textarea: plain, replace: load, load, insert: (text, start, end) => plain.setRangeText(text, start, end, "end"), mark() {} };
  }

  if (language.grammar) library.languages[language.name] = language.grammar;
  const editor = library.createEditor(null, { language: language.name, value: plain.value, tabSize: language.indent, wordWrap: true, ...options });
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
  const complete = offerNames(editor, language, part, insert);
  const keymap = { ...library.defaultKeymap, Tab: () => complete() || library.defaultKeymap.Tab(editor) };
  delete keymap["Mod+Enter"];
  // Brackets do not close themselves, because a phone cannot easily step over them.
  editor.addExtensions(library.editorCommands(keymap, []), library.editHistory());
  editor.keyCommandMap.Escape = () => part("run").focus();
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

  const keys = part("symbols");
  // The keyboard stays open only while the textarea keeps the focus.
  keys.addEventListener("mousedown", (event) => event.preventDefault());
  keys.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    textarea.focus();
    if (target.dataset.indent === "in") insert("    ");
    else if (target.dataset.indent) library.indentSelectedLines(editor, true);
    else if (!complete(target.dataset.name ?? "")) insert(target.textContent ?? "");
  });
  return { textarea, mark, insert, load: (value) => editor.setOptions({ value }), replace: (code) => insert(code, 0, textarea.value.length) };
}

/**
 * Shows the names that the word at the cursor may become, among the symbols.
 * @param {{textarea: HTMLTextAreaElement, on: (name: string, listener: () => void) => void}} editor
 * @param {Language} language
 * @param {(name: string) => HTMLElement} part
 * @param {(text: string, start: number, end: number) => void} insert
 * @returns {(name?: string) => boolean} completes with a name, or with the first one
 */
function offerNames(editor, { completions }, part, insert) {
  const { textarea } = editor;
  const spoken = part("suggestion");
  let offer = { start: 0, names: /** @type {string[]} */ ([]) };
  editor.on("selectionChange", () => {
    const { value, selectionStart, selectionEnd } = textarea;
    const next = selectionStart === selectionEnd ? completions(value, selectionEnd) : { start: 0, names: [] };
    const same = next.names.join() === offer.names.join();
    offer = next;
    if (same) return;
    part("offered").replaceChildren(...offer.names.map(nameButton));
    part("symbols").scrollLeft = 0;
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
