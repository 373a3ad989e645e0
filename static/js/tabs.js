// Opens the tab that a reply is about, and keeps the chosen one through a reload.
import { onHtmx, swapsOf } from "./htmx.js";

export function followTabs() {
  onHtmx("before:swap", (_, event) => {
    for (const { target, fragment } of swapsOf(event)) {
      if (target && fragment.querySelector("[autofocus]")) reveal(target);
    }
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".tabs > input")) remember(target);
  });
}

/**
 * Opens the tabs that hide an element.
 * @param {Element} element
 */
export function reveal(element) {
  const panel = element.parentElement?.closest(".tab-panel");
  if (!(panel instanceof HTMLElement)) return;
  if (getComputedStyle(panel).display === "none") document.getElementById(`tab-${panel.dataset.panel}`)?.click();
  reveal(panel);
}

/** @param {HTMLInputElement} tab */
function remember({ name, value }) {
  /** @param {string} address */
  const withTab = (address) => {
    const url = new URL(address);
    url.searchParams.set(name, value);
    return url.href;
  };
  const languages = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[hreflang]"));
  for (const link of languages) link.href = withTab(link.href);
  history.replaceState(null, "", withTab(location.href));
}
