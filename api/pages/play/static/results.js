// What is shown when a round or the match ends: the last cards, and where the points came from.

import { button, el, link } from "./dom.js";
import { eventsOf, lastCards } from "./history.js";
import { canReview, finalEnding } from "./model.js";
import { standings } from "./scores.js";
import { viewOf } from "./turn.js";
import { words } from "./words.js";

/** @typedef {import("./model.js").Table} Table */
/** @typedef {import("./model.js").Ending} Ending */

/** @type {(table: Table, ending: Ending, close: () => void) => HTMLElement} */
export const roundResult = (table, ending, close) =>
  el(
    "section",
    { class: "sheet result" },
    el("h2", {}, words.roundOver(ending.scored.round ?? 0)),
    ...account(table, ending),
    el("div", { class: "ways" }, button(words.onward, close, { id: "onward", class: "primary" })),
  );

/** @type {(table: Table, actions: import("./table.js").Table) => HTMLElement} */
export function matchResult(table, actions) {
  const { seat, seats, winners, rematch } = table.session;
  const verdict = eventsOf(table.updates).findLast(({ type }) => type === "match_over")?.text;
  const quitters = seats.filter(({ resigned }) => resigned);
  const ending = finalEnding(table);
  const again = rematch ? words.joinRematch : words.playAgain;
  return el(
    "section",
    { class: "sheet result final" },
    el(
      "h2",
      { class: seat != null && winners.includes(seat) && "won" },
      verdict ?? words.abandoned,
    ),
    ...quitters.map(({ display_name }) => el("p", {}, words.gaveUp(display_name))),
    ...(ending ? account(table, ending) : []),
    el(
      "div",
      { class: "ways" },
      seat != null && button(again, () => actions.playAgain(), { id: "again", class: "primary" }),
      canReview(table.session) && button(words.review, () => actions.review(), { id: "review" }),
      link(words.newTable, "#"),
    ),
  );
}

/** @type {(table: Table, ending: Ending) => HTMLElement[]} */
function account({ session, turn }, ending) {
  // Only a picture from after the scoring has the faces of the others' cards.
  const { card } = viewOf(turn).picture;
  const { scored, events } = ending;
  const cards = lastCards(events);

  /** @param {GameEvent} event */
  const played = ({ seat, card: name = "" }) =>
    el("figure", {}, card(name), el("figcaption", {}, session.seats[seat ?? 0].display_name));

  /** @param {number} seat */
  function why(seat) {
    const { cards = [], tricks } = scored.reasons?.find((reason) => reason.seat === seat) ?? {};
    return el("small", {}, ...cards.map(card), tricks != null && words.tricks(tricks));
  }

  const isBoard = cards.some(({ field }) => field);
  const shown = isBoard ? [lastBoard(ending, card)] : cards.map(played);
  const lastWords = events.filter(({ type }) => type !== "turn_ended").slice(-2);
  return [
    el("div", { class: isBoard ? "last-board" : "last-cards" }, ...shown),
    el("p", {}, lastWords.map(({ text }) => text).join(" ")),
    standings(session, scored, why),
  ];
}

/** @type {(ending: Ending, card: (name: string) => SVGElement) => SVGElement} */
function lastBoard({ picture, since }, card) {
  const board = picture.table();
  for (const { field, card: name = "" } of since) {
    const place = board.querySelector(`[data-field="${field}"]`);
    const [ground, face] = [place?.querySelector("rect"), card(name)];
    for (const side of ["width", "height"])
      face.setAttribute(side, ground?.getAttribute(side) ?? "");
    place?.replaceChildren(ground ?? "", face);
    place?.classList.add("latest");
  }
  return board;
}
