// The entry point of a Python editor's page. Code runs only when its form is sent.
import { byId, clearConsole, showEvent, showPrinted, showProgress, showState, showTraceback } from "./code_console.js";
import { makeEditor } from "./code_editor.js";
import { Python } from "./code_python.js";
import { sessionHeaders } from "./frame_session.js";
import { onHtmx } from "./htmx.js";
import { clearNotices, fetchPatiently, showOffline } from "./requests.js";

const MOST_RUN_MS = 30_000;
const SAVE_AFTER_MS = 1500;

const form = /** @type {HTMLFormElement} */ (byId("code-form"));
const finishForm = /** @type {HTMLFormElement} */ (byId("code-finish"));
const stopButton = /** @type {HTMLButtonElement} */ (byId("code-stop"));
const restoreButton = byId("code-restore");
const starter = restoreButton.dataset.code ?? "";
const python = new Python();
const currentCode = () => /** @type {HTMLTextAreaElement} */ (byId("code-text")).value;

/** An ending that the page has words for, under that name. */
class Interruption extends Error {}

let savedCode = currentCode();
let saveTimer = 0;
let edited = false;
/** @type {AbortController | undefined} set during a run */
let running;
/** @type {string[]} */
let namespaces = [];
/** @type {string | undefined} the student's code, while the starting code is in its place */
let setAside;

