// Fills an assignment's list of time zones with all that the browser knows, and
// starts a new assignment in the browser's own.
import { readerZone } from "./times.js";

const list = /** @type {HTMLSelectElement} */ (document.querySelector('select[name="zone"]'));
const chosen = (!list.hasAttribute("data-from-browser") && list.value) || readerZone;
const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", chosen])].sort();
list.replaceChildren(...zones.map((zone) => new Option(zone.replaceAll("_", " "), zone)));
list.value = chosen;
