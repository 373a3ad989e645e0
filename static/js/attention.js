// A frame is a guest in another site's page. It moves the focus or scrolls only
// while the reader is working in it, however late a reply or a run ends.

const root = document.documentElement;
let onScreen = true;
const observer = new IntersectionObserver((entries) => {
  onScreen = entries[entries.length - 1].isIntersecting;
  if (unfinished && innerHeight > unfinished.height) bringIntoView(...unfinished.elements);
});
/** @type {{elements: (Element | null)[], height: number} | undefined} a scroll that waits for the frame to grow */
let unfinished;

if (parent !== window) {
  observer.observe(root);
  // Observing anew tells whether the frame is on the screen now.
  addEventListener("resize", () => {
    observer.disconnect();
    observer.observe(root);
  });
}

/** Reports whether this page may move the focus or scroll. */
export const hasAttention = () => parent === window || (document.hasFocus() && onScreen);

/**
 * Scrolls to each element in turn, if this page may. When they do not all fit, the last is in view.
 * @param {...(Element | null)} elements
 */
export function bringIntoView(...elements) {
  unfinished = undefined;
  if (!hasAttention()) return;
  for (const element of elements) element?.scrollIntoView({ block: "nearest" });
  // The guide's page makes a frame taller a moment later, and can only then scroll to the rest of it.
  if (root.offsetHeight > innerHeight + 1) unfinished = { elements, height: innerHeight };
}
