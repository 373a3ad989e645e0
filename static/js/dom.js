/** @param {string} id of an element that the page is known to have */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
