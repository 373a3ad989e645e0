// An object of functions that script.go calls inside the page. One that throws
// is tried again, and its message explains a wait that ran out.
({
  /** @param {string} selector @param {ParentNode} root @returns {Element[]} */
  all(selector, root = document) {
    const shadows = [...root.querySelectorAll("*")].flatMap((element) => element.shadowRoot ?? []);
    return [...root.querySelectorAll(selector), ...shadows.flatMap((shadow) => this.all(selector, shadow))];
  },

  /** @param {string} selector */
  shown(selector) {
    return this.all(selector).filter((element) => element.checkVisibility({ visibilityProperty: true }));
  },

  /** The first visible match, else the first match. @param {string} selector */
  any(selector) {
    const element = this.shown(selector)[0] ?? this.all(selector)[0];
    if (!element) throw new Error("nothing matches");
    return element;
  },

  /** @param {string} selector */
  visible(selector) {
    const element = this.any(selector);
    if (!element.checkVisibility({ visibilityProperty: true })) throw new Error("it is hidden");
    return element;
  },

  /** @param {string} selector */
  gone(selector) {
    if (this.shown(selector).length > 0) throw new Error("it is still there");
  },

  /** @param {Element} element */
  textOf(element) {
    return (element.innerText ?? element.textContent).replace(/\s+/g, " ").trim();
  },

  /** @param {string} selector */
  text(selector) {
    return this.textOf(this.visible(selector));
  },

  /** @param {string} selector @param {string} wanted */
  hasText(selector, wanted) {
    this.visible(selector);
    const texts = this.shown(selector).map(this.textOf);
    if (!texts.some((text) => text.includes(wanted))) throw new Error(`it reads ${JSON.stringify(texts).slice(0, 1000)}`);
  },

  /** @param {string} selector */
  scrollTo(selector) {
    this.visible(selector).scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  },

  /** @param {string} selector */
  inView(selector) {
    const element = this.visible(selector);
    const { x, width, top, bottom } = element.getBoundingClientRect();
    for (const y of [top + 2, bottom - 2]) {
      if (!element.contains(document.elementFromPoint(x + width / 2, y))) throw new Error(`it is from ${top} to ${bottom} px`);
    }
  },

  /** Where a click would reach the element. @param {string} selector */
  aim(selector) {
    const element = this.visible(selector);
    if (element.matches(":disabled")) throw new Error("it is disabled");
    this.scrollTo(selector);
    if (document.querySelector("[data-diagram][aria-busy]")) throw new Error("a diagram is about to move it");
    const box = element.getClientRects()[0];
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const hit = element.getRootNode().elementFromPoint(point.x, point.y);
    if (!element.contains(hit) && hit?.closest("label")?.control !== element) {
      throw new Error(`it is covered by ${hit?.outerHTML.slice(0, 200)}`);
    }
    return point;
  },

  /** Where an iframe's content starts. @param {string} selector */
  origin(selector) {
    const frame = this.visible(selector);
    const box = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    return {
      x: box.x + frame.clientLeft + parseFloat(style.paddingLeft),
      y: box.y + frame.clientTop + parseFloat(style.paddingTop),
    };
  },

  /** Holds the time at now, and timers longer than gap, until startClock. @param {string} now @param {string} gap */
  stopClock(now, gap) {
    const real = { now: Date.now, setTimeout: setTimeout.bind(globalThis), clearTimeout: clearTimeout.bind(globalThis) };
    const held = new Map();
    let stopped = true;
    Date.now = () => Number(now);
    globalThis.setTimeout = (run, delay, ...args) => {
      const id = real.setTimeout(() => (stopped && delay > Number(gap) ? held.set(id, () => run(...args)) : run(...args)), delay);
      return id;
    };
    globalThis.clearTimeout = (id) => held.delete(id) || real.clearTimeout(id);
    globalThis.startClock = () => {
      stopped = false;
      Date.now = real.now;
      Object.assign(globalThis, { setTimeout: real.setTimeout, clearTimeout: real.clearTimeout, startClock: undefined });
      held.forEach((run) => run());
    };
  },

  watchMouse() {
    globalThis.mouseSeenAt = undefined;
    addEventListener("mousemove", ({ x, y }) => (globalThis.mouseSeenAt = { x, y }), { once: true, capture: true });
  },

  /** @param {string} selector */
  mouseArrived(selector) {
    const [seen, wanted] = [globalThis.mouseSeenAt, this.aim(selector)];
    if (!seen || Math.hypot(seen.x - wanted.x, seen.y - wanted.y) > 2) throw new Error("the mouse does not reach it");
  },

  /** @param {string} selector */
  selectText(selector) {
    this.visible(selector).select();
  },

  /** @param {string} selector @param {string} value */
  choose(selector, value) {
    const select = this.visible(selector);
    if (![...select.options].some((option) => option.value === value)) throw new Error("it has no such option");
    select.focus();
    select.value = value;
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  },

  /** Says what makes the page scroll sideways, if anything does. */
  sidewaysScroll() {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return "";
    const sticksOut = (element) => element.getBoundingClientRect().right + scrollX > clientWidth;
    const culprits = this.shown("body *").filter((element) => sticksOut(element) && !sticksOut(element.parentElement ?? document.body));
    const tags = culprits.slice(0, 8).map((element) => element.outerHTML.slice(0, 120));
    return [`${scrollWidth} px of content in ${clientWidth} px`, ...tags].join("\n");
  },

  /** Runs axe-core, which must be loaded, and describes each violation. */
  async violations() {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    // A part of the picture that is still growing would count as too small a target.
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    // Preloading fetches style sheets, and a frame is checked by itself. Describing
    // the elements that pass would take longer than checking them.
    const { violations } = await globalThis.axe.run({ runOnly, preload: false, iframes: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}\n${node.failureSummary}`));
  },
});
