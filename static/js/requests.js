// Keeps requests honest on a bad connection: one at a time from each control,
// retried while the server is busy, and explained when they cannot get through.
import { bringIntoView, hasAttention } from "./attention.js";
import { onHtmx } from "./htmx.js";

const TIMEOUT_MS = 120_000;
const BUSY_STATUSES = [429, 503];
const MOST_BUSY_RETRIES = 20;

export function guardRequests() {
  onHtmx("config:request", (ctx, event) => {
    const source = ctx.sourceElement;
    const background = source.hasAttribute("data-background");
    if (!background) {
      if (source.classList.contains("htmx-request")) return event.preventDefault();
      clearNotices(source);
    }
    ctx.fetch = background ? fetchQuietly : (url, init) => fetchPatiently(source, url, init);
  });
  onHtmx("finally:request", ({ sourceElement }) => {
    const problem = sourceElement.nextElementSibling;
    if (problem instanceof HTMLElement && problem.matches("[data-transient]")) bringToNotice(problem, sourceElement);
  });
  onHtmx("error", async (ctx) => {
    const source = ctx.sourceElement;
    if (source.hasAttribute("data-background")) return;
    if (await forgetChangedFiles(source)) return void showNotice(source, "file-changed-notice");
    showOffline(source, () => {
      if (source instanceof HTMLFormElement) source.requestSubmit(ctx.request.submitter);
      else source.click();
    });
  });
}

/**
 * A browser refuses to send a file that was saved again after it was chosen, and
 * reports that as a failed request.
 * @param {HTMLElement} form
 * @returns {Promise<boolean>} whether any file had changed
 */
async function forgetChangedFiles(form) {
  let changed = false;
  for (const input of form.querySelectorAll("input")) {
    await input.files?.[0]?.slice(0, 1).arrayBuffer().catch(() => {
      input.value = "";
      changed = true;
    });
  }
  return changed;
}

/**
 * @param {HTMLElement} source the control to put notices after
 * @param {string} url
 * @param {RequestInit} init
 * @returns {Promise<Response>} rejected if the playground was not reached
 */
export async function fetchPatiently(source, url, init) {
  for (let retries = 0; ; retries++) {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const wait = Number(response.headers.get("Retry-After"));
    const busy = BUSY_STATUSES.includes(response.status) && response.headers.has("X-Tempano-Busy");
    if (!busy || retries === MOST_BUSY_RETRIES) {
      // A proxy's error page has no Content-Language, and is no fragment of ours.
      if (response.status >= 400 && !response.headers.has("Content-Language")) throw new Error(response.statusText);
      return response;
    }
    const notice = showNotice(source, "busy-notice");
    // The random part spreads out a class that pressed the button together.
    await new Promise((resolve) => setTimeout(resolve, wait * 1000 * (1 + Math.random())));
    notice.remove();
  }
}

/**
 * For requests that the student did not ask for, and need not hear about.
 * @param {string} url
 * @param {RequestInit} init
 */
async function fetchQuietly(url, init) {
  const response = await fetch(url, init);
  return response.ok ? response : new Response(null, { status: 204 });
}

/**
 * @param {HTMLElement} source
 * @param {() => void} retry
 */
export function showOffline(source, retry) {
  showNotice(source, "offline-notice").querySelector("button")?.addEventListener("click", retry);
}

/**
 * @param {HTMLElement} source
 * @param {string} templateId
 */
function showNotice(source, templateId) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(templateId));
  const notice = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  source.after(notice);
  bringToNotice(notice, source);
  return notice;
}

/**
 * Scrolls to a notice about something that the student asked for, and focuses it.
 * @param {HTMLElement} notice
 * @param {HTMLElement} source
 */
function bringToNotice(notice, source) {
  if (source.hasAttribute("data-background") || !hasAttention()) return;
  notice.tabIndex = -1;
  notice.focus({ preventScroll: true });
  bringIntoView(notice);
}

/** @param {HTMLElement} source */
export function clearNotices(source) {
  for (const notice of document.querySelectorAll("[data-transient]")) {
    if (!notice.contains(source)) notice.remove();
  }
}
