// Tells a player who reads the review that the others want a rematch.

import { button, el, fill, refill } from "../shared/dom.js";
import { explain } from "../shared/failures.js";
import {
  aboutRematch,
  askForRematch,
  isJoinable,
  rematchLabel,
  watchForRematch,
} from "./rematch.js";

/** @param {Ticket} ticket @param {AbortSignal} signal */
export function showRematchBanner(ticket, signal) {
  const text = el("span", { "aria-live": "polite" });
  const join = button(null, () =>
    askForRematch(ticket).catch((error) => fill(text, explain(error))),
  );
  const banner = el("p", { class: "rematch-banner", hidden: true }, text, join);
  document.getElementById("screen")?.before(banner);
  signal.addEventListener("abort", () => banner.remove());

  /** @param {RematchNews} news */
  function draw(news) {
    if (news.type !== "looked" || !news.rematch) return;
    banner.hidden = false;
    join.hidden = !isJoinable(news.rematch);
    refill(text, aboutRematch(news.rematch));
    refill(join, rematchLabel(news.rematch));
  }
  return watchForRematch(ticket, draw, signal);
}