const editor = makeEditor(() => {
  edited = true;
  if (currentCode() !== starter) offerBack(undefined);
  clearTimeout(saveTimer);
  saveTimer = setTimeout(saveQuietly, SAVE_AFTER_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!running) void run();
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
stopButton.addEventListener("click", () => interrupt("stopped"));
restoreButton.addEventListener("click", swapWithStarter);
document.addEventListener("visibilitychange", () => document.hidden && saveQuietly());
document.addEventListener("htmx:finally:swap", followPage);

/** A phone has no Ctrl+Z, so the same button brings the student's code back. */
async function swapWithStarter() {
  const code = currentCode();
  if (code === starter && setAside === undefined) return;
  const next = setAside ?? starter;
  (await editor).replace(next);
  offerBack(next === starter ? code : undefined);
}

/** @param {string | undefined} code */
function offerBack(code) {
  setAside = code;
  restoreButton.textContent = restoreButton.dataset[code === undefined ? "restore" : "back"] ?? "";
}

/** Keeps up with what the server has put in the page. */
async function followPage() {
  if (byId("code-changed") && !byId("code-changed").dataset.seen) {
    byId("code-changed").dataset.seen = "true";
    namespaces = [];
    if (!running) clearConsole();
    (await editor).mark(0);
  }
  // A frame's page is a newcomer's, and the student's own code arrives after it.
  const code = byId("code-saved").querySelector("span")?.dataset.code;
  if (code === undefined || edited || code === currentCode()) return;
  savedCode = code;
  (await editor).replace(code);
}

/** A frame has a token in place of cookies, which frame.js has found by now. */
function headers() {
  const token = /** @type {{tempanoSession?: string}} */ (window).tempanoSession;
  return token ? sessionHeaders(token) : {};
}

/**
 * @param {string} code
 * @param {boolean} beforeRun
 * @returns {RequestInit} the request that saves the code, and readies the table for a run
 */
function saving(code, beforeRun) {
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  const tooLong = new Blob([code]).size > Number(form.dataset.mostSaved);
  showEvent("too_long", tooLong);
  // Untouched code is not stored, so that it follows the language and the table.
  body.set("code", code === starter ? "" : code);
  if (tooLong) body.delete("code");
  if (!beforeRun) body.delete("fresh");
  return { method: "POST", body, headers: { ...headers(), Accept: "application/json" } };
}

async function saveQuietly() {
  const code = currentCode();
  if (code === savedCode) return;
  const request = saving(code, false);
  // A browser lets only small requests outlive their page.
  const keepalive = String(request.body).length < 60_000;
  const saved = await fetch(form.action, { ...request, keepalive }).then(({ ok }) => ok, () => false);
  showEvent("unsaved", !saved);
  if (saved) savedCode = code;
}

/** @param {string} name */
function interrupt(name) {
  const reason = new Interruption(name);
  running?.abort(reason);
  python.stop(reason);
}

async function run() {
  const code = currentCode();
  const id = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  running = new AbortController();
  stopButton.disabled = false;
  clearNotices(form);
  clearConsole();
  byId("code-result").replaceChildren();
  showState(python.ready ? "running" : "loading");
  byId("code-console").scrollIntoView({ block: "nearest" });
  let succeeded = false;
  try {
    succeeded = (await prepare(code, running.signal)) && (await execute(code, id));
  } catch (error) {
    showEvent(error instanceof Interruption ? error.message : "no_download");
  }
  if (document.activeElement === stopButton) byId("code-run").focus();
  stopButton.disabled = true;
  running = undefined;
  showState(succeeded ? "done" : "error");
  // On a phone these are below the form, and nothing would seem to have happened.
  byId("code-result").querySelector("[data-note], .refusal, .goals, [data-verdict]")?.scrollIntoView({ block: "nearest" });
  byId("code-console").scrollIntoView({ block: "nearest" });
}

/**
 * Saves the code and starts Python.
 * @param {string} code
 * @param {AbortSignal} stopped
 * @returns {Promise<boolean>} false if the server said no, which is then shown
 */
async function prepare(code, stopped) {
  const abandoned = new Promise((_, reject) => stopped.addEventListener("abort", () => reject(stopped.reason)));
  if (!(await Promise.race([saveBeforeRun(code), abandoned]))) return false;
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") throw new Interruption("no_wasm");
  const absolute = (/** @type {string | undefined} */ path) => new URL(path ?? "", location.href).href;
  const setup = { pyodide: absolute(form.dataset.pyodide), libraries: absolute(form.dataset.libraries), call: `${form.action}/call`, headers: headers() };
  await python.start(`${form.action}/worker.js`, setup, showProgress);
  byId("code-size").hidden = true;
  return true;
}

/** @param {string} code */
async function saveBeforeRun(code) {
  const status = byId("code-status");
  const request = saving(code, true);
  if (/** @type {URLSearchParams} */ (request.body).has("fresh")) namespaces = [];
  const response = await fetchPatiently(status, form.action, request).catch(() => undefined);
  if (!response) showOffline(status, () => form.requestSubmit());
  else if (!response.ok) showTraceback((await response.json()).message);
  else {
    savedCode = code;
    showEvent("unsaved", false);
  }
  return Boolean(response?.ok);
}

/**
 * @param {string} code
 * @param {string} id
 * @returns {Promise<boolean>} whether the script reached its end
 */
async function execute(code, id) {
  showState("running");
  const timer = setTimeout(interrupt, MOST_RUN_MS, "timeout");
  let report = {};
  try {
    const ending = await python.run({ code, run: id, namespaces }, showPrinted);
    ({ report, namespaces } = ending);
    showTraceback(String(ending.traceback));
    if (code === currentCode()) (await editor).mark(Number(ending.line));
    return !ending.traceback;
  } catch (error) {
    throw error instanceof Interruption ? error : new Interruption("crashed");
  } finally {
    clearTimeout(timer);
    stopButton.disabled = true;
    await showResult(id, report);
  }
}

/** @type {() => void} */
let resultShown = () => {};
onHtmx("finally:request", ({ sourceElement }) => sourceElement === finishForm && resultShown());

/**
 * Asks the server what the run did. However it ended, it may have committed.
 * @param {string} id
 * @param {object} report
 */
function showResult(id, report) {
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (finishForm.elements.namedItem(name));
  field("run").value = id;
  field("report").value = JSON.stringify(report);
  return new Promise((resolve) => {
    resultShown = () => resolve(undefined);
    finishForm.requestSubmit();
  });
}
