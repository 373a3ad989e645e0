// Takes one run from the Run button to its result.
import { bringIntoView, hasAttention } from "./attention.js";
import { clearConsole, showEvent, showPrinted, showProgress, showState, showTraceback } from "./code_console.js";
import { byId } from "./dom.js";
import { Python } from "./code_python.js";
import { ownHeaders, ownToken, randomId, startAsNewStudent } from "./frame_session.js";
import { onHtmx } from "./htmx.js";
import { clearNotices, fetchPatiently, showOffline } from "./requests.js";

const MOST_RUN_MS = 30_000;
const RESULT_PATIENCE_MS = 10_000;
/** A call that has taken this long may still reach the table after its run has ended. */
const SLOW_CALL_MS = 3000;

/**
 * @typedef {object} Run
 * @property {string} id
 * @property {string} code
 * @property {string[]} namespaces those with no table, as they were before it
 * @property {boolean} [lostTouch] whether one of its calls got no answer
 * @property {{notes?: {kind: string}[]}} [report] set once its script has started, and so may have committed
 * @property {number} [failedLine]
 */

/**
 * @typedef {object} Place what the blocks of a guide share, and any other editor has to itself
 * @property {() => Python} python
 * @property {string[]} namespaces those with no table
 * @property {string} idPrefix begins the id of each run
 */

/** An ending that the page has words for, under that name. */
class Interruption extends Error {}

const form = /** @type {HTMLFormElement} */ (byId("code-form"));
const resultForm = /** @type {HTMLFormElement} */ (byId("code-finish"));
const stopButton = /** @type {HTMLButtonElement} */ (byId("code-stop"));
let python = new Python();
/** @type {Place} */
let place = { python: () => python, namespaces: [], idPrefix: "" };

/** @type {AbortController | undefined} set until the script ends */
let running;
/** @type {Run | undefined} */
let latest;
/** True while the student cannot know what the latest run did. The same code then takes its place. */
let cutOff = false;
/** @type {(shown: boolean) => void} */
let resultCame = () => {};
let abandonResult = () => {};

export const isRunning = () => running !== undefined;

/** @param {Place} shared */
export function runIn(shared) {
  place = shared;
}

/**
 * Is for when a button has changed the table.
 * @param {string[]} namespaces those that are left with no table
 */
export function forgetRuns(namespaces = []) {
  place.namespaces = namespaces;
  cutOff = false;
}

export function stop() {
  if (running) return interrupt("stopped");
  abandonResult();
  showEvent("no_answer");
}

/** @param {string} name */
function interrupt(name) {
  const reason = new Interruption(name);
  running?.abort(reason);
  python.stop(reason);
}

/**
 * @param {string} code
 * @param {string} [note] the kind of note that says why the code runs a second time
 * @returns {Promise<number | undefined>} the line that failed or 0, if the script ended by itself
 */
export async function run(code, note) {
  abandonResult();
  const replaced = cutOff && latest?.code === code ? latest : undefined;
  cutOff = replaced !== undefined;
  const id = replaced?.id ?? place.idPrefix + randomId().slice(place.idPrefix.length);
  /** @type {Run} */
  const own = { id, code, namespaces: replaced?.namespaces ?? place.namespaces };
  python = place.python();
  latest = own;
  running = new AbortController();
  stopButton.disabled = false;
  clearNotices(form);
  clearConsole();
  byId("code-result").replaceChildren();
  showState(python.ready ? "running" : "loading");
  bringIntoView(byId("code-console"));
  let succeeded = false;
  try {
    succeeded = (await prepare(own, running.signal)) && (await execute(own));
  } catch (error) {
    showEvent(error instanceof Interruption ? error.message : "no_download");
  }
  running = undefined;
  if (note) own.report?.notes?.push({ kind: note });
  const result = own.report && showResult(own);
  // Someone who has pressed Stop, or waited for the time limit, is not kept waiting again.
  if (own.failedLine !== undefined) await result;
  if (latest !== own) return undefined;
  const again = byId("code-result").querySelector("[data-run-again]")?.getAttribute("data-run-again");
  if (again && !note) {
    forgetRuns();
    return run(code, again);
  }
  if (document.activeElement === stopButton && hasAttention()) byId("code-run").focus();
  stopButton.disabled = true;
  showState(succeeded ? "done" : "error");
  scrollToResult();
  return own.failedLine;
}

