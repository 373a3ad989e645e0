// Keeps a guide's blocks in order, whatever their language: one runs at a time, and one
// that is run before those above it offers to run them. The frames call each other
// directly, so the guide's page can never start a run.
import { bringIntoView, hasAttention } from "./attention.js";
import { recall, remember } from "./block_memory.js";
import { byId } from "./dom.js";
import { tell, tellSize } from "./frame_host.js";
import { ownHeaders, siblings } from "./frame_session.js";
import { onHtmx } from "./htmx.js";
import { clearNotices, fetchPatiently, showOffline } from "./requests.js";

const POLL_MS = 100;
const FRAME_PATIENCE_MS = 30_000;

/**
 * @typedef {object} Listing what embed.js says of a block
 * @property {string} code as the guide has it
 * @property {string} caption such as the name of its file
 * @property {string} key eight hex digits, which begin the id of each of its runs
 *
 * @typedef {object} Runner the part of a block that knows its language
 * @property {() => Promise<"done" | "failed" | "interrupted">} run "failed" is for an error of the code's own
 * @property {() => void} stop
 * @property {() => void} clear takes the last run off the screen
 *
 * @typedef {"ask" | "all" | "alone"} Choice what to do about earlier blocks that have not run
 *
 * @typedef {object} Block a frame, as the others see it
 * @property {string} base the path of its warehouse
 * @property {string} key
 * @property {number} turn its place in the queue, or 0
 * @property {boolean} busy
 * @property {(inOrder: boolean) => Promise<boolean>} run reports whether the code reached its end
 * @property {() => void} halt
 * @property {() => void} clear
 * @property {() => void} forbidUndo
 * @property {HTMLProgressElement | null} download of what its language needs, if anything; hidden unless that is under way
 */

export const base = byId("block").dataset.base ?? "";
const RAN = `${base} ran`;

/** @type {Block} */
let own;
/** @type {string[]} the keys of the blocks above this one that share its warehouse */
let earlier = [];
/** Counts the reader's stops, so that work that is waiting can tell that there was one. */
let stops = 0;
let ranAlone = false;
/** @type {Block | undefined} the earlier block that this one is running */
let delegate;

const others = () => siblings().flatMap((frame) => /** @type {{tempanoBlock?: Block}} */ (frame).tempanoBlock ?? []);
const sharing = () => others().filter((block) => block.base === base);
const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));
/** The blocks that ran and wrote nothing. The log tells of those that wrote. */
const ranQuietly = () => recall(RAN, /** @type {string[]} */ ([]));

/** @returns {Promise<Listing>} */
export function askForListing() {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || data?.tempano !== "listing" || !/^[0-9a-f]{8}$/.test(data.key)) return;
      earlier = Array.from(data.earlier, String);
      resolve({ code: String(data.code), caption: String(data.caption ?? ""), key: data.key });
    });
    tell("wants-listing");
  });
}

/**
 * Makes the form's buttons work, and has the guide's page show the frame.
 * @param {string} key
 * @param {Runner} runner
 */
export function joinPage(key, runner) {
  own = {
    base,
    key,
    turn: 0,
    busy: false,
    run: (inOrder) => runOwn(runner, inOrder),
    halt() {
      stops++;
      if (own.busy) runner.stop();
    },
    clear() {
      ask("");
      runner.clear();
      byId("code-result").replaceChildren();
    },
    forbidUndo: () => byId("code-result").querySelector('form[action$="/undo"]')?.remove(),
    download: document.querySelector("progress#code-progress"),
  };
  Object.assign(window, { tempanoBlock: own });
  byId("code-form").addEventListener("submit", (event) => {
    event.preventDefault();
    void press("ask");
  });
  byId("code-stop").addEventListener("click", () => {
    own.halt();
    delegate?.halt();
  });
  byId("block-run-all").addEventListener("click", () => press("all"));
  byId("block-run-alone").addEventListener("click", () => press("alone"));
  byId("block-make-room").addEventListener("click", async () => (await request("make-room", "POST")) && press("ask"));
  followRestarts();
  tellSize("ready");
}

function followRestarts() {
  onHtmx("before:request", ({ request: { action } }) => {
    if (action.endsWith("/restart")) for (const block of [own, ...sharing()]) block.halt();
  });
  onHtmx("after:request", ({ request: { action }, response }) => {
    if (!action.endsWith("/restart") || response?.status !== 200) return;
    remember(RAN, null);
    // This frame's own result is about to be replaced by the reply.
    for (const block of sharing()) block.clear();
    ask("");
  });
}

