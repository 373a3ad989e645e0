// Switches every code box between Python and SQL, and remembers the choice.

const KEY = "tempanoCode";
const root = document.documentElement;

/** @param {boolean} inFrame a frame has no cookies, so it keeps the choice itself */
export function followCodeChoice(inFrame) {
  /** @param {string | null} chosen */
  const show = (chosen) => chosen && (root.dataset.code = chosen);
  /** @param {(storage: Storage) => unknown} use */
  const withChoice = (use) => {
    try {
      if (inFrame) use(localStorage);
    } catch {
      // Storage is blocked, so the choice lasts as long as the frame.
    }
  };
  withChoice((storage) => show(storage.getItem(KEY)));
  addEventListener("storage", ({ key, newValue }) => inFrame && key === KEY && show(newValue));

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("[data-show-code]") : null;
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    const chosen = link.dataset.showCode ?? "";
    show(chosen);
    /** @type {HTMLElement | null | undefined} */ (link.closest(".in-both")?.querySelector(`.in-${chosen} [data-show-code]`))?.focus();
    withChoice((storage) => storage.setItem(KEY, chosen));
    if (inFrame) return;
    const address = new URL(location.href);
    address.searchParams.delete("code");
    history.replaceState(null, "", address);
    // The reply sets the cookie. Without it, the choice still holds on this page.
    fetch(link.href, { method: "HEAD", keepalive: true }).catch(() => {});
  });
}