// On a phone these are below the form, and nothing would seem to have happened.
function scrollToResult() {
  const parts = ["[data-verdict]", "[data-note], .refusal, .goals"].map((part) => byId("code-result").querySelector(part));
  bringIntoView(...parts, byId("code-console"));
}

/**
 * Readies the table and starts Python.
 * @param {Run} own
 * @param {AbortSignal} stopped
 * @returns {Promise<boolean>} false if the server said no, which is then shown
 */
async function prepare(own, stopped) {
  const abandoned = new Promise((_, reject) => stopped.addEventListener("abort", () => reject(stopped.reason)));
  if (!(await Promise.race([readyTable(own, stopped), abandoned]))) return false;
  if (typeof WebAssembly !== "object" || typeof Worker !== "function") throw new Interruption("no_wasm");
  const absolute = (/** @type {string | undefined} */ path) => new URL(path ?? "", location.href).href;
  const setup = { pyodide: absolute(form.dataset.pyodide), libraries: absolute(form.dataset.libraries), headers: ownHeaders() };
  await python.start(absolute(form.dataset.worker), setup, showProgress);
  byId("code-size").hidden = true;
  return true;
}

/** @param {Run} own @param {AbortSignal} stopped */
async function readyTable(own, stopped) {
  const status = byId("code-status");
  const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  body.delete("code");
  if (cutOff) body.set("start_over", own.id);
  if (body.has("fresh")) own.namespaces = [];
  const request = { method: "POST", body, headers: { ...ownHeaders(), Accept: "application/json" } };
  const response = await fetchPatiently(status, form.action, request).catch(() => undefined);
  if (stopped.aborted) return false;
  if (response?.headers.has("X-Tempano-Signed-Out")) startAsNewStudent(ownToken() ?? "");
  if (!response) showOffline(status, () => form.requestSubmit());
  else if (!response.ok) showTraceback((await response.json()).message);
  return Boolean(response?.ok);
}

/**
 * @param {Run} own
 * @returns {Promise<boolean>} whether the script reached its end
 */
async function execute(own) {
  showState("running");
  const began = performance.now();
  // A loop's calls are many and quick, so one that took a tenth of the time is the cause.
  const timer = setTimeout(() => interrupt(python.longestCall > (performance.now() - began) / 10 ? "no_answer" : "timeout"), MOST_RUN_MS);
  own.report = {};
  place.namespaces = own.namespaces;
  try {
    const ending = await python.run({ code: own.code, run: own.id, namespaces: own.namespaces, call: form.dataset.call ?? "" }, showPrinted);
    place.namespaces = ending.namespaces;
    Object.assign(own, { report: ending.report, failedLine: Number(ending.line), lostTouch: python.callFailed });
    cutOff = true;
    showTraceback(String(ending.traceback));
    return !ending.traceback;
  } catch (error) {
    const interruption = error instanceof Interruption ? error : new Interruption("crashed");
    own.lostTouch = interruption.message === "no_answer" || python.callFailed || python.longestCall > SLOW_CALL_MS;
    cutOff = own.lostTouch;
    showEvent("no_answer", own.lostTouch);
    throw interruption;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Asks the server what the run did. However it ended, it may have committed.
 * @param {Run} own
 * @returns {Promise<void>} settled when the result is shown, or is not worth waiting for
 */
function showResult(own) {
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (resultForm.elements.namedItem(name));
  field("run").value = own.id;
  field("report").value = JSON.stringify(own.report);
  return new Promise((resolve) => {
    const impatience = setTimeout(() => {
      cutOff = true;
      showEvent("no_answer");
      resolve();
    }, RESULT_PATIENCE_MS);
    // It is called again if the student asks for the result again.
    resultCame = (shown) => {
      clearTimeout(impatience);
      resolve();
      if (latest !== own) return;
      cutOff = !shown || Boolean(own.lostTouch);
      if (!cutOff) showEvent("no_answer", false);
      if (shown) scrollToResult();
    };
    resultForm.requestSubmit();
  });
}

// A result that comes after it was given up would cover that of a later run.
onHtmx("before:request", (ctx) => {
  if (ctx.sourceElement !== resultForm) return;
  const abandoned = new Promise((resolve) => (abandonResult = () => resolve(new Response(null, { status: 204 }))));
  ctx.fetch = (url, init) => Promise.race([fetchPatiently(resultForm, url, init), abandoned]);
});
onHtmx("finally:request", ({ sourceElement, response }) => sourceElement === resultForm && resultCame(response?.status === 200));
