// What a frame and embed.js say to each other. Any site may be listening, so a
// frame tells only its size, what was completed, and what it needs of the page.
import { onHtmx } from "./htmx.js";

const root = document.documentElement;

/** @param {string} kind "ready" is a block's way of asking to be shown */
export function tellSize(kind = "size") {
  tell(kind, { height: Math.ceil(root.getBoundingClientRect().height), title: document.title });
}

export function talkToHost() {
  if (parent === window) return;

  // The observer sleeps while the frame is hidden or out of view.
  tellSize();
  document.addEventListener("htmx:finally:swap", () => tellSize());
  new ResizeObserver(() => tellSize()).observe(root);

  onHtmx("after:request", ({ response }) => {
    for (const completed of response?.headers.get("X-Tempano-Completed")?.split(", ") ?? []) {
      const [lesson, step] = completed.split("/");
      if (step) tell("step-completed", { detail: { lesson, step } });
      else tell("lesson-completed", { detail: { lesson } });
    }
  });

  // The parent's origin was checked when it framed this page.
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.tempano === "theme") {
      root.dataset.theme = ["light", "dark"].includes(data.theme) ? data.theme : "auto";
    }
  });
}

/**
 * @param {string} kind
 * @param {object} [fields]
 */
export function tell(kind, fields = {}) {
  parent.postMessage({ tempano: kind, ...fields }, "*");
}
