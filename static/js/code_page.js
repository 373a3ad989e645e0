// The entry point of a Python editor's page. Code runs only when its form is sent.
import { clearConsole } from "./code_console.js";
import { byId } from "./dom.js";
import { makeEditor } from "./code_editor.js";
import { PYTHON } from "./code_names.js";
import { forgetRuns, isRunning, run, stop } from "./code_run.js";
import { followSaved, noteReplaced, noteTyped, recover, save, starter } from "./code_saving.js";

const form = /** @type {HTMLFormElement} */ (byId("code-form"));
const restoreButton = byId("code-restore");
const textarea = () => /** @type {HTMLTextAreaElement} */ (byId("code-text"));

/** @type {string | undefined} the student's code, while the starting code is in its place */
let setAside;

const recovered = recover(textarea().value);
if (recovered !== textarea().value) textarea().value = recovered;
const editor = makeEditor("code", PYTHON, () => {
  noteTyped(textarea().value);
  if (textarea().value !== starter) offerBack(undefined);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isRunning()) return;
  const code = textarea().value;
  void save();
  const failedLine = await run(code);
  if (failedLine !== undefined && code === textarea().value) (await editor).mark(failedLine);
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
byId("code-stop").addEventListener("click", stop);
restoreButton.addEventListener("click", swapWithStarter);
document.addEventListener("click", ({ target }) => {
  const earlier = target instanceof HTMLElement ? target.dataset.earlierCode : undefined;
  if (earlier !== undefined) void replaceCode(earlier);
});
document.addEventListener("htmx:finally:swap", followPage);
// A frame's regions may have come before this script.
void followPage();

/** @param {string} code */
async function replaceCode(code) {
  const { replace } = await editor;
  noteReplaced(code);
  replace(code);
}

/** A phone has no Ctrl+Z, so the same button brings the student's code back. */
async function swapWithStarter() {
  const code = textarea().value;
  if (code === starter && setAside === undefined) return;
  const next = setAside ?? starter;
  await replaceCode(next);
  offerBack(next === starter ? code : undefined);
}

/** @param {string | undefined} code */
function offerBack(code) {
  setAside = code;
  restoreButton.textContent = restoreButton.dataset[code === undefined ? "restore" : "back"] ?? "";
}

/** Keeps up with what the server has put in the page. */
async function followPage() {
  const { mark, load } = await editor;
  if (byId("code-changed") && !byId("code-changed").dataset.seen) {
    byId("code-changed").dataset.seen = "true";
    forgetRuns();
    if (!isRunning()) clearConsole();
    mark(0);
  }
  // A frame's page is a newcomer's, and the student's own code arrives after it.
  const { code, base = "" } = byId("code-saved").querySelector("span")?.dataset ?? {};
  if (code !== undefined && followSaved(code, base)) load(code);
}
