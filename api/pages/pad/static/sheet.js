// The rounds so far: as a table, and in the server's sentences.

import { button, el } from "../play/dom.js";
import { numberField } from "./entries.js";
import { words } from "./words.js";

/** @param {number} points */
export const total = (points) => String(points).replace("-", "−");

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : total(points));

/** Why some rounds have no result. @type {(pad: Pad, sheet: Sheet) => string | false} */
export const whyUncounted = ({ rounds }, { results, isOver }) =>
  rounds.length > results.length &&
  (isOver ? words.afterTheEnd(results.length) : words.afterAFault(results.length + 1));

/** @type {(pad: Pad, sheet: Sheet, correct?: (index: number) => void) => HTMLElement} */
export function scoreTable({ rounds, correction }, { names, results }, correct) {
  /** @type {(entry: Entry, index: number) => HTMLElement} */
  function row(entry, index) {
    const [result, number] = [results[index], index + 1];
    const cell = (/** @type {number} */ seat) =>
      result
        ? [el("small", {}, signed(result.points[seat])), el("b", {}, total(result.scores[seat]))]
        : [el("s", {}, entry[numberField(seat)] ?? "–")];
    const heading = correct
      ? button(String(number), () => correct(index), { "aria-label": words.correct(number) })
      : String(number);
    return el(
      "tr",
      { "aria-current": index === correction?.index && "true" },
      el("th", { scope: "row" }, heading),
      ...names.map((_, seat) => el("td", {}, ...cell(seat))),
    );
  }
  const headings = names.map((name) => el("th", { scope: "col" }, el("bdi", {}, name)));
  return el(
    "table",
    {},
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, words.roundColumn), ...headings)),
    el("tbody", {}, ...rounds.map(row)),
  );
}

/** The latest round comes first, and is open. @param {Sheet} sheet */
export const accounts = ({ results }) =>
  results
    .map(({ lines = [] }, index) =>
      el(
        "details",
        { open: index === results.length - 1 },
        el("summary", {}, words.round(index + 1)),
        el("ul", {}, ...lines.map((line) => el("li", {}, line))),
      ),
    )
    .reverse();
