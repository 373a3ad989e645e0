// The editor of a guide's block. The reader's edits stay in their browser.
import { recall, remember } from "./block_memory.js";
import { base } from "./block_order.js";
import { byId } from "./dom.js";
import { makeEditor } from "./code_editor.js";

const textarea = () => /** @type {HTMLTextAreaElement} */ (byId("code-text"));

/**
 * @param {import("./block_order.js").Listing} listing
 * @param {import("./code_editor.js").Language} language
 */
export async function editListing(listing, language) {
  const [block, restoreButton, form] = [byId("block"), byId("code-restore"), /** @type {HTMLFormElement} */ (byId("code-form"))];
  const [name, original] = [`${base} ${listing.key}`, tidy(listing.code)];
  /** @type {string | undefined} the reader's code, while the guide's is in its place */
  let setAside;
  const follow = () => {
    const edited = textarea().value !== original;
    if (edited) setAside = undefined;
    remember(name, edited ? textarea().value : null);
    block.toggleAttribute("data-edited", edited || setAside !== undefined);
    restoreButton.textContent = restoreButton.dataset[setAside === undefined ? "restore" : "back"] ?? "";
  };

  textarea().value = recall(name, original);
  byId("block-caption").textContent = listing.caption;
  // Long lines scroll, as in the guide's own listing. Wrapped on a phone, Python's indentation is lost.
  const editor = await makeEditor("code", language, follow, { wordWrap: false });
  follow();
  restoreButton.addEventListener("click", () => {
    const [code, next] = [textarea().value, setAside ?? original];
    editor.replace(next);
    setAside = next === original ? code : undefined;
    follow();
  });
  // The keys stay once shown, or Run would move from under the finger that leaves the editor.
  byId("code-box").addEventListener("focusin", () => block.toggleAttribute("data-entered", true));
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  return editor;
}

/**
 * Takes off what a page adds to code: the margin of its HTML, blank lines at either
 * end, and the non-breaking spaces that a visual editor indents with.
 * @param {string} code
 */
function tidy(code) {
  const spaced = code.replace(/\r\n?/g, "\n").replace(/^[ \u00a0]+/gm, (indent) => " ".repeat(indent.length));
  const lines = spaced.replace(/^\s*\n/, "").trimEnd().split("\n");
  const margin = Math.min(...lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0));
  return lines.map((line) => line.slice(margin)).join("\n");
}
