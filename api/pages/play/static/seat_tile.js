// Draws one seat at the table: its name, total and cards, and whether it is to move.

import { el } from "../shared/dom.js";
import { words } from "./words.js";

/** @type {(seat: Seat, view: View, is: {isMine: boolean, isToMove: boolean, isCutShort?: boolean}) => HTMLElement} */
export function seatTile(seat, { state, picture }, { isMine, isToMove, isCutShort }) {
  const { hands, scores = [] } = state;
  const tag = isMine ? words.you : seat.bot && words.bot;
  const remarks = [
    seat.resigned ? words.resigned : seat.left && words.left,
    seat.away && words.away,
    !isCutShort && picture.remarks(seat.seat),
  ];
  const name = el("bdi", { dir: "ltr" }, seat.display_name);
  const total = String(scores[seat.seat]);
  const count = hands[seat.seat].length;
  return el(
    "li",
    { "aria-current": isToMove },
    el("strong", {}, name, tag && el("small", {}, ` ${tag}`)),
    el("b", { title: words.total, role: "img", "aria-label": `${words.total} ${total}` }, total),
    el("small", {}, remarks.filter(Boolean).join(" · ")),
    el("span", { class: "held", role: "img", "aria-label": words.cards(count) }, String(count)),
  );
}
