/**
 * Uses the tab's storage, unless the browser blocks it or it is full.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
export function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
