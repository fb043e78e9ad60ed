// Keeps the pad in `localStorage`. All tabs share it, and none writes over what it has not seen.

import { GAMES } from "./games.js";

const KEY = "schiri:pad";

/** What the storage held when this tab last looked. */
let seen = localStorage.getItem(KEY);
let pad = parse(seen);
let isSaved = true;

export const currentPad = () => pad;

/** @returns {"unsaved" | "unreadable" | undefined} */
export function trouble() {
  if (!isSaved) return "unsaved";
  return seen !== null && !pad ? "unreadable" : undefined;
}

/** Takes over what another tab has stored, and tells whether there was anything. */
export function catchUp() {
  const stored = localStorage.getItem(KEY);
  // Rounds that could not be saved are nowhere but in this tab.
  if (stored === seen || !isSaved) return false;
  [seen, pad] = [stored, parse(stored)];
  return true;
}

/** Fails if the pad is no longer `base`. @type {(base: Pad | undefined, next: Pad) => boolean} */
export function replacePad(base, next) {
  catchUp();
  if (pad !== base) return false;
  pad = next;
  isSaved = localStorage.getItem(KEY) === seen && write(JSON.stringify(next));
  return true;
}

/** @param {string} text */
function write(text) {
  try {
    localStorage.setItem(KEY, text);
  } catch {
    return false;
  }
  seen = text;
  return true;
}

/**
 * Only the shape is checked here, and the values by the server.
 * @type {(text: string | null) => Pad | undefined}
 */
function parse(text) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  try {
    /** @type {Pad} */
    const stored = JSON.parse(text ?? "");
    const { lineup, rounds, draft, correction } = stored;
    const entries = rounds.concat(draft, correction ? correction.entry : []);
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
