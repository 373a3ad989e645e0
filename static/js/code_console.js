// Shows a run: its state, what it printed, and how it ended. The words are in the page.
import { byId } from "./dom.js";

const MOST_OUTPUT_BYTES = 100 * 1024;

const output = byId("code-output");
const status = byId("code-status");
const traceback = byId("code-traceback");
const progress = /** @type {HTMLProgressElement} */ (byId("code-progress"));

let bytesLeft = MOST_OUTPUT_BYTES;
let waiting = "";

/**
 * @param {string} name of something that can happen to a run
 * @param {boolean} shown
 */
export function showEvent(name, shown = true) {
  const notice = document.querySelector(`#code-console [data-event="${name}"]`);
  if (notice instanceof HTMLElement) notice.hidden = !shown;
}

export function clearConsole() {
  output.replaceChildren();
  bytesLeft = MOST_OUTPUT_BYTES;
  waiting = "";
  status.textContent = "";
  traceback.hidden = true;
  for (const name of ["stopped", "timeout", "no_answer", "cut", "crashed", "no_download", "no_wasm"]) showEvent(name, false);
}

/** @param {"loading" | "running" | "done" | "error"} state */
export function showState(state) {
  flush();
  output.dataset.state = state;
  progress.hidden = state !== "loading";
  const silent = state === "done" && !output.hasChildNodes();
  status.textContent = status.dataset[silent ? "silent" : state] ?? "";
}

/** @param {number} bytes of Python that have arrived */
export function showProgress(bytes) {
  if (bytes < progress.max) {
    progress.value = bytes;
    return;
  }
  progress.removeAttribute("value");
  status.textContent = status.dataset.starting ?? "";
}

/** @param {string} text */
export function showPrinted(text) {
  if (bytesLeft < 0) return;
  const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(Math.min(bytesLeft, 3 * text.length)));
  // Drawing each of thousands of lines by itself would freeze a phone.
  if (!waiting) setTimeout(flush, 50);
  waiting += text.slice(0, read);
  bytesLeft = read < text.length ? -1 : bytesLeft - written;
  if (bytesLeft < 0) showEvent("cut");
}

function flush() {
  if (waiting) output.append(waiting);
  waiting = "";
}

/** @param {string} text */
export function showTraceback(text) {
  traceback.hidden = !text;
  traceback.textContent = text.slice(0, MOST_OUTPUT_BYTES);
}
