// The entry point of a guide's Python block.
import { editListing } from "./block_editor.js";
import { recall, remember } from "./block_memory.js";
import { askForListing, base, joinPage } from "./block_order.js";
import { clearConsole } from "./code_console.js";
import { byId } from "./dom.js";
import { PYTHON } from "./code_names.js";
import { Python } from "./code_python.js";
import { forgetRuns, isRunning, run, runIn, stop } from "./code_run.js";
import { siblings } from "./frame_session.js";
import { onHtmx } from "./htmx.js";

const NAMESPACES = `${base} namespaces`;
const DOWNLOADED = "python downloaded";

/** @typedef {Window & {tempanoPython?: Python}} Frame */

const ownPython = new Python();
/** @type {Frame} */ (window).tempanoPython = ownPython;
const startedPython = () => /** @type {Frame[]} */ (siblings()).find((frame) => frame.tempanoPython?.ready)?.tempanoPython;

byId("code-size").hidden = recall(DOWNLOADED, false);
const listing = await askForListing();
const editor = await editListing(listing, PYTHON);
/** @type {string[]} the namespaces with no table, as they were before this block's last run */
let before = [];

runIn({
  // Blocks take turns, so the first to run starts the page's one Python.
  python: () => startedPython() ?? ownPython,
  idPrefix: listing.key,
  get namespaces() {
    return recall(NAMESPACES, /** @type {string[]} */ ([]));
  },
  set namespaces(names) {
    remember(NAMESPACES, names.length > 0 ? names : null);
  },
});

joinPage(listing.key, {
  async run() {
    const code = editor.textarea.value;
    before = recall(NAMESPACES, /** @type {string[]} */ ([]));
    const failedLine = await run(code);
    if (failedLine === undefined) return "interrupted";
    if (code === editor.textarea.value) editor.mark(failedLine);
    stopWarningOfDownload();
    return byId("code-output").dataset.state === "done" ? "done" : "failed";
  },
  stop,
  clear,
});

// A guide has many blocks, and the warning is true only once.
function stopWarningOfDownload() {
  remember(DOWNLOADED, true);
  for (const frame of siblings()) frame.document.getElementById("code-size")?.setAttribute("hidden", "");
}

function clear() {
  clearConsole();
  byId("code-output").removeAttribute("data-state");
  editor.mark(0);
}

onHtmx("after:request", ({ request: { action }, response }) => {
  if (!/\/(undo|restart)$/.test(action) || response?.status !== 200) return;
  forgetRuns(action.endsWith("/undo") ? before : []);
  clear();
});

// A guide may take this frame away while another uses its Python, or it uses another's.
addEventListener("pagehide", ({ persisted }) => {
  if (persisted) return;
  if (isRunning()) stop();
  ownPython.stop(new Error("its frame has gone"));
});
