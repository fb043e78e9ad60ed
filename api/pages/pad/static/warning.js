// The banner for what went wrong with keeping the pad.

import { refill } from "../shared/dom.js";
import { trouble } from "./store.js";
import { words } from "./words.js";

/** @param {string} [text] in place of the storage's own trouble */
export function updateWarning(text) {
  const [banner, kind] = [document.getElementById("warning"), trouble()];
  if (banner) refill(banner, text ?? (kind && words[kind]));
}
