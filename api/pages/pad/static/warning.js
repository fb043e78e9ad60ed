// Shows a banner when the pad could not be saved or read.

import { refill } from "../shared/dom.js";
import { trouble } from "./store.js";
import { words } from "./words.js";

/** Show `text`, or else what is wrong with the storage, if anything. @param {string} [text] */
export function updateWarning(text) {
  const [banner, kind] = [document.getElementById("warning"), trouble()];
  if (banner) refill(banner, text ?? (kind && words[kind]));
}
