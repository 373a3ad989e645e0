// What scripts add to pages that already work without them.
import { followCodeChoice } from "./code_choice.js";
import { enableCopying } from "./copy.js";
import { watchDiagrams } from "./diagram.js";
import { keepDrafts } from "./drafts.js";
import { enableDropping } from "./drop.js";
import { showProgress } from "./progress.js";
import { guardRequests } from "./requests.js";
import { followTabs } from "./tabs.js";
import { shieldTaps } from "./taps.js";
import { localizeTimes } from "./times.js";

/** @param {string} session a frame's token, or "" on the site */
export function enhance(session) {
  shieldTaps();
  guardRequests();
  keepDrafts(session);
  followTabs();
  followCodeChoice(session !== "");
  showProgress();
  enableCopying();
  enableDropping();
  watchDiagrams();
  document.addEventListener("htmx:finally:swap", watchDiagrams);
  localizeTimes();
  document.addEventListener("htmx:finally:swap", localizeTimes);
}
