// A frame is a guest in another site's page. It moves the focus or scrolls only
// while the reader is working in it, however late a reply or a run ends.

let onScreen = true;
if (parent !== window) {
  new IntersectionObserver((entries) => (onScreen = entries[entries.length - 1].isIntersecting)).observe(document.documentElement);
}

/** Reports whether this page may move the focus or scroll. */
export const hasAttention = () => parent === window || (document.hasFocus() && onScreen);
