// The entry point of the SQL editors in the site's pages. Each is a form that works without it.
import { bringIntoView } from "./attention.js";
import { makeEditor } from "./code_editor.js";
import { onHtmx } from "./htmx.js";
import { enableInserting, followOutput } from "./sql_editor.js";
import { sqlLanguage } from "./sql_names.js";

/** @type {WeakSet<Element>} */
const met = new WeakSet();

function enhanceAll() {
  for (const holder of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-sql]"))) {
    if (!met.has(holder)) void enhance(holder);
    met.add(holder);
  }
}

/** @param {HTMLElement} holder */
async function enhance(holder) {
  const form = /** @type {HTMLFormElement} */ (holder.querySelector("form"));
  const restoreButton = /** @type {HTMLElement} */ (holder.querySelector("[data-restore]"));
  const starter = restoreButton.dataset.code ?? "";
  /** @type {string | undefined} the student's text, while the starting one is in its place */
  let setAside;
  /** @param {string | undefined} text */
  const offerBack = (text) => {
    setAside = text;
    restoreButton.textContent = restoreButton.dataset[text === undefined ? "restore" : "back"] ?? "";
  };
  const typed = () => String(new FormData(form).get("sql"));
  const editor = await makeEditor(holder.dataset.sql ?? "", sqlLanguage(holder), () => typed() === starter || offerBack(undefined));
  enableInserting(holder, editor);

  restoreButton.addEventListener("click", () => {
    const [text, next] = [editor.textarea.value, setAside ?? starter];
    if (text === next) return;
    editor.replace(next);
    offerBack(next === starter ? text : undefined);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });

  let sent = "";
  onHtmx("before:request", ({ sourceElement }) => {
    if (sourceElement !== form) return;
    sent = editor.textarea.value;
    holder.querySelector("output")?.setAttribute("data-state", "running");
  });
  onHtmx("finally:request", ({ sourceElement }) => {
    const output = holder.querySelector("output");
    if (sourceElement !== form || !output) return;
    // No answer came, and a notice says so. The old one must not pass for it.
    if (output.dataset.state === "running") return output.remove();
    followOutput(output, editor);
    if (sent !== editor.textarea.value) editor.mark(0);
    // Only the first of it, so that the editor stays in view where there is room.
    const verdict = (holder.closest(".workbench, .coding, section") ?? holder).querySelector(".goals .status, [data-verdict]");
    bringIntoView(output.querySelector(".what") ?? output.querySelector("tbody tr") ?? verdict ?? output);
  });
}

document.addEventListener("htmx:finally:swap", enhanceAll);
enhanceAll();
