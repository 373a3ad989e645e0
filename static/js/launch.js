// The entry point of the pages that a learning platform's launch passes through. In a
// frame they use no cookie: the tab's storage shows that a launch began in this browser.
import { earlierToken, keepLaunchedToken } from "./frame_session.js";
import { withStorage } from "./storage.js";

const step = document.querySelector("[data-step]");
if (step instanceof HTMLElement) takeStep(step);

/** @param {HTMLElement} element */
function takeStep(element) {
  const { step, nonce, secret = "", token = "", next = "" } = element.dataset;
  const key = `tempanoLogin ${nonce}`;
  switch (step) {
    case "login":
      // With no storage, the page stays and offers a tab.
      withStorage((storage) => {
        storage.setItem(key, secret);
        location.replace(next);
      });
      break;
    case "prove":
      submit(element, { secret: withStorage((storage) => storage.getItem(key)), session: earlierToken() });
      withStorage((storage) => storage.removeItem(key));
      break;
    case "enter":
      keepLaunchedToken(token);
      location.replace(next);
      break;
    case "return":
      submit(element, {});
      break;
    case "registered":
      (window.opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
  }
}

/**
 * @param {HTMLElement} element a form
 * @param {Record<string, string | null | undefined>} values
 */
function submit(element, values) {
  const form = /** @type {HTMLFormElement} */ (element);
  for (const [name, value] of Object.entries(values)) form[name].value = value ?? "";
  form.submit();
}
