// Shows a choice and its cost, as a row of a list or as a tag on a card or a button.

import { button, el } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { isMistake } from "./marks.js";
import { words } from "./words.js";

/** @param {number} points */
export const inTenths = (points) => points.toLocaleString(language, { maximumFractionDigits: 1 });

/** @param {Choice} choice */
export const costOf = ({ cost }) => (cost ? `+${inTenths(cost)}` : "0");

/**
 * Return the attributes that give an element its cost tag.
 * @param {import("./marks.js").Mark} [mark]
 */
export const tagged = (mark) => ({
  "data-cost": mark && costOf(mark.choice),
  "data-mistake": mark && isMistake(mark.choice),
  "data-chosen": mark?.isChosen,
});

/** @type {(mark: import("./marks.js").Mark, id: string, choose: () => void) => HTMLElement} */
export function choiceRow({ choice, isChosen }, id, choose) {
  const row = button(null, choose, {
    id,
    class: "choice",
    "aria-pressed": String(isChosen),
    "data-mistake": isMistake(choice),
  });
  row.append(
    el("b", {}, costOf(choice)),
    el("span", {}, choice.label),
    el("small", {}, words.grades[choice.grade]),
  );
  return row;
}
