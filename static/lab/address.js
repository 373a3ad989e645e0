// Keeps the lab's address true to its form, so that a reload shows the same table.

const shown = () => {
  const form = /** @type {HTMLElement | null} */ (document.querySelector("#lab-bench [data-shown-table]"));
  return { table: form?.dataset.shownTable ?? "", op: form?.dataset.shownOp ?? "" };
};

let last = shown();

function follow() {
  const now = shown();
  /** @param {string} address */
  const settled = (address) => {
    const url = new URL(address);
    const query = url.searchParams;
    if (query.has("op")) query.set("op", now.op);
    if (now.table !== last.table) {
      // The two points may be from before this table existed.
      for (const key of ["table", "from", "to"]) query.delete(key);
      if (now.table) query.set("table", now.table);
    }
    return url.href;
  };
  if (now.table === last.table && now.op === last.op) return;
  const languages = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[hreflang]"));
  for (const link of languages) link.href = settled(link.href);
  history.replaceState(history.state, "", settled(location.href));
  last = now;
}

// A frame's address is the embedding page's to choose.
const pane = document.querySelector('html:not(.frame) [data-panel="form"]');
if (pane) new MutationObserver(follow).observe(pane, { childList: true, subtree: true });
