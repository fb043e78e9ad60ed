// How a choice and its chance look: as a row of a list, and as a tag on a card or a button.

import { button, el } from "../shared/dom.js";
import { language } from "../shared/language.js";
import { isMistake } from "./marks.js";
import { words } from "./words.js";

/** @param {number} chance */
export const percent = (chance) => chance.toLocaleString(language, { style: "percent" });

/** @param {import("./marks.js").Mark} mark */
const figureOf = ({ choice, inPoints }) =>
  inPoints ? words.inPoints(roughly(choice.points)) : percent(choice.win_chance);

/** @param {number} points */
export const roughly = (points) =>
  points
    .toLocaleString(language, {
      maximumFractionDigits: Math.abs(points) < 10 ? 1 : 0,
      signDisplay: "negative",
    })
    .replace("-", "−");

/** The attributes that give an element its tag. @param {import("./marks.js").Mark} [mark] */
export const tagged = (mark) => ({
  "data-chance": mark && figureOf(mark),
  "data-mistake": mark && isMistake(mark.choice),
  "data-chosen": mark?.isChosen,
});

/** @type {(mark: import("./marks.js").Mark, id: string, choose: () => void) => HTMLElement} */
export function choiceRow(mark, id, choose) {
  const { choice, isChosen } = mark;
  const row = button(null, choose, {
    id,
    class: "choice",
    "aria-pressed": String(isChosen),
    "data-mistake": isMistake(choice),
  });
  row.append(
    el("b", {}, figureOf(mark)),
    el("span", {}, choice.label),
    el("small", {}, words.grades[choice.grade]),
  );
  return row;
}