/**
 * Answers the Run button.
 * @param {Choice} choice
 */
async function press(choice) {
  if (own.turn || own.busy) return;
  const [stopButton, stopsBefore] = [/** @type {HTMLButtonElement} */ (byId("code-stop")), stops];
  const stopped = () => stops !== stopsBefore;
  own.turn = 1 + Math.max(0, ...others().map((block) => block.turn));
  // The button that was pressed is about to be hidden.
  if (byId("block-questions").contains(document.activeElement) && hasAttention()) byId("code-run").focus();
  stopButton.disabled = false;
  own.clear();
  let question = "";
  try {
    while (!stopped() && others().some((block) => block.turn && block.turn < own.turn)) {
      ask("waiting");
      await pause();
    }
    if (!stopped()) question = await takeTurn(choice, stopped);
  } finally {
    own.turn = 0;
    stopButton.disabled = true;
    ask(stopped() ? "" : question);
    if (question) bringIntoView(byId("block-questions"));
  }
}

/**
 * @param {Choice} choice
 * @param {() => boolean} stopped
 * @returns {Promise<string>} what to ask or tell the reader, if the block did not run
 */
async function takeTurn(choice, stopped) {
  ask("");
  const response = await request("blocks", "GET");
  if (!response || stopped()) return "";
  // If the server refused, the run meets the same refusal and shows it.
  const { written = earlier, full = false } = await response.json();
  if (full) return "full";
  const missing = earlier.filter((key) => !written.includes(key) && !ranQuietly().includes(key));
  if (missing.length > 0 && choice === "ask" && !ranAlone) return "earlier";
  if (choice === "all") {
    tell("wants-earlier");
    for (const [i, key] of missing.entries()) {
      byId("block-count").textContent = `${i + 1}/${missing.length}`;
      ask("running");
      if (!(await runOther(key, stopped)) || stopped()) return "failed";
    }
    ask("");
  }
  // Code that works without the earlier blocks is not asked about them again.
  ranAlone = (await own.run(choice === "all" || missing.length === 0)) && choice !== "all" && missing.length > 0;
  return "";
}

/**
 * @param {string} key of a block whose frame may still be loading
 * @param {() => boolean} stopped
 */
async function runOther(key, stopped) {
  const find = () => sharing().find((block) => block.key === key);
  for (let waited = 0; !find() && !stopped() && waited < FRAME_PATIENCE_MS; waited += POLL_MS) await pause();
  delegate = stopped() ? undefined : find();
  // If the reader has queued it too, it still runs once.
  delegate?.halt();
  const timer = setInterval(showDelegatesDownload, POLL_MS);
  try {
    return Boolean(await delegate?.run(true));
  } finally {
    clearInterval(timer);
    delegate = undefined;
    showDelegatesDownload();
  }
}

// On slow data this takes minutes, in a frame that the reader may not see.
function showDelegatesDownload() {
  const bar = /** @type {HTMLProgressElement} */ (byId("block-download"));
  bar.hidden = delegate?.download?.hidden ?? true;
  if (delegate?.download && delegate.download.position >= 0) bar.value = delegate.download.position;
  else bar.removeAttribute("value");
}

/**
 * @param {Runner} runner
 * @param {boolean} inOrder whether the blocks above have run. A guide may mean a block to fail then.
 */
async function runOwn(runner, inOrder) {
  ask("");
  own.busy = true;
  const ending = await runner.run().finally(() => (own.busy = false));
  tellSize();
  const wrote = byId("code-result").querySelector("[data-wrote]") !== null;
  const counts = ending === "done" || (ending === "failed" && inOrder);
  if (wrote) for (const block of sharing()) block.forbidUndo();
  else if (counts) remember(RAN, [...new Set([...ranQuietly(), own.key])]);
  return ending === "done";
}

/**
 * @param {string} name a route of the warehouse
 * @param {string} method
 * @returns {Promise<Response | undefined>} none if the server was not reached, which is then shown
 */
async function request(name, method) {
  const form = /** @type {HTMLFormElement} */ (byId("code-form"));
  clearNotices(form);
  const init = { method, headers: { ...ownHeaders(), Accept: "application/json" } };
  return fetchPatiently(form, `${base}/${name}`, init).catch(() => void showOffline(form, () => form.requestSubmit()));
}

/** @param {string} name of the question or the notice to show, or "" for none */
function ask(name) {
  for (const question of byId("block-questions").children) question.toggleAttribute("hidden", question.getAttribute("data-ask") !== name);
}
