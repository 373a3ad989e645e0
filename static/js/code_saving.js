// Keeps the editor's code: in the browser as it is typed, and on the server soon
// after. The browser's copy goes once the server has it.
import { showEvent } from "./code_console.js";
import { byId } from "./dom.js";
import { ownHeaders, ownToken, randomId } from "./frame_session.js";

const SAVE_AFTER_MS = 1500;
const RETRY_AFTER_MS = 10_000;
const TIMEOUT_MS = 20_000;

/**
 * @typedef {object} Draft some code and its edits
 * @property {string} key in the browser's storage. Each tab has its own.
 * @property {string} code
 * @property {string} base the server's digest of what was edited. The server sets aside any other code that this replaces.
 * @property {number} typedAt
 */

const form = /** @type {HTMLFormElement} */ (byId("code-form"));
/** @param {string} name */
const fieldValue = (name) => String(new FormData(form).get(name) ?? "");
// Students who share a browser must not get each other's code.
const keyPrefix = `tempanoCode ${ownToken()?.slice(0, 12) ?? fieldValue("as")} ${new URL(form.action).pathname} `;

export const starter = byId("code-restore").dataset.code ?? "";

let current = newDraft(/** @type {HTMLTextAreaElement} */ (byId("code-text")).defaultValue, fieldValue("base"));
/** @type {Set<Draft>} the oldest first */
const unsent = new Set();
let edited = false;
let sending = false;
let timer = 0;
let storageWorks = true;

addEventListener("online", save);
document.addEventListener("visibilitychange", () => document.hidden && save());
addEventListener("beforeunload", (event) => unsent.size > 0 && !storageWorks && event.preventDefault());

/** @param {string} code @param {string} base @returns {Draft} */
function newDraft(code, base) {
  return { key: keyPrefix + randomId(), code, base, typedAt: 0 };
}

/**
 * Takes over what earlier pages of this editor left unsent.
 * @param {string} shown the editor's code, which may have been typed before this script came
 * @returns {string} the code to show
 */
export function recover(shown) {
  /** @type {Draft[]} */
  let left = [];
  useStorage(() => {
    left = Object.entries(localStorage).flatMap(([key, value]) => (key.startsWith(keyPrefix) ? [JSON.parse(value)] : []));
  });
  for (const draft of left.sort((a, b) => a.typedAt - b.typedAt)) {
    forget(draft);
    // Its tab may still be open, and would write over it under the old key.
    draft.key = keyPrefix + randomId();
    keep(draft);
  }
  if (shown === current.code) current = left.at(-1) ?? current;
  else noteTyped(shown);
  void save();
  return current.code;
}

/** @param {string} code all that the editor holds */
export function noteTyped(code) {
  if (code === current.code) return;
  Object.assign(current, { code, typedAt: Date.now() });
  keep(current);
  saveIn(SAVE_AFTER_MS);
}

/**
 * Notes that other code takes the place of the editor's. The starting code is not
 * saved over the student's own until they edit it.
 * @param {string} code
 */
export function noteReplaced(code) {
  if (tooLong(current)) forget(current);
  edited = true;
  current = newDraft(starter, "");
  noteTyped(code);
  void save();
}

/**
 * Goes on from the code that the server has, unless the student has typed here.
 * @param {string} code
 * @param {string} base
 * @returns {boolean} whether the editor should show it
 */
export function followSaved(code, base) {
  if (edited || code === current.code) return false;
  current = newDraft(code, base);
  return true;
}

/** Sends what the server does not have yet, in the order in which it was typed. */
export async function save() {
  showEvent("too_long", tooLong(current));
  const draft = [...unsent].find((each) => !tooLong(each));
  if (sending || !draft) return;
  sending = true;
  const sent = await send(draft);
  sending = false;
  showEvent("unsaved", !sent);
  if (!sent) saveIn(RETRY_AFTER_MS);
  else saveIn(draft === current ? SAVE_AFTER_MS : 0);
}

/** @param {number} milliseconds */
function saveIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(save, milliseconds);
}

/** @param {Draft} draft @returns {Promise<boolean>} whether the server has it */
async function send(draft) {
  const { code, base } = draft;
  // The starting code is not stored, so that it follows the language and the table.
  const body = new URLSearchParams({ as: fieldValue("as"), code: code === starter ? "" : code, base });
  const response = await fetch(form.action, {
    method: "POST",
    body,
    headers: { ...ownHeaders(), Accept: "application/json" },
    // A browser lets only small requests outlive their page.
    keepalive: String(body).length < 60_000,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const digest = response?.headers.get("X-Tempano-Code-Digest");
  if (!response?.ok || !digest) return false;
  draft.base = digest;
  if (draft.code === code) forget(draft);
  else keep(draft);
  if (response.headers.has("X-Tempano-Code-Set-Aside")) byId("code-earlier-loader").click();
  return true;
}

/** @param {Draft} draft */
function tooLong({ code }) {
  return new Blob([code]).size > Number(form.dataset.mostSaved);
}

/** @param {Draft} draft */
function keep(draft) {
  edited = true;
  unsent.add(draft);
  storageWorks = useStorage(() => localStorage.setItem(draft.key, JSON.stringify(draft)));
}

/** @param {Draft} draft */
function forget(draft) {
  unsent.delete(draft);
  useStorage(() => localStorage.removeItem(draft.key));
}

/** @param {() => void} use @returns {boolean} false if storage is blocked or full */
function useStorage(use) {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}
