// Says so while a page that updates itself cannot, so that it never looks current
// when it is not.
import { onHtmx } from "./htmx.js";

// Polls do not overlap, so one that hung would be the last.
const TIMEOUT_MS = 15_000;

const notice = /** @type {HTMLElement} */ (document.getElementById("live-stale"));

onHtmx("config:request", (ctx) => {
  if (ctx.sourceElement.closest("#live-poll")) ctx.fetch = poll;
});

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function poll(url, init) {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
  const answered = response && (response.ok || response.headers.has("HX-Refresh"));
  const text = answered ? "" : (notice.dataset.text ?? "");
  if (notice.textContent !== text) notice.textContent = text;
  notice.classList.toggle("notice", !answered);
  return answered ? response : new Response(null, { status: 204 });
}
