// Defines <tempano-lesson lesson step view lang theme> for other sites' pages.
// It is a classic script, and styles only through the CSSOM, which a strict
// Content-Security-Policy allows.
(() => {
  const NAME = "tempano-lesson";
  if (customElements.get(NAME)) return;

  const script = document.currentScript ?? document.querySelector('script[src$="/embed.js"]');
  const root = new URL(".", /** @type {HTMLScriptElement} */ (script).src);
  const EVENTS = ["step-completed", "lesson-completed"];
  const PATIENCE_MS = 20_000;
  // A frame that is ours has spoken by the time that it has loaded.
  const GRACE_MS = 1500;
  // These words cannot come from the server, since they say that it is absent.
  const NOTICES = {
    es: "No se pudo cargar la versión interactiva.",
    en: "The interactive version could not be loaded.",
  };

  class TempanoLesson extends HTMLElement {
    static observedAttributes = ["lesson", "step", "view", "lang", "theme"];

    #fallback = document.createElement("slot");
    #notice = document.createElement("p");
    /** @type {HTMLIFrameElement | undefined} */
    #shown;
    /** @type {HTMLIFrameElement | undefined} */
    #loading;
    #timer = 0;
    #near = false;
    #approach = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        this.#approach.disconnect();
        this.#near = true;
        this.#load();
      },
      { rootMargin: "600px" },
    );

    constructor() {
      super();
      // Frames stay in the light DOM, where they can find each other.
      const frames = document.createElement("slot");
      frames.name = "frame";
      this.#notice.setAttribute("part", "notice");
      this.#notice.setAttribute("role", "status");
      this.#notice.hidden = true;
      this.attachShadow({ mode: "open" }).append(this.#notice, this.#fallback, frames);
    }

    connectedCallback() {
      if (getComputedStyle(this).display === "inline") this.style.display = "block";
      addEventListener("message", this.#receive);
      addEventListener("online", this.#retry);
      this.#approach.observe(this);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      removeEventListener("online", this.#retry);
      this.#approach.disconnect();
      this.#near = false;
      this.#stopLoading();
      this.#show(undefined);
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} now
     */
    attributeChangedCallback(name, before, now) {
      if (!this.#near || before === now) return;
      if (name === "theme") this.#sendTheme();
      else this.#load();
    }

    // The old frame stays until the new one is ready, and hands it the session.
    #load() {
      this.#stopLoading();
      const path = ["lesson", "step"].map((name) => encodeURIComponent(this.getAttribute(name) ?? ""));
      const url = new URL(`embed/${path.filter(Boolean).join("/")}`, root);
      url.searchParams.set("lang", this.#language());
      for (const name of ["view", "theme"]) {
        const value = this.getAttribute(name);
        if (value) url.searchParams.set(name, value);
      }
      const frame = document.createElement("iframe");
      Object.assign(frame, { src: url.href, slot: "frame", title: "Témpano", allow: "clipboard-write" });
      Object.assign(frame.style, { display: "block", width: "100%", height: "0", border: "0", borderRadius: "8px", visibility: "hidden" });
      frame.addEventListener("load", () => frame === this.#loading && this.#giveUpIn(GRACE_MS));
      this.#loading = frame;
      this.#giveUpIn(PATIENCE_MS);
      this.append(frame);
    }

    #stopLoading() {
      clearTimeout(this.#timer);
      this.#loading?.remove();
      this.#loading = undefined;
    }

    #retry = () => {
      if (!this.#notice.hidden) this.#load();
    };

    // The frame is left loading: on a slow connection it may still arrive.
    /** @param {number} delay */
    #giveUpIn(delay) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#show(undefined);
        this.#notice.hidden = false;
        this.#notice.textContent = this.#language() === "en" ? NOTICES.en : NOTICES.es;
      }, delay);
    }

    /** @param {HTMLIFrameElement | undefined} frame or none, for the element's own content */
    #show(frame) {
      this.#shown?.remove();
      this.#shown = frame;
      this.#notice.hidden = true;
      this.#fallback.style.display = frame ? "none" : "";
    }

    /** @param {MessageEvent} message */
    #receive = ({ origin, source, data }) => {
      const frame = [this.#shown, this.#loading].find((own) => own && own.contentWindow === source);
      if (!frame || !source || origin !== root.origin) return;
      if (data?.tempano === "size" && Number.isFinite(data.height)) {
        Object.assign(frame.style, { height: `${data.height}px`, visibility: "" });
        frame.title = String(data.title);
        if (frame !== this.#loading) return;
        clearTimeout(this.#timer);
        this.#loading = undefined;
        this.#show(frame);
        this.#sendTheme();
      } else if (EVENTS.includes(data?.tempano)) {
        this.dispatchEvent(new CustomEvent(`tempano:${data.tempano}`, { bubbles: true, composed: true, detail: data.detail }));
      }
    };

    #sendTheme() {
      this.#shown?.contentWindow?.postMessage({ tempano: "theme", theme: this.getAttribute("theme") }, root.origin);
    }

    #language() {
      return this.lang.slice(0, 2).toLowerCase() || "es";
    }
  }

  customElements.define(NAME, TempanoLesson);
})();
