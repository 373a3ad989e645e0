// The page's side of the worker that runs Python. A script can post messages of its
// own, so everything that arrives is treated as text.

/**
 * @typedef {object} Ending what python/tempano/runner.py says of a run
 * @property {string} traceback empty unless the script failed
 * @property {number} line the student's line that failed, or 0
 * @property {object} report for the server to word
 * @property {string[]} namespaces those that hold no table, which the warehouse does not keep
 */

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((error: Error) => void) | undefined} */
  #abandon;
  #ready = false;
  /** @type {number | undefined} when the script's call to the server began, during one */
  #callBegan;
  #longestCall = 0;
  /** Whether the script's last call got no answer from the playground. */
  callFailed = false;

  get ready() {
    return this.#ready;
  }

  /** The most milliseconds that a call of the latest script has taken, or is taking. */
  get longestCall() {
    return Math.max(this.#longestCall, this.#callBegan === undefined ? 0 : performance.now() - this.#callBegan);
  }

  /**
   * Downloads and starts Python, unless it is ready.
   * @param {string} url of the worker
   * @param {object} setup
   * @param {(bytes: number) => void} onProgress
   */
  async start(url, setup, onProgress) {
    if (this.#ready) return;
    this.#worker = new Worker(url, { type: "module" });
    await this.#ask({ setup }, (data) => {
      if (data.downloaded) onProgress(Number(data.downloaded));
      return data.ready;
    });
    this.#ready = true;
  }

  /**
   * @param {{code: string, run: string, namespaces: string[], call: string}} script
   * @param {(text: string) => void} onPrint
   * @returns {Promise<Ending>}
   */
  run(script, onPrint) {
    this.#callBegan = undefined;
    this.#longestCall = 0;
    this.callFailed = false;
    return this.#ask(script, (data) => {
      if (data.call) {
        this.#longestCall = this.longestCall;
        this.#callBegan = data.call === "sent" ? performance.now() : undefined;
        if (data.call !== "sent") this.callFailed = data.call === "failed";
      }
      if (data.printed) onPrint(String(data.printed));
      return data.ended;
    });
  }

  /**
   * Ends the worker, whatever it is doing. What was being waited for is rejected.
   * @param {Error} reason
   */
  stop(reason) {
    this.#worker?.terminate();
    // A worker that is cut short can report an error later, which would end the next one.
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker = undefined;
    this.#ready = false;
    this.#abandon?.(reason);
  }

  /**
   * @template T
   * @param {object} message
   * @param {(data: Record<string, any>) => T | undefined} read returns the answer, once a message has it
   * @returns {Promise<T>}
   */
  #ask(message, read) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      worker.onerror = () => this.stop(new Error("the worker failed"));
      worker.onmessage = ({ data }) => {
        if (data?.failed) return this.stop(new Error(String(data.failed)));
        const answer = read(data ?? {});
        if (!answer) return;
        worker.onmessage = null;
        resolve(answer);
      };
      worker.postMessage(message);
    });
  }
}
