// A frame's session is a token in a header, since its cookies may be blocked.
// The host page never learns the token, and cannot choose it.

const KEY = "tempanoSession";
const LAUNCHED_KEY = "tempanoLaunched";

/** @typedef {Window & {[KEY]?: string}} Frame */

/**
 * Lists the playground's other frames in this tab.
 * @param {Window} within
 * @returns {Frame[]}
 */
export function siblings(within = top ?? window) {
  const found = within !== window && tokenOf(() => /** @type {Frame} */ (within)[KEY]) ? [within] : [];
  for (let i = 0; i < within.length; i++) found.push(...siblings(within[i]));
  return found;
}

/**
 * Returns the student's token. Frames in one tab take turns on one thread, so
 * those that load together cannot each mint their own.
 */
export function findToken() {
  const token = tokenOf(() => localStorage.getItem(KEY)) ?? siblings()[0]?.[KEY] ?? tokenOf(() => history.state[KEY]) ?? randomId();
  /** @type {Frame} */ (window)[KEY] = token;
  if (!store(token)) {
    // This outlives going back to the page, though not a reload.
    history.replaceState({ [KEY]: token }, "");
    // The warning waits until there is something to lose.
    document.addEventListener("submit", () => document.getElementById("frame-forgetful")?.removeAttribute("hidden"));
  }
  addEventListener("storage", ({ key, newValue }) => {
    if (key === KEY && newValue !== token) location.reload();
  });
  return token;
}

/** Returns the token that this browser's frames have held until now, if any. */
export const earlierToken = () => tokenOf(() => localStorage.getItem(KEY)) ?? tokenOf(() => sessionStorage.getItem(LAUNCHED_KEY));

/**
 * Keeps the token that a platform's launch gave, for this tab's launched frames. The
 * platform's other frames take it too, and the next launch finds it there and ends it.
 * @param {string} token
 */
export function keepLaunchedToken(token) {
  sessionStorage.setItem(LAUNCHED_KEY, token);
  store(token);
}

/**
 * Is findToken for a launched frame, which must never take another student's token. With
 * none, it gets one that the server will turn down.
 */
export function findLaunchedToken() {
  return (/** @type {Frame} */ (window)[KEY] = tokenOf(() => sessionStorage.getItem(LAUNCHED_KEY)) ?? randomId());
}

/**
 * Loads every frame again, as a new student. The others learn of it from storage, if there is any.
 * @param {string} ended the token that is no longer valid
 */
export function startAsNewStudent(ended) {
  // Another frame may have replaced it already.
  if ((tokenOf(() => localStorage.getItem(KEY)) ?? /** @type {Frame} */ (window)[KEY]) !== ended) return location.reload();
  const token = randomId();
  if (store(token)) return location.reload();
  for (const frame of [/** @type {Frame} */ (window), ...siblings()]) {
    frame[KEY] = token;
    frame.history.replaceState({ [KEY]: token }, "");
    frame.location.reload();
  }
}

/** Is undefined on the site, which has cookies. In a frame, frame.js has found it before other scripts run. */
export const ownToken = () => /** @type {Frame} */ (window)[KEY];

/** Returns the headers that say who is asking. */
export function ownHeaders() {
  const token = ownToken();
  return token ? sessionHeaders(token) : {};
}

/** @param {string} token */
export function sessionHeaders(token) {
  return { "X-Tempano-Session": token, "X-Tempano-Language": document.documentElement.lang };
}

/** @param {() => unknown} read throws for another origin's frame, and for blocked storage */
function tokenOf(read) {
  try {
    const value = read();
    return typeof value === "string" && /^[0-9a-f]{32}$/.test(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} token
 * @returns {boolean} false if storage is blocked
 */
function store(token) {
  try {
    localStorage.setItem(KEY, token);
    return true;
  } catch {
    return false;
  }
}

// There is no crypto.randomUUID on plain HTTP.
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
