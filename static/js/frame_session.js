// A frame's session is a token in a header, since its cookies may be blocked.
// The host page never learns the token, and cannot choose it.

const KEY = "tempanoSession";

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
 * Returns this tab's token. Frames of one origin take turns on one thread, so
 * those that load together cannot each mint their own.
 */
export function findToken() {
  const token =
    siblings()[0]?.[KEY] ?? tokenOf(() => sessionStorage.getItem(KEY)) ?? tokenOf(() => history.state[KEY]) ?? mint();
  /** @type {Frame} */ (window)[KEY] = token;
  try {
    sessionStorage.setItem(KEY, token);
  } catch {
    // This outlives going back to the page, though not a reload.
    history.replaceState({ [KEY]: token }, "");
    // The warning waits until there is something to lose.
    document.addEventListener("submit", () => document.getElementById("frame-forgetful")?.removeAttribute("hidden"));
  }
  return token;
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

// There is no crypto.randomUUID on plain HTTP.
function mint() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
