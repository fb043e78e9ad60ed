// Draws the score sheet, and the standings after a round.

import { el } from "../shared/dom.js";
import { signed, total } from "../shared/points.js";
import { words } from "./words.js";

/** @typedef {import("../shared/dom.js").Child} Child */

/** @type {(heading: Child[], cells: string[], isOwn?: boolean) => HTMLElement} */
const row = (heading, cells, isOwn) =>
  el(
    "tr",
    { class: isOwn && "own" },
    el("th", { scope: "row" }, ...heading),
    ...cells.map((cell) => el("td", {}, cell)),
  );

/** @type {(headings: Child[], rows: HTMLElement[], total?: HTMLElement) => HTMLElement} */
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
    [words.round, ...seats.map((seat) => el("bdi", {}, seat.display_name))],
    sheet.map(({ round, points }) => row([String(round)], points.map(signed))),
    row([words.total], scores.map(total)),
  );

/** @type {(session: Session, scored: GameEvent) => HTMLElement} */
export const standings = ({ seats, seat: own }, { round, points = [], scores = [], lines = [] }) =>
  table(
    [words.playerColumn, `${words.round} ${round}`, words.total],
    seats.map(({ seat, display_name }) =>
      row(
        [el("bdi", {}, display_name), el("small", {}, lines[seat])],
        [signed(points[seat]), total(scores[seat])],
        seat === own,
      ),
    ),
  );
