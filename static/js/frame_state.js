// Loads the student's state into a frame, and again when a sibling changes it.
import { siblings } from "./frame_session.js";
import { onHtmx, swapsOf } from "./htmx.js";
import { fetchPatiently, showOffline } from "./requests.js";

const WRITTEN = "tempano:written";
// The numeric boxes are left out because they come filled in.
const TYPED_IN = 'textarea, input[type="file"], input[type="text"]:not([inputmode])';

/** @param {HTMLElement} loader asks for the frame's regions when it is clicked */
export function followState(loader) {
  const place = `${loader.dataset.place}/`;
  const load = () => loader.click();

  onHtmx("config:request", (ctx) => {
    if (ctx.sourceElement !== loader) return;
    ctx.fetch = (url, init) => fetchPatiently(loader, url, init);
  });
  onHtmx("error", (ctx) => {
    if (ctx.sourceElement !== loader) return;
    clearFailure(loader);
    showOffline(loader, load);
  });
  onHtmx("before:swap", (ctx, event) => {
    if (ctx.sourceElement !== loader) return;
    clearFailure(loader);
    const swaps = swapsOf(event);
    swaps.splice(0, swaps.length, ...swaps.filter(({ target }) => !target || !holdsTyping(target)));
  });

  onHtmx("after:request", ({ request, sourceElement }) => {
    if (request.method !== "POST" || sourceElement.hasAttribute("data-background")) return;
    tellSiblings(new URL(request.action, location.href).pathname);
    const wake = document.querySelector("[data-dormant] button");
    if (wake instanceof HTMLElement) wake.click();
    // A load that is under way may have read the state from before this write.
    else if (sourceElement.hasAttribute("data-reloads-frame") || loader.classList.contains("htmx-request")) load();
  });
  onHtmx("after:request", ({ sourceElement }) => {
    if (sourceElement.closest("[data-dormant]")) tellSiblings(place);
  });
  addEventListener(WRITTEN, (event) => {
    if (`${/** @type {CustomEvent<string>} */ (event).detail}/`.startsWith(place)) load();
  });

  // A tab that this frame opened may have joined its record to another, or ended it.
  document.addEventListener("visibilitychange", () => document.hidden || load());

  // The listeners above are in place, but htmx may not have met the loader yet.
  /** @type {{htmx?: {process: (root: Element) => void}}} */ (window).htmx?.process(document.body);
  load();
}

/** @param {string} path under which something has changed */
function tellSiblings(path) {
  for (const sibling of siblings()) sibling.dispatchEvent(new CustomEvent(WRITTEN, { detail: path }));
}

/** @param {HTMLElement} loader */
function clearFailure(loader) {
  if (loader.nextElementSibling?.matches("[data-transient]")) loader.nextElementSibling.remove();
}

/** @param {Element} region */
function holdsTyping(region) {
  return [...region.querySelectorAll(TYPED_IN)].some((box) => /** @type {HTMLInputElement} */ (box).value !== "");
}
