// The entry point of pages that other sites frame.
import { bringIntoView, hasAttention } from "./attention.js";
import { enhance } from "./enhance.js";
import { talkToHost } from "./frame_host.js";
import { keepLinksOutOfFrame } from "./frame_links.js";
import { findLaunchedToken, findToken, sessionHeaders, startAsNewStudent } from "./frame_session.js";
import { followState } from "./frame_state.js";
import { onHtmx, swapsOf } from "./htmx.js";

const launched = document.documentElement.hasAttribute("data-launched");
const token = launched ? findLaunchedToken() : findToken();
onHtmx("config:request", (ctx) => Object.assign(ctx.request.headers, sessionHeaders(token)));
onHtmx("after:request", ({ response }) => {
  if (!response?.headers.has("X-Tempano-Signed-Out")) return;
  if (launched) showEnded();
  else startAsNewStudent(token);
});
enhance(token);

// An error page says nothing to the host, which then keeps its own content.
if (document.getElementById("frame-carry")) {
  const loader = document.getElementById("frame-loader");
  if (loader) followState(loader);
  keepLinksOutOfFrame(token);
  talkToHost();
  focusByScript();
}

// Work by a new, unnamed student would earn no mark, so only the platform can begin again.
function showEnded() {
  const notice = document.getElementById("ended-notice");
  if (notice instanceof HTMLTemplateElement) document.body.replaceChildren(notice.content);
}

// Browsers refuse autofocus in another site's frame, and log an error for it.
function focusByScript() {
  onHtmx("before:swap", (_, event) => {
    for (const { fragment } of swapsOf(event)) {
      for (const element of fragment.querySelectorAll("[autofocus]")) {
        element.removeAttribute("autofocus");
        document.addEventListener("htmx:finally:swap", () => focus(/** @type {HTMLElement} */ (element)), { once: true });
      }
    }
  });
}

/** @param {HTMLElement} element */
function focus(element) {
  if (!hasAttention()) return;
  element.focus();
  bringIntoView(element);
}
