// The score sheet, and what is shown when a round or the match ends.

import { button, el } from "./dom.js";
import { words } from "./words.js";

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** @type {(heading: string, cells: (string | number)[]) => HTMLElement} */
const row = (heading, cells) =>
  el("tr", {}, el("th", { scope: "row" }, heading), ...cells.map((n) => el("td", {}, String(n))));

/** @type {(headings: string[], rows: HTMLElement[], total?: HTMLElement) => HTMLElement} */
const table = (headings, rows, total) =>
  el(
    "table",
    {},
    el("thead", {}, el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, ...rows),
    total && el("tfoot", {}, total),
  );

/** @type {(session: Session, state: State) => HTMLElement} */
export const scoreSheet = ({ seats }, { sheet = [], scores = [] }) =>
  table(
    [words.round, ...seats.map((seat) => seat.display_name)],
    sheet.map(({ round, points }) => row(String(round), points.map(signed))),
    row(words.total, scores),
  );

/** @type {(session: Session, scored: Pick<GameEvent, "round" | "points" | "scores">) => HTMLElement} */
const standings = ({ seats }, { round, points = [], scores = [] }) =>
  table(
    ["", `${words.round} ${round}`, words.total],
    seats.map((seat, n) => row(seat.display_name, [signed(points[n]), scores[n]])),
  );

/** The last moves before a scoring, which the table no longer shows. @param {GameEvent[]} events */
function lastMoves(events) {
  const end = events.findLastIndex(({ type }) => type === "round_scored");
  const texts = events.slice(Math.max(0, end - 2), Math.max(0, end)).map(({ text }) => text);
  return el("p", {}, texts.join(" "));
}

/** @type {(session: Session, events: GameEvent[], close: () => void) => HTMLElement} */
export function roundResult(session, events, close) {
  const scored = events[events.length - 1];
  return el(
    "section",
    { class: "sheet result" },
    el("h2", {}, words.roundOver(scored.round ?? 0)),
    lastMoves(events),
    standings(session, scored),
    button(words.onward, close, { id: "onward", class: "primary" }),
  );
}

/** @type {(session: Session, log: GameEvent[], playAgain: () => void) => HTMLElement} */
export function matchResult(session, log, playAgain) {
  const { seat, winners, rematch, last_round } = session;
  const verdict = log.findLast(({ type }) => type === "match_over")?.text ?? words.abandoned;
  const again = rematch ? words.joinRematch : words.playAgain;
  return el(
    "section",
    { class: "sheet result" },
    el("h2", { class: seat != null && winners.includes(seat) && "won" }, verdict),
    winners.length > 0 && lastMoves(log),
    last_round && standings(session, last_round),
    seat != null && button(again, playAgain, { id: "again", class: "primary" }),
    el("a", { id: "new", href: "#", class: "button" }, words.newTable),
  );
}
