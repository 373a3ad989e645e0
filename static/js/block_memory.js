// What the browser keeps for a guide's blocks: the reader's edits, and what a run leaves
// that is not in the warehouse's log. If storage is blocked, it lasts as long as the frames.
import { ownToken, siblings } from "./frame_session.js";

const PREFIX = "tempanoBlock ";
const ownPrefix = `${PREFIX}${ownToken()?.slice(0, 12)} `;

/** @typedef {Window & {tempanoMemory?: Map<string, string>}} Frame */

const others = /** @type {Frame[]} */ (siblings());
const memory = others.find((frame) => frame.tempanoMemory)?.tempanoMemory ?? new Map();
/** @type {Frame} */ (window).tempanoMemory = memory;

try {
  // A student who signs out or deletes their data leaves nothing to the next one.
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX) && !key.startsWith(ownPrefix)) localStorage.removeItem(key);
  }
} catch {
  // Storage is blocked, so it holds nothing.
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  const key = ownPrefix + name;
  try {
    return JSON.parse(memory.get(key) ?? localStorage.getItem(key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null forgets it
 */
export function remember(name, value) {
  const [key, text] = [ownPrefix + name, JSON.stringify(value)];
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    memory.delete(key);
  } catch {
    memory.set(key, text);
  }
}
