// Wraps the browser's storage, which may be blocked or full.

/** The error for a write that the browser has refused. */
export class NoStorage extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(String(cause), { cause });
    this.isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  }
}

/**
 * Wrap a storage. `open` is a function, since even reading `localStorage` throws if it is blocked.
 * @param {() => Storage} open
 */
function storage(open) {
  /** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
  function tried(use) {
    try {
      return use(open());
    } catch {
      return undefined;
    }
  }
  return {
    keys: () => tried(Object.keys) ?? [],
    /** @param {string} key */
    read: (key) => tried((it) => it.getItem(key)) ?? null,
    /** Return the parsed value, or undefined if it is missing or not JSON. @param {string} key */
    readJson: (key) => tried((it) => JSON.parse(it.getItem(key) ?? "")),
    /** @param {string} key */
    remove: (key) => tried((it) => it.removeItem(key)),
    /**
     * Store something that the page can do without, and ignore a failure.
     * @type {(key: string, text: string) => void}
     */
    note: (key, text) => tried((it) => it.setItem(key, text)),
    /**
     * Store something that must not be lost, or throw `NoStorage`.
     * @type {(key: string, text: string) => void}
     */
    keep(key, text) {
      try {
        open().setItem(key, text);
      } catch (cause) {
        throw new NoStorage(cause);
      }
    },
  };
}

export const browserStorage = storage(() => localStorage);
export const tabStorage = storage(() => sessionStorage);
