// The rounds so far: as a table, and in the server's sentences.

import { button, el } from "../shared/dom.js";
import { signed, total } from "../shared/points.js";
import { readEntry } from "./entries.js";
import { words } from "./words.js";

/** Why some rounds have no result. @type {(pad: Pad, sheet: Sheet) => string | false} */
export function whyUncounted({ rounds }, { results, isOver, question }) {
  if (rounds.length === results.length) return false;
  if (question) return words.waiting(results.length + 1);
  return isOver ? words.afterTheEnd(results.length) : words.afterAFault(results.length + 1);
}

/** @type {(pad: Pad, sheet: Sheet, correct?: (index: number) => void) => HTMLElement} */
export function scoreTable({ lineup, rounds, correction }, { names, results, question }, correct) {
  /** @type {(entry: Entry, index: number) => HTMLElement} */
  function row(entry, index) {
    const [result, number] = [results[index], index + 1];
    const read = readEntry(lineup, entry);
    const typed = "tally" in read ? (read.tally.sums ?? read.tally.won) : undefined;
    const cell = (/** @type {number} */ seat) =>
      result
        ? [el("small", {}, signed(result.points[seat])), el("b", {}, total(result.scores[seat]))]
        : [el(question ? "i" : "s", {}, String(typed?.[seat] ?? "–"))];
    const heading = correct
      ? button(String(number), () => correct(index), { "aria-label": words.correct(number) })
      : String(number);
    return el(
      "tr",
      { "aria-current": index === correction?.index && !correction.isNew && "true" },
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
