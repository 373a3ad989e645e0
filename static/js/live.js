// Helps a page that updates itself. It shows the reader a commit that arrives out of sight,
// and says when it cannot update, so that it never looks current when it is not.
import { bringIntoView } from "./attention.js";
import { onHtmx } from "./htmx.js";

// Polls do not overlap, so one that hung would be the last.
const TIMEOUT_MS = 15_000;
// A large table may take longer than that to read, so the poll after one that timed out waits longer.
let timeout = TIMEOUT_MS;

const notice = /** @type {HTMLElement} */ (document.getElementById("live-stale"));

const verdictNow = () => document.querySelector("#observed-result [data-verdict]");
let verdict = verdictNow();
// The page scrolls once each time that the reader leaves for their client. A stream
// of commits would otherwise keep them from reading what is above it.
let awaited = true;
addEventListener("blur", () => (awaited = true));

new MutationObserver(() => {
  if (verdict === verdictNow()) return;
  verdict = verdictNow();
  if (!awaited || !verdict || verdict.getBoundingClientRect().bottom <= innerHeight) return;
  awaited = false;
  bringIntoView(verdict.closest("section"), verdict);
}).observe(document.body, { childList: true, subtree: true });

onHtmx("config:request", (ctx) => {
  if (ctx.sourceElement.closest("#live-poll")) ctx.fetch = poll;
});

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function poll(url, init) {
  const signal = AbortSignal.timeout(timeout);
  const response = await fetch(url, { ...init, signal }).catch(() => undefined);
  timeout = signal.aborted ? 2 * timeout : TIMEOUT_MS;
  const answered = response && (response.ok || response.headers.has("HX-Refresh"));
  const text = answered ? "" : (notice.dataset.text ?? "");
  if (notice.textContent !== text) notice.textContent = text;
  notice.classList.toggle("notice", !answered);
  return answered ? response : new Response(null, { status: 204 });
}
