// The entry point of the site's own pages.
import { enhance } from "./enhance.js";
import { settleAddress } from "./lesson_page.js";

settleAddress();
enhance("");

// A browser would only centre a new verdict, and cut off the picture under it.
document.addEventListener("htmx:finally:swap", () => {
  const verdict = document.querySelector("[data-verdict][autofocus]");
  verdict?.removeAttribute("autofocus");
  verdict?.scrollIntoView({ block: "start" });
});
