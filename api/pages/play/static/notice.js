// A screen that says why the visitor cannot go on here, and where to go instead.

import { el, link, show } from "../shared/dom.js";
import { words } from "./words.js";

/** @param {string} reason @param {import("../shared/dom.js").Child[]} ways */
export function showNotice(reason, ...ways) {
  const home = link(words.newTable, "#", !ways.some(Boolean));
  show(el("section", { class: "sheet notice" }, el("p", { role: "alert" }, reason), ...ways, home));
}
