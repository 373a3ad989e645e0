// Keeps the address of a lesson's page true to what it shows.

export function settleAddress() {
  const page = document.querySelector("[data-address]");
  if (!page) return;
  followOldAnchor();
  addEventListener("hashchange", followOldAnchor);
  // The lesson's own address shows whichever item is next, so a reload would move on.
  const address = page.getAttribute("data-address") ?? "";
  if (location.pathname === address) return;
  const kind = page.querySelector('.op-form [name="op"]')?.getAttribute("value");
  history.replaceState(null, "", `${address}${kind && location.search.includes("op=") ? `?op=${kind}` : ""}${location.hash}`);
}

// The outline's links hold the ids that their items have in the one-page lesson.
function followOldAnchor() {
  const [anchor] = location.hash.slice(1).split("--");
  const link = anchor ? document.getElementById(anchor)?.closest(".outline a") : null;
  if (link instanceof HTMLAnchorElement) location.replace(link.href + location.hash);
}
