// Shows a screen that says why the visitor cannot go on here, and where to go instead.

import { link, notice, show } from "../shared/dom.js";
import { words } from "./words.js";

/** @param {string} reason @param {import("../shared/dom.js").Child[]} ways */
export function showNotice(reason, ...ways) {
  const home = link(words.newTable, "#", !ways.some(Boolean));
  show(notice("alert", reason, ...ways, home));
}
