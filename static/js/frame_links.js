// A plain link or form would go out without the frame's token. Downloads are
// fetched with it, and pages open in a tab that it is posted to.
import { sessionHeaders } from "./frame_session.js";
import { clearNotices, fetchPatiently, showOffline } from "./requests.js";

const BLOB_LIFE_MS = 60_000;

/** @param {string} token */
export function keepLinksOutOfFrame(token) {
  const carrier = /** @type {HTMLFormElement} */ (document.getElementById("frame-carry"));
  const { action } = carrier;
  const root = `${location.origin}${carrier.dataset.base}/`;
  /** @param {string} url */
  const localPath = (url) => url.slice(root.length - 1);

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || !link.href.startsWith(root)) return;
    event.preventDefault();
    if (link.download) void download(link, token);
    else if (link.getAttribute("href")?.startsWith("#")) document.getElementById(link.hash.slice(1))?.scrollIntoView();
    else carry(carrier, action, { session: token, to: localPath(link.href) });
  });

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || !form.action.endsWith("/open-in-lab")) return;
    event.preventDefault();
    carry(carrier, action + localPath(form.action), { session: token });
  });
}

/**
 * @param {HTMLFormElement} carrier
 * @param {string} action
 * @param {Record<string, string>} fields
 */
function carry(carrier, action, fields) {
  carrier.action = `${action}?lang=${document.documentElement.lang}`;
  carrier.replaceChildren(
    ...Object.entries(fields).map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value })),
  );
  carrier.submit();
}

/**
 * @param {HTMLAnchorElement} link
 * @param {string} token
 */
async function download(link, token) {
  clearNotices(link);
  try {
    // Asked as htmx would, a failure comes back as a notice to show.
    const response = await fetchPatiently(link, link.href, { headers: { ...sessionHeaders(token), "HX-Request": "true" } });
    if (!response.ok) return link.insertAdjacentHTML("afterend", await response.text());
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: link.download, target: "_self" }).click();
    setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE_MS);
  } catch {
    showOffline(link, () => link.click());
  }
}
