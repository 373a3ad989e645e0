// Shows how far a slow load or rebuild has come, while its request is under way.
import { onHtmx } from "./htmx.js";

const INTERVAL_MS = 1000;
// This script is served from BASE/static/VERSION/js/.
const PROGRESS_URL = new URL("../../../me/progress", import.meta.url);

export function showProgress() {
  onHtmx("config:request", (ctx) => {
    const { sourceElement: source, fetch: send } = ctx;
    if (!send || source.hasAttribute("data-background")) return;
    ctx.fetch = (url, init) => {
      const answered = new AbortController();
      void follow(source, { headers: init.headers, signal: answered.signal });
      return send(url, init).finally(() => answered.abort());
    };
  });
}

/**
 * @param {HTMLElement} source the control to put the notice after
 * @param {RequestInit & {signal: AbortSignal}} init
 */
async function follow(source, init) {
  const place = document.createElement("div");
  init.signal.addEventListener("abort", () => place.remove());
  while (!init.signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
    const notice = await fetch(PROGRESS_URL, init)
      .then((response) => (response.status === 200 ? response.text() : ""))
      .catch(() => "");
    if (notice && !init.signal.aborted) {
      place.innerHTML = notice;
      source.after(place);
    }
  }
}
