// Defines <tempano-lesson> and <tempano-code> for other sites' pages. It is one classic
// script, and styles only through the CSSOM, which a strict Content-Security-Policy allows.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript ?? document.querySelector('script[src*="/embed.js"]'));
  const root = new URL(".", script.src);
  const html = document.documentElement;
  /** The languages that have a frame. A block in any other stays as it is. */
  const LANGUAGES = ["python", "sql"];
  /** Where Material for MkDocs, Docusaurus and plain HTML put a block's title. */
  const CAPTION = '.filename, [class*="codeBlockTitle"], figcaption';
  const MARKED = '[class*="language-"]';
  const EVENTS = ["step-completed", "lesson-completed"];
  const PATIENCE_MS = 20_000;
  // A frame that is ours has spoken by the time that it has loaded.
  const GRACE_MS = 1500;
  // These words cannot come from the server, since they say that it is absent.
  const NOTICES = {
    es: "No se pudo cargar la versión interactiva.",
    en: "The interactive version could not be loaded.",
  };

  /** @type {Set<() => void>} */
  const watchers = new Set();
  let noticeTimer = 0;
  const noticeChange = () => {
    noticeTimer ||= setTimeout(() => {
      noticeTimer = 0;
      for (const watcher of watchers) watcher();
    }, 50);
  };
  const changes = new MutationObserver(noticeChange);

  /** @param {() => void} watcher is called soon, and whenever the page's content or theme may have changed */
  function watchPage(watcher) {
    watchers.add(watcher);
    changes.observe(html, { subtree: true, childList: true, characterData: true, attributes: true });
    document.addEventListener("DOMContentLoaded", noticeChange);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", noticeChange);
    noticeChange();
  }

  // React throws away a page that is changed before it has taken it over. Docusaurus says when it has.
  const pageIsReady = () => document.readyState !== "loading" && html.dataset.hasHydrated !== "false";

  /**
   * Notes where the frame in use, or the heading that a link led to, is on the screen. Browsers
   * do not always hold it still when something above it grows, as an earlier block does when it runs.
   * @param {Element} changing
   * @returns {() => void} puts it back there
   */
  function notePlace(changing) {
    const place = [document.activeElement?.closest("iframe"), document.querySelector(":target")].find((element) => {
      const box = element?.getBoundingClientRect();
      return box && box.bottom > 0 && box.top < innerHeight;
    });
    if (!place || changing.compareDocumentPosition(place) !== Node.DOCUMENT_POSITION_FOLLOWING) return () => {};
    const { top } = place.getBoundingClientRect();
    return () => {
      const moved = place.getBoundingClientRect().top - top;
      if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
    };
  }

  /** Shows a frame in place of its own content, once it is near the screen and the frame has loaded. */
  class FrameElement extends HTMLElement {
    #fallback = document.createElement("slot");
    #notice = document.createElement("p");
    /** @type {HTMLIFrameElement | undefined} */
    #shown;
    /** @type {HTMLIFrameElement | undefined} */
    #loading;
    #timer = 0;
    #awake = false;
    #failed = false;
    #approach = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.wake(), { rootMargin: "600px" });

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
      this.#awake = false;
      this.#stopLoading();
      this.#show(undefined);
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} now
     */
    attributeChangedCallback(name, before, now) {
      if (before === now) return;
      if (name === "theme") this.sendTheme();
      else this.load();
    }

    /** @returns {string} the frame's path and query, or "" to show none */
    address() {
      return "";
    }

    /** @type {(kind: string, frame: HTMLIFrameElement) => boolean} acts on a frame's message, and reports whether it can now be shown */
    hear = (kind) => kind === "size";

    /** @returns {string} what to say when there is no frame */
    apology() {
      return "";
    }

    /** @param {boolean} shown whether a frame is taking the place of the content */
    cover(shown) {
      this.#fallback.style.display = shown ? "none" : "";
    }

    theme() {
      return this.getAttribute("theme");
    }

    language() {
      return this.lang.slice(0, 2).toLowerCase() || "es";
    }

    wake() {
      this.#approach.disconnect();
      if (this.#awake) return this.#retry();
      this.#awake = true;
      this.load();
    }

    // The old frame stays until the new one is ready, and hands it the session.
    load() {
      if (!this.#awake) return;
      this.#stopLoading();
      this.#failed = false;
      const [address, theme] = [this.address(), this.theme()];
      if (!address) return this.#show(undefined);
      const url = new URL(`embed/${address}`, root);
      url.searchParams.set("lang", this.language());
      if (theme) url.searchParams.set("theme", theme);
      const frame = document.createElement("iframe");
      Object.assign(frame, { src: url.href, slot: "frame", title: "Témpano", allow: "clipboard-write" });
      Object.assign(frame.style, { display: "block", width: "100%", height: "0", border: "0", borderRadius: "8px", visibility: "hidden" });
      frame.addEventListener("load", () => frame === this.#loading && this.#giveUpIn(GRACE_MS));
      this.#loading = frame;
      this.#giveUpIn(PATIENCE_MS);
      this.append(frame);
    }

    sendTheme() {
      this.send({ tempano: "theme", theme: this.theme() });
    }

    /** @param {object} message */
    send(message, frame = this.#shown) {
      frame?.contentWindow?.postMessage(message, root.origin);
    }

    #stopLoading() {
      clearTimeout(this.#timer);
      this.#loading?.remove();
      this.#loading = undefined;
    }

    #retry = () => {
      if (this.#failed) this.load();
    };

    // The frame is left loading: on a slow connection it may still arrive.
    /** @param {number} delay */
    #giveUpIn(delay) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#show(undefined);
        this.#failed = true;
        this.#notice.textContent = this.apology();
        this.#notice.hidden = !this.apology();
      }, delay);
    }

    /** @param {HTMLIFrameElement | undefined} frame or none, for the element's own content */
    #show(frame) {
      this.#shown?.remove();
      this.#shown = frame;
      this.#failed = false;
      this.#notice.hidden = true;
      this.cover(Boolean(frame));
    }

    /** @param {MessageEvent} message */
    #receive = ({ origin, source, data }) => {
      const frame = [this.#shown, this.#loading].find((own) => own && own.contentWindow === source);
      if (!frame || !source || origin !== root.origin) return;
      const restorePlace = notePlace(this);
      if (this.hear(data?.tempano, frame) && frame === this.#loading) {
        clearTimeout(this.#timer);
        this.#loading = undefined;
        this.#show(frame);
        this.sendTheme();
      }
      if (frame === this.#shown && Number.isFinite(data?.height)) {
        Object.assign(frame.style, { height: `${data.height}px`, visibility: "" });
        frame.title = String(data.title);
        restorePlace();
      } else if (EVENTS.includes(data?.tempano)) {
        this.dispatchEvent(new CustomEvent(`tempano:${data.tempano}`, { bubbles: true, composed: true, detail: data.detail }));
      }
    };
  }

  class TempanoLesson extends FrameElement {
    static observedAttributes = ["lesson", "step", "view", "code", "lang", "theme"];

    address() {
      const [lesson, step, view, code] = ["lesson", "step", "view", "code"].map((name) => encodeURIComponent(this.getAttribute(name) ?? ""));
      return `${[lesson, step].filter(Boolean).join("/")}?${[view && `view=${view}`, code && `code=${code}`].filter(Boolean).join("&")}`;
    }

    apology() {
      return this.language() === "en" ? NOTICES.en : NOTICES.es;
    }
  }

  class TempanoCode extends FrameElement {
    static observedAttributes = ["language", "warehouse", "lang", "theme"];

    /** @type {HTMLElement | undefined} the block that this stands beside, if it does not wrap one */
    block;
    #code = "";
    /** @type {string | undefined} */
    #path;
    #page = "";
    /** @type {string | null} */
    #sentTheme = null;

    connectedCallback() {
      super.connectedCallback();
      watchPage(this.#follow);
    }

    disconnectedCallback() {
      super.disconnectedCallback();
      watchers.delete(this.#follow);
    }

    // A site with client-side navigation may keep an element, and give it another page's code.
    #follow = () => {
      if (!pageIsReady()) return;
      this.block ??= blockCutFrom(this);
      const code = codeOf(this.block ?? this);
      const path = location.pathname.replace(/\/(index\.html?)?$/, "") + (location.hash.match(/^#!?\/[^?#]*/)?.[0] ?? "");
      if (code !== this.#code || path !== this.#path) {
        // Some sites tell pages apart by the query, and others change it as the reader reads.
        const neighbour = allBlocks().find((other) => other !== this && other.#path === path);
        this.#page = neighbour ? neighbour.#page : path + location.search;
        this.#code = code;
        this.#path = path;
        this.load();
      }
      if (this.#sentTheme !== this.theme()) this.sendTheme();
      this.#sentTheme = this.theme();
    };

    #warehouse() {
      const name = this.getAttribute("warehouse");
      return location.origin + (name ? ` ${name}` : this.#page);
    }

    address() {
      const language = this.getAttribute("language")?.toLowerCase() || languageOf(this.block ?? this);
      const runnable = LANGUAGES.includes(language) && this.#code.trim();
      return runnable ? `_code/${language}?warehouse=${encodeURIComponent(this.#warehouse())}` : "";
    }

    #earlier() {
      const all = allBlocks();
      return all.slice(0, all.indexOf(this)).filter((other) => other.address() && other.#warehouse() === this.#warehouse());
    }

    /** Stays the same when the author adds or changes another block. */
    #key() {
      const twins = this.#earlier().filter((other) => other.#code === this.#code);
      return hash(`${this.#path} ${twins.length} ${this.#code}`);
    }

    /** @type {FrameElement["hear"]} */
    hear = (kind, frame) => {
      if (kind === "wants-earlier") for (const other of this.#earlier()) other.wake();
      if (kind === "wants-listing") {
        const caption = (this.block ?? this).querySelector(CAPTION)?.textContent;
        const earlier = this.#earlier().map((other) => other.#key());
        this.send({ tempano: "listing", code: this.#code, caption, key: this.#key(), earlier }, frame);
      }
      return kind === "ready";
    };

    /** @param {boolean} shown */
    cover(shown) {
      super.cover(shown);
      if (!this.block) return;
      this.block.style.setProperty("display", shown ? "none" : "", "important");
      this.style.marginBlock = shown ? "1em" : "";
    }

    // A block follows the page around it, whose text is light if its theme is dark.
    theme() {
      const [red, green, blue] = getComputedStyle(this).color.match(/^rgba?\((\d+), (\d+), (\d+)/)?.slice(1).map(Number) ?? [];
      return super.theme() ?? (red === undefined ? "auto" : red + green + blue > 400 ? "dark" : "light");
    }
  }

  const allBlocks = () => [...document.querySelectorAll("tempano-code")].filter((element) => element instanceof TempanoCode);

  /**
   * Reads a block's code without its line numbers. Highlighters end a line with a
   * newline, a <br> or a <div>.
   * @param {Element} block
   */
  function codeOf(block) {
    let text = "";
    /** @param {Node} node */
    const read = (node) => {
      if (node instanceof Text) text += node.data;
      if (!(node instanceof Element) || node.matches("button, .linenos, .lineno")) return;
      node.childNodes.forEach(read);
      if (node.matches("br") || (node.matches("div") && !text.endsWith("\n"))) text += "\n";
    };
    const code = block.querySelector("pre code") ?? block.querySelector("pre") ?? block.closest("pre");
    if (code) read(code);
    return text;
  }

  /**
   * Python-Markdown takes an unknown tag for a paragraph's text. The browser then ends
   * the paragraph, and the element with it, where the block begins.
   * @param {Element} element
   * @returns {HTMLElement | undefined} the block that the element was meant to wrap, if that happened
   */
  function blockCutFrom(element) {
    const next = element.matches("p > :last-child") && !element.textContent?.trim() ? element.parentElement?.nextElementSibling : undefined;
    return next instanceof HTMLElement && codeOf(next) ? next : undefined;
  }

  /**
   * Reads the class that highlighters give a block. One with no such class is Python.
   * @param {Element} block
   */
  function languageOf(block) {
    const marked = block.querySelector(MARKED) ?? block.closest(`${MARKED}:not(html, body)`);
    const name = marked?.className.match(/(?:^| )language-(\S+)/)?.[1].toLowerCase() ?? "py";
    return /^py(thon)?3?$/.test(name) ? "python" : name;
  }

  /** @param {string} text @returns {string} its FNV-1a hash, since plain HTTP has no crypto.subtle */
  function hash(text) {
    let sum = 0x811c9dc5;
    for (const byte of new TextEncoder().encode(text)) sum = Math.imul(sum ^ byte, 0x01000193);
    return (sum >>> 0).toString(16).padStart(8, "0");
  }

  /** @param {string} name of a data attribute of the script, or of a key in its query, for sites that take only a URL */
  const option = (name) => script.dataset[name] ?? new URL(script.src).searchParams.get(name);

  /** @type {Map<Element, TempanoCode>} what this script's selector has added, by the element that matched */
  const upgrades = new Map();

  /**
   * Puts an element after each block that matches. Wrapping the block would move it,
   * and a site's framework could then no longer remove it.
   * @param {string} selector
   */
  function upgradeBlocks(selector) {
    for (const [match, element] of upgrades) {
      if (match.isConnected && match.matches(selector) && element.isConnected) continue;
      element.remove();
      upgrades.delete(match);
    }
    const blocks = [...document.querySelectorAll("tempano-code")].map((element) => /** @type {TempanoCode} */ (element).block ?? blockCutFrom(element));
    for (const match of document.querySelectorAll(selector)) {
      const block = match.closest("pre") ?? /** @type {HTMLElement} */ (match);
      const taken = match.closest("tempano-code, tempano-lesson") || blocks.some((other) => other?.contains(block));
      if (taken || !codeOf(block)) continue;
      const element = Object.assign(/** @type {TempanoCode} */ (document.createElement("tempano-code")), { block });
      for (const name of TempanoCode.observedAttributes) {
        const value = option(name);
        if (value) element.setAttribute(name, value);
      }
      block.after(element);
      blocks.push(block);
      upgrades.set(match, element);
    }
  }

  // A page may load this script several times.
  if (!customElements.get("tempano-lesson")) {
    customElements.define("tempano-lesson", TempanoLesson);
    customElements.define("tempano-code", TempanoCode);
  }
  const selector = option("selector");
  if (selector) watchPage(() => pageIsReady() && upgradeBlocks(selector));
})();
