// The browser's storage, which may be blocked or full.

/** Nothing could be stored. */
export class NoStorage extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(String(cause), { cause });
    this.isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  }
}

/** A browser that blocks it throws as soon as it is named. @param {() => Storage} open */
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
    /** Undefined if there is none, or if it is no JSON. @param {string} key */
    readJson: (key) => tried((it) => JSON.parse(it.getItem(key) ?? "")),
    /** @param {string} key */
    remove: (key) => tried((it) => it.removeItem(key)),
    /** For what the page can do without. @type {(key: string, text: string) => void} */
    note: (key, text) => tried((it) => it.setItem(key, text)),
    /** For what must not be lost. @type {(key: string, text: string) => void} */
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
