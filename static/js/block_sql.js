// The entry point of a guide's SQL block.
import { bringIntoView } from "./attention.js";
import { editListing } from "./block_editor.js";
import { recall, remember } from "./block_memory.js";
import { askForListing, base, joinPage } from "./block_order.js";
import { byId } from "./dom.js";
import { randomId } from "./frame_session.js";
import { onHtmx } from "./htmx.js";
import { enableInserting, followOutput } from "./sql_editor.js";
import { sqlLanguage } from "./sql_names.js";

/** The one that USE has chosen, which the blocks of a warehouse share. */
const NAMESPACE = `${base} namespace`;

const [block, output, sender] = [byId("block"), byId("code-output"), /** @type {HTMLFormElement} */ (byId("block-send"))];
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (sender.elements.namedItem(name));

const listing = await askForListing();
const editor = await editListing(listing, sqlLanguage(block));
enableInserting(block, editor);

/** True while the last run has had no answer. The same text then keeps its id, and so runs once. */
let unanswered = false;

/** @type {(ending: "done" | "failed" | "interrupted") => void} */
let end = () => {};

joinPage(listing.key, {
  run() {
    const text = editor.textarea.value;
    if (!unanswered || field("sql").value !== text) field("run").value = listing.key + randomId().slice(listing.key.length);
    field("sql").value = text;
    field("namespace").value = recall(NAMESPACE, "");
    clear();
    output.dataset.state = "running";
    unanswered = true;
    return new Promise((resolve) => {
      end = resolve;
      sender.requestSubmit();
    });
  },
  // The server ends a statement by itself, so this only stops waiting.
  stop: () => end("interrupted"),
  clear,
});

function clear() {
  output.replaceChildren();
  output.removeAttribute("data-state");
  editor.mark(0);
}

onHtmx("finally:request", ({ sourceElement }) => {
  if (sourceElement !== sender) return;
  const namespace = output.querySelector("[data-namespace]")?.getAttribute("data-namespace");
  unanswered = namespace === undefined;
  const failed = unanswered || followOutput(output, editor);
  output.dataset.state = failed ? "error" : "done";
  if (unanswered) return end("interrupted");
  remember(NAMESPACE, namespace || null);
  if (block.hasAttribute("data-entered")) byId("block-names").click();
  bringIntoView(output.querySelector(".what") ?? output.querySelector("tbody tr") ?? byId("code-result").querySelector("[data-verdict]"));
  end(failed ? "failed" : "done");
});

onHtmx("after:request", ({ request: { action }, response }) => {
  if (!/\/(undo|restart)$/.test(action) || response?.status !== 200) return;
  if (action.endsWith("/restart")) remember(NAMESPACE, null);
  unanswered = false;
  clear();
});

// Another block may have changed the tables, so they are read when the reader turns to this one.
byId("code-box").addEventListener("focusin", () => byId("block-names").click());
block.querySelector(".sql-names")?.addEventListener("toggle", () => byId("block-names").click());
