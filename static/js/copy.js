const CONFIRMATION_MS = 2000;

/** Makes each [data-copy] button copy the code beside it. */
export function enableCopying() {
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("[data-copy]") : null;
    const code = button?.closest("[data-copyable]")?.querySelector("code, textarea");
    if (button instanceof HTMLElement && code instanceof HTMLElement) void copy(button, code);
  });
}

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} code
 */
async function copy(button, code) {
  const label = (button.dataset.label ??= button.textContent ?? "");
  const outcome = ((await toClipboard(code)) ? button.dataset.copied : button.dataset.selected) ?? label;
  button.textContent = outcome;
  document.getElementById("announcer")?.replaceChildren(outcome);
  setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
}

/**
 * @param {HTMLElement} code
 * @returns {Promise<boolean>} false if the code could only be selected
 */
async function toClipboard(code) {
  try {
    await navigator.clipboard.writeText(code instanceof HTMLTextAreaElement ? code.value : (code.textContent ?? ""));
    return true;
  } catch {
    // There is no clipboard API on plain HTTP, nor in most frames.
    // Only what is in view can be selected, and the whole script is wanted.
    const unfold = code.closest("[data-copyable]")?.querySelector(".unfold input");
    if (unfold instanceof HTMLInputElement) unfold.checked = true;
    if (code instanceof HTMLTextAreaElement) code.select();
    else getSelection()?.selectAllChildren(code);
    return document.execCommand("copy");
  }
}
