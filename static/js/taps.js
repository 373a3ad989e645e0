// Makes a double tap do one thing. A reply or a new page can put another control
// under the finger between the two taps, so the spot is covered for a moment.
import { withStorage } from "./storage.js";

const DOUBLE_TAP_MS = 500;
const KEY = "tempanoTap";

/** @typedef {{x: number, y: number, until: number}} Tap */

export function shieldTaps() {
  document.addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element ? event.target.closest('a[href], button:not([type="button"]), .notice button') : null;
      // The keyboard and scripts click with no detail.
      if (!control || event.detail === 0) return;
      const tap = { x: event.clientX, y: event.clientY, until: Date.now() + DOUBLE_TAP_MS };
      shield(tap);
      withStorage((storage) => storage.setItem(KEY, JSON.stringify(tap)));
    },
    { capture: true },
  );
  withStorage((storage) => {
    shield(JSON.parse(storage.getItem(KEY) ?? '{"until": 0}'));
    // The style sheet guards the whole page until the spot is known.
    document.documentElement.toggleAttribute("data-shielded", true);
  });
}

/** @param {Tap} tap */
function shield({ x, y, until }) {
  const left = Math.min(until - Date.now(), DOUBLE_TAP_MS);
  if (left <= 0) return;
  const cover = document.createElement("div");
  cover.className = "tap-shield";
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
  // Pressing it must not take the focus from a result.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), left);
}
