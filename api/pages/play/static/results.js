// Draws the result of a round or a match: the points, where they came from, and the last cards.

import { button, el, link } from "../shared/dom.js";
import { eventsOf, hasMissedTurn, lastCards, textsOf, trumpEvents } from "./history.js";
import { canReview, finalEnding, isAway, isMyTurn } from "./model.js";
import { aboutRematch, isJoinable, rematchLabel } from "./rematch.js";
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
    el("h2", { id: "result" }, words.roundOver(ending.scored.round ?? 0)),
    isMyTurn(table) && table.session.deadline && el("p", { class: "urgent" }, words.clockRuns),
    ...account(table, ending),
    el("div", { class: "ways" }, button(words.onward, close, { id: "onward", class: "primary" })),
  );

/** @type {(table: Table, actions: import("./table.js").Table) => HTMLElement} */
export function matchResult(table, actions) {
  const { session, rematch } = table;
  const { seat, seats, winners } = session;
  const verdict = eventsOf(table.updates).findLast(({ type }) => type === "match_over")?.text;
  const quitters = seats.filter(({ resigned }) => resigned);
  const ending = finalEnding(table);
  const lapse = isAway(session)
    ? words.botPlayedOn
    : hasMissedTurn(table.updates, seat) && words.youMissedTurn;
  return el(
    "section",
    { class: "sheet result final" },
    el(
      "h2",
      { id: "result", class: seat != null && winners.includes(seat) && "won" },
      verdict ?? words.abandoned,
    ),
    ...quitters.map((it) =>
      el("p", {}, it.seat === seat ? words.youGaveUp : words.gaveUp(it.display_name)),
    ),
    session.ending === "played_out" &&
      el("p", { class: "why-over" }, viewOf(table.turn).picture.caption),
    lapse && el("p", { class: "urgent" }, lapse),
    rematch && el("p", {}, el("strong", {}, aboutRematch(rematch))),
    ...(ending ? account(table, ending) : []),
    el(
      "div",
      { class: "ways" },
      seat != null &&
        isJoinable(rematch) &&
        button(rematchLabel(rematch), () => actions.playAgain(), { id: "again", class: "primary" }),
      canReview(session) && button(words.review, () => actions.review(), { id: "review" }),
      link(words.newTable, "#"),
    ),
  );
}

/** @type {(table: Table, ending: Ending) => import("../shared/dom.js").Child[]} */
function account({ session, turn }, ending) {
  // Only a picture from after the scoring has the faces of the others' cards.
  const { card } = viewOf(turn).picture;
  const { scored, events, picture, since = [] } = ending;
  const cards = lastCards(events);

  /** @param {GameEvent} event */
  const played = ({ seat, card: name = "" }) =>
    el("figure", {}, card(name), el("figcaption", {}, session.seats[seat ?? 0].display_name));

  const isBoard = cards.some(({ field }) => field);
  const lastWords = events.filter(({ type }) => type !== "turn_ended").at(-1);
  const story = [...trumpEvents(events).map(({ text }) => text), scored.cause];
  return [
    standings(session, scored),
    el("p", { class: "cause" }, story.join(" ")),
    isBoard
      ? picture && el("div", { class: "last-board" }, lastBoard(picture, since, card))
      : el("div", { class: "last-cards" }, ...cards.map(played)),
    !isBoard && el("p", {}, lastWords?.text),
  ];
}

/** @type {(picture: View["picture"], since: GameEvent[], card: (name: string) => SVGElement) => SVGElement} */
function lastBoard(picture, since, card) {
  const board = picture.table();
  for (const { field, card: name = "" } of since) {
    const place = board.querySelector(`[data-field="${field}"]`);
    const [ground, face] = [place?.querySelector("rect"), card(name)];
    for (const side of ["width", "height"])
      face.setAttribute(side, ground?.getAttribute(side) ?? "");
    place?.replaceChildren(ground ?? "", face);
    place?.classList.add("latest");
  }
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", [picture.summary, ...textsOf(since)].join(" "));
  board.firstElementChild?.setAttribute("aria-hidden", "true");
  return board;
}
