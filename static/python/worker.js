// Runs a student's Python, off the page's thread so that it can always be stopped.
// js/code_python.js starts it, and describes the messages.

const HOME = "/home/student";
const LIBRARIES = "/opt/tempano";
const ZONES = "/opt/tzdata.zip";
const LARGE_FILES = /(\.wasm|stdlib\.zip)$/;

/** @typedef {{pyodide: string, libraries: string, headers: Record<string, string>}} Setup */

/** @type {((code: string, run: string, namespaces: string) => string) | undefined} */
let runScript;
/** Where the running script's calls go. */
let callURL = "";

addEventListener("message", async ({ data }) => {
  try {
    if (data.setup) {
      runScript = await start(data.setup);
      postMessage({ ready: true });
    } else if (runScript) {
      callURL = data.call;
      postMessage({ ended: JSON.parse(runScript(data.code, data.run, JSON.stringify(data.namespaces))) });
    }
  } catch (error) {
    postMessage({ failed: String(error) });
  }
});

/** @param {Setup} setup */
async function start(setup) {
  reportDownloads();
  const sign = signerOf(setup.headers);
  const [pyodide, libraries, zones] = await Promise.all([
    import(setup.pyodide).then(({ loadPyodide }) => loadPyodide({ env: { HOME } })),
    fetch(setup.libraries).then((response) => response.arrayBuffer()),
    fetch(setup.pyodide.replace(/[^/]+$/, "tzdata.zip")).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(libraries, "zip", { extractDir: LIBRARIES });
  pyodide.FS.writeFile(ZONES, new Uint8Array(zones));
  pyodide.pyimport("sys").path.extend([LIBRARIES, ZONES]);
  return pyodide.pyimport("tempano.runner").serve(
    (/** @type {string} */ body) => {
      postMessage({ call: "sent" });
      const reply = post(sign, body);
      postMessage({ call: /^(0|429|5\d\d) /.test(reply) ? "failed" : "answered" });
      return reply;
    },
    (/** @type {string} */ printed) => postMessage({ printed }),
  );
}

/**
 * Pyodide reports no progress, and waits for ever on a file that fails to come. So
 * its requests are watched on their way through.
 */
function reportDownloads() {
  const plainFetch = fetch;
  let downloaded = 0;
  globalThis.fetch = async (resource, init) => {
    const url = String(resource);
    const arrived = plainFetch(resource, init);
    void (async () => {
      try {
        const response = (await arrived).clone();
        if (!response.ok) throw new Error(`${url}: ${response.status}`);
        if (!LARGE_FILES.test(url)) return;
        const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
          downloaded += part.value.length;
          postMessage({ downloaded });
        }
      } catch (error) {
        postMessage({ failed: String(error) });
      }
    })();
    return arrived;
  };
}

/**
 * Returns a function that puts the session's headers on a request. A guide's script is
 * another site's, and can replace any of this worker's globals to learn the token. So
 * the token is handed only to a function that was bound before any script ran.
 * @param {Record<string, string>} headers
 * @returns {(request: XMLHttpRequest) => void}
 */
function signerOf(headers) {
  const setHeader = Function.prototype.call.bind(XMLHttpRequest.prototype.setRequestHeader);
  const [names, values] = [Object.keys(headers), Object.values(headers)];
  return (request) => {
    for (let i = 0; i < names.length; i++) setHeader(request, names[i], values[i]);
  };
}

/**
 * Waits for the reply, so that Python needs no await.
 * @param {(request: XMLHttpRequest) => void} sign
 * @param {string} body
 * @returns {string} the status, a space and the reply. The status is 0 if there was none.
 */
function post(sign, body) {
  const request = new XMLHttpRequest();
  try {
    request.open("POST", callURL, false);
    request.setRequestHeader("Content-Type", "application/json");
    sign(request);
    request.send(body);
  } catch {
    return "0 ";
  }
  return `${request.status} ${request.responseText}`;
}
