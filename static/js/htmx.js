/**
 * The part of htmx's request context that these scripts use.
 * @typedef {object} RequestContext
 * @property {HTMLElement} sourceElement
 * @property {{action: string, method: string, headers: Record<string, string>, submitter?: HTMLElement | null}} request
 * @property {{status: number, headers: Headers}} [response]
 * @property {(url: string, init: RequestInit) => Promise<Response>} [fetch]
 */

/**
 * @param {string} name an htmx event, without its prefix
 * @param {(ctx: RequestContext, event: Event) => void} listener
 */
export function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => {
    const ctx = /** @type {CustomEvent<{ctx?: RequestContext}>} */ (event).detail.ctx;
    if (ctx) listener(ctx, event);
  });
}

/**
 * @param {Event} event an htmx:before:swap
 * @returns {{target: Element | null, fragment: DocumentFragment}[]} what it is about to do, which may be edited
 */
export function swapsOf(event) {
  return /** @type {CustomEvent} */ (event).detail.tasks;
}
