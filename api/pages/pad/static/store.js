// Keeps the pad in `localStorage`. All tabs share it, and none overwrites a change it has not seen.

import { browserStorage, NoStorage } from "../shared/storage.js";
import { makeRoom } from "./answers.js";
import { GAMES } from "./games.js";

const KEY = "schiri:pad";

/** What the storage held when this tab last looked. */
let seen = browserStorage.read(KEY);
let pad = parse(seen);
/** Why the pad in this tab is not the stored one. @type {"unsaved" | "blocked" | undefined} */
let failure;

export const currentPad = () => pad;

export const isUnsaved = () => Boolean(failure);

/** @type {() => typeof failure | "unreadable"} */
export const trouble = () => failure ?? (seen !== null && !pad ? "unreadable" : undefined);

/** Load what another tab has stored, and tell whether the pad has changed. */
export function catchUp() {
  const stored = browserStorage.read(KEY);
  // Rounds that could not be saved exist only in this tab, so they must not be replaced.
  if (stored === seen || failure) return false;
  [seen, pad] = [stored, parse(stored)];
  return true;
}

/**
 * Replace the pad with `next`, or return false if it is no longer `base`.
 * @type {(base: Pad | undefined, next: Pad) => boolean}
 */
export function replacePad(base, next) {
  catchUp();
  if (pad !== base) return false;
  pad = next;
  failure = browserStorage.read(KEY) === seen ? write(JSON.stringify(next)) : "unsaved";
  return true;
}

/** @type {(text: string) => typeof failure} */
function write(text) {
  if (!tryToWrite(text)) return undefined;
  makeRoom();
  return tryToWrite(text);
}

/** @type {typeof write} */
function tryToWrite(text) {
  try {
    browserStorage.keep(KEY, text);
  } catch (error) {
    return error instanceof NoStorage && error.isFull ? "unsaved" : "blocked";
  }
  seen = text;
  return undefined;
}

/**
 * Read a stored pad, or return undefined if its shape is wrong. The server checks the values.
 * @type {(text: string | null) => Pad | undefined}
 */
function parse(text) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  try {
    /** @type {Pad} */
    const stored = JSON.parse(text ?? "");
    const { lineup, rounds, draft, correction, lastScored = [] } = stored;
    const entries = rounds.concat(draft, lastScored, correction ? correction.entry : []);
    const isSound =
      Object.hasOwn(GAMES, lineup.game) &&
      lineup.names.every(isText) &&
      isText(lineup.names[lineup.dealer]) &&
      lineup.options.constructor === Object &&
      entries.every((entry) => Object.values(entry).every(isText)) &&
      (!correction || rounds[correction.index]);
    return isSound ? stored : undefined;
  } catch {
    return undefined;
  }
}
