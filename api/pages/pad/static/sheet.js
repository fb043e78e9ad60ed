// Shows the rounds so far, as a table and in the server's sentences.

import { button, el } from "../shared/dom.js";
import { signed, total } from "../shared/points.js";
import { dealersOf } from "./dealers.js";
import { readEntry } from "./entries.js";
import { GAMES } from "./games.js";
import { words } from "./words.js";

const CALLER = { class: "caller", title: words.calledTrump };

/**
 * Say why some rounds have no result, or return false if all have one.
 * @type {(pad: Pad, sheet: Sheet) => string | false}
 */
export function whyUncounted({ rounds }, { results, isOver, question }) {
  if (rounds.length === results.length) return false;
  if (question) return words.waiting(results.length + 1);
  return isOver ? words.afterTheEnd(results.length) : words.afterAFault(results.length + 1);
}

/** @type {(pad: Pad, sheet: Sheet, correct?: (index: number) => void) => HTMLElement} */
export function scoreTable(pad, sheet, correct) {
  const { lineup, rounds, correction } = pad;
  const { names, results, outdated, question, starterAfter } = sheet;
  const hasCallers = GAMES[lineup.game].hasTricks && starterAfter !== undefined;
  const callers = hasCallers
    ? dealersOf(pad).map((seat) => (seat + starterAfter) % names.length)
    : [];

  /** @type {(entry: Entry, index: number) => HTMLElement} */
  function row(entry, index) {
    const [result, number] = [results[index] ?? outdated?.[index], index + 1];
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
      {
        class: question && !results[index] && "waiting",
        "aria-current": index === correction?.index && !correction.isNew && "true",
      },
      el("th", { scope: "row" }, heading),
      ...names.map((_, seat) => el("td", callers[index] === seat ? CALLER : {}, ...cell(seat))),
    );
  }
  const headings = names.map((name) => el("th", { scope: "col" }, el("bdi", {}, name)));
  const table = el(
    "table",
    {},
    hasCallers && el("caption", {}, words.aboutCallers),
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, words.roundColumn), ...headings)),
    el("tbody", {}, ...rounds.map(row)),
  );
  table.style.setProperty("--seats", String(names.length));
  return table;
}

/**
 * Make a folding section with the server's sentences for each round. The latest is first, and open.
 * @param {Sheet} sheet
 */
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
