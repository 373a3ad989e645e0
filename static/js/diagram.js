// Draws the Mermaid source of each [data-diagram] figure into its canvas.
// Colours come from diagram.css, so a change of theme needs no new drawing.

/**
 * The part of Mermaid's API that is used here.
 * @typedef {object} Mermaid
 * @property {(config: object) => void} initialize
 * @property {(source: string) => Promise<unknown>} prepare
 * @property {(id: string, source: string, options: {availableWidth: number}) => Promise<{svg: string, width: number}>} render
 */

const FONT_PX = 14;
// Below this scale, a drawing is laid out again for a phone before it is shrunk.
const EASY_SCALE = 12 / FONT_PX;
const PHONE_WIDTH = 360;

const CONFIG = {
  startOnLoad: false,
  securityLevel: "strict",
  suppressErrorRendering: true,
  // Otherwise colours go in style attributes, which the page's policy forbids.
  output: { cssVariables: false },
  fontFamily: "system-ui, sans-serif",
  fontSize: FONT_PX,
  flowchart: { nodeSpacing: 16, rankSpacing: 36, padding: 8, diagramPadding: 4, minNodeWidth: 64, wrappingWidth: 240 },
};

/** @type {Promise<Mermaid> | undefined} */
let loading;
let failedLoads = 0;
let drawings = 0;

/** @type {WeakSet<Element>} */
const nearViewport = new WeakSet();

/**
 * What each figure was last asked to show.
 * @type {WeakMap<Element, {source: string, width: number}>}
 */
const requests = new WeakMap();

const approaches = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) nearViewport.add(target);
      else nearViewport.delete(target);
      draw(target);
    }
  },
  { rootMargin: "300px" },
);

// Drawing changes a figure's height, which an observer must not do in its own turn.
const resizes = new ResizeObserver((entries) => {
  requestAnimationFrame(() => entries.forEach(({ target }) => draw(target)));
});

addEventListener("online", () => {
  for (const figure of document.querySelectorAll('[data-diagram][data-state="failed"]')) {
    requests.delete(figure);
    draw(figure);
  }
});

/** Draws each diagram when it nears the viewport. Call it again after the page changes. */
export function watchDiagrams() {
  // Observing afresh lets go of removed figures and revisits those that a morph emptied.
  approaches.disconnect();
  resizes.disconnect();
  for (const figure of document.querySelectorAll("[data-diagram]")) {
    if (figure.getAttribute("data-state") !== "drawn") requests.delete(figure);
    approaches.observe(figure);
    resizes.observe(figure);
  }
}

/** @param {Element} figure */
async function draw(figure) {
  const canvas = figure.querySelector(".diagram-canvas");
  if (!canvas || !nearViewport.has(figure)) return;
  const source = figure.querySelector("[data-diagram-source]")?.textContent ?? "";
  const width = canvas.clientWidth;
  const last = requests.get(figure);
  if (width === 0 || (last?.source === source && last.width === width)) return;

  const request = { source, width };
  requests.set(figure, request);
  figure.setAttribute("aria-busy", "true");
  const svg = await render(source, width).catch((error) => console.warn("Diagram not drawn:", error));
  if (requests.get(figure) !== request) return;

  canvas.replaceChildren(svg ?? canvas.getAttribute("data-failed-text") ?? "");
  figure.removeAttribute("aria-busy");
  figure.setAttribute("data-state", svg ? "drawn" : "failed");
}

/**
 * Returns a drawing that fits in width. How much it shrinks depends on the system's font.
 * @param {string} source
 * @param {number} width
 */
async function render(source, width) {
  const mermaid = await (loading ??= loadMermaid());
  const id = `diagram-${++drawings}`;
  let drawing = await mermaid.render(id, source, { availableWidth: width });
  if (drawing.width * EASY_SCALE > width && width > PHONE_WIDTH) {
    // Mermaid turns a wide chart top-to-bottom only when it is offered little room.
    drawing = await mermaid.render(id, source, { availableWidth: PHONE_WIDTH });
  }

  // The policy reports a style attribute as soon as it is parsed.
  const template = document.createElement("template");
  template.innerHTML = drawing.svg.replace(/^(<svg[^>]*?) style="[^"]*"/, "$1");
  const svg = template.content.children[0];

  svg.setAttribute("width", String(Math.floor(Math.min(drawing.width, width))));
  return svg;
}

/** @returns {Promise<Mermaid>} */
async function loadMermaid() {
  try {
    const { default: mermaid } = await import(mermaidURL());
    mermaid.initialize(CONFIG);
    // Fetches the flowchart chunks now, so that losing one counts as a failed load.
    await mermaid.prepare("flowchart TB\n a");
    return mermaid;
  } catch (error) {
    failedLoads++;
    loading = undefined;
    throw error;
  }
}

// A browser may remember a failed import until the page is reloaded. The server
// accepts any hash, so a suffix on it gives Mermaid and every chunk a new URL.
function mermaidURL() {
  const url = document.querySelector('meta[name="mermaid"]')?.getAttribute("content") ?? "";
  return failedLoads === 0 ? url : url.replace("/third_party/mermaid/", `-${failedLoads}$&`);
}
