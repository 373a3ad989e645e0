// The entry point of pages that other sites frame.
import { hasAttention } from "./attention.js";
import { enhance } from "./enhance.js";
import { talkToHost } from "./frame_host.js";
import { keepLinksOutOfFrame } from "./frame_links.js";
import { findToken, sessionHeaders, startAsNewStudent } from "./frame_session.js";
import { followState } from "./frame_state.js";
import { onHtmx, swapsOf } from "./htmx.js";

const token = findToken();
onHtmx("config:request", (ctx) => Object.assign(ctx.request.headers, sessionHeaders(token)));
onHtmx("after:request", ({ response }) => {
  if (response?.headers.has("X-Tempano-Signed-Out")) startAsNewStudent(token);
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

// Browsers refuse autofocus in another site's frame, and log an error for it.
function focusByScript() {
  onHtmx("before:swap", (_, event) => {
    for (const { fragment } of swapsOf(event)) {
      for (const element of fragment.querySelectorAll("[autofocus]")) {
        element.removeAttribute("autofocus");
        document.addEventListener("htmx:finally:swap", () => hasAttention() && /** @type {HTMLElement} */ (element).focus(), { once: true });
      }
    }
  });
}
