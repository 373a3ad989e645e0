// Sends a file that is dropped anywhere on a page through the form that takes one.
import { reveal } from "./tabs.js";

export function enableDropping() {
  const root = document.documentElement;
  document.addEventListener("dragover", (event) => {
    const form = formFor(event);
    if (!form) return;
    event.preventDefault();
    root.dataset.dropping = form.dataset.drop;
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete root.dataset.dropping;
  });
  document.addEventListener("drop", (event) => {
    delete root.dataset.dropping;
    const form = formFor(event);
    const input = form?.querySelector("input[type=file]");
    const file = event.dataTransfer?.files[0];
    if (!form || !file || !(input instanceof HTMLInputElement)) return;
    event.preventDefault();
    const chosen = new DataTransfer();
    chosen.items.add(file);
    input.files = chosen.files;
    reveal(form);
    form.requestSubmit();
  });
}

/**
 * @param {DragEvent} event
 * @returns {HTMLFormElement | null} null unless a file is being dragged, and not onto another file input
 */
function formFor(event) {
  const { target } = event;
  const ontoOther = target instanceof HTMLInputElement && target.type === "file" && !target.closest("[data-drop]");
  return event.dataTransfer?.types.includes("Files") && !ontoOther ? document.querySelector("form[data-drop]") : null;
}
