// Keeps what a student has typed and not yet sent, through a change of form, of
// language or of page. Drafts last as long as the tab, and belong to one session.
import { onHtmx } from "./htmx.js";
import { withStorage } from "./storage.js";

const FORMS = ".desk form, .lone form, .workbench form, .sql-editor form";
const TYPED_IN = 'input[type="text"], textarea:not([name="code"])';
const CONTROLS = `${TYPED_IN}, select, input[type="checkbox"][name]:not(.checks *), input[name="lines"]`;

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */
/** @typedef {Record<string, string>} Draft the value of each control, by name */

/** The drafts of this page, for a browser that blocks storage. @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {WeakSet<Element>} */
const met = new WeakSet();

/** @param {string} session tells students apart in a frame, whose forms do not */
export function keepDrafts(session) {
  /** @param {HTMLFormElement} form */
  const keyOf = (form) => ["tempanoDraft", session, field(form, "as"), new URL(form.getAttribute("action") ?? "", location.href).pathname, field(form, "op"), field(form, "table")].join(" ");
  const restoreAll = () => {
    for (const form of document.querySelectorAll(FORMS)) {
      if (form instanceof HTMLFormElement && !met.has(form)) restore(form, load(keyOf(form)));
      met.add(form);
    }
  };

  document.addEventListener("input", ({ target }) => {
    const form = target instanceof Element ? target.closest(FORMS) : null;
    if (form instanceof HTMLFormElement && form.querySelector(TYPED_IN)) save(keyOf(form), read(form));
  });
  onHtmx("after:request", ({ sourceElement: form, request, response }) => {
    if (!(form instanceof HTMLFormElement) || !response || response.status >= 400 || request.submitter?.matches('[name="do"]')) return;
    // A form that stays, as a spreadsheet's does beside its preview, is not done with.
    document.addEventListener("htmx:finally:swap", () => form.isConnected || save(keyOf(form), undefined), { once: true, capture: true });
  });
  document.addEventListener("htmx:finally:swap", restoreAll);
  document.addEventListener("click", keepFormAcrossLanguages);
  restoreAll();
}

/** @param {HTMLFormElement} form @param {string} name */
function field(form, name) {
  return form.querySelector(`input[type="hidden"][name="${name}"]`)?.getAttribute("value") ?? "";
}

/** @param {HTMLFormElement} form */
function controlsOf(form) {
  return /** @type {Control[]} */ ([...form.querySelectorAll(CONTROLS)]);
}

/** @param {Control} control @returns {control is HTMLInputElement} */
function isCheckbox(control) {
  return control.type === "checkbox";
}

/** @param {HTMLFormElement} form @returns {Draft} */
function read(form) {
  return Object.fromEntries(controlsOf(form).map((control) => [control.name, isCheckbox(control) && !control.checked ? "" : control.value]));
}

/** @param {HTMLFormElement} form @param {Draft | undefined} draft */
function restore(form, draft) {
  if (!draft) return;
  const shown = read(form);
  for (const control of controlsOf(form)) {
    const value = draft[control.name];
    if (value === undefined || control.name === "lines") continue;
    if (isCheckbox(control)) control.checked = value !== "";
    else if (!(control instanceof HTMLSelectElement) || [...control.options].some((option) => option.value === value)) control.value = value;
  }
  if (Number(draft.lines) > Number(shown.lines)) return askForLines(form, draft, shown);
  const now = read(form);
  const restored = controlsOf(form).filter(({ name }) => now[name] !== shown[name]);
  restored.forEach(unfold);
  if (restored.length > 0) form.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Opens the sections around a control, so that nothing is sent unseen.
 * @param {Element} element
 */
function unfold(element) {
  const section = element.parentElement?.closest("details");
  if (!section) return;
  section.open = true;
  unfold(section);
}

/**
 * Has the server draw a grid with as many lines as its draft.
 * @param {HTMLFormElement} form
 * @param {Draft} draft
 * @param {Draft} shown
 */
function askForLines(form, draft, shown) {
  form.querySelector('[name="lines"]')?.setAttribute("value", draft.lines);
  for (const [name, value] of Object.entries(draft)) {
    if (!(name in shown)) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  const preview = Object.assign(document.createElement("button"), { name: "do", value: "preview", hidden: true, formNoValidate: true });
  form.append(preview);
  // htmx may not have met the form yet.
  /** @type {{htmx?: {process: (root: Element) => void}}} */ (window).htmx?.process(form);
  form.requestSubmit(preview);
}

/** @param {MouseEvent} event */
function keepFormAcrossLanguages({ target }) {
  const link = target instanceof Element ? target.closest("a[hreflang]") : null;
  const kind = document.querySelector('.op-form [name="op"]')?.getAttribute("value");
  if (!(link instanceof HTMLAnchorElement) || !kind) return;
  const url = new URL(link.href);
  url.searchParams.set("op", kind);
  link.href = url.href;
}

/** @param {string} key @returns {Draft | undefined} */
function load(key) {
  return drafts.get(key) ?? withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null")) ?? undefined;
}

/** @param {string} key @param {Draft | undefined} draft */
function save(key, draft) {
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  withStorage((storage) => (draft ? storage.setItem(key, JSON.stringify(draft)) : storage.removeItem(key)));
}
