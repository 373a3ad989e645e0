// What scripts add to pages that already work without them.
import { enableCopying } from "./copy.js";
import { watchDiagrams } from "./diagram.js";
import { guardRequests } from "./requests.js";

export function enhance() {
  guardRequests();
  enableCopying();
  watchDiagrams();
  document.addEventListener("htmx:finally:swap", watchDiagrams);
}
