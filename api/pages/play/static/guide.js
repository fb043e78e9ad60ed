// A game's rules, as a table plays them.

import { el, refill } from "../shared/dom.js";
import { Refusal, Unreachable } from "../shared/failures.js";
import { gameOf } from "../shared/games.js";
import { words } from "./words.js";

/** @param {Game} game */
const paragraphs = (game) => game.how_to_play.map((text) => el("p", {}, text));

/** @param {Game} game */
export const howToPlay = (game) =>
  el(
    "details",
    { class: "guide" },
    el("summary", {}, words.howToPlay),
    el("div", {}, ...paragraphs(game)),
  );

/** For a set-up, in which the game and its options still change. @param {Game} first */
export function changingGuide(first) {
  const element = howToPlay(first);
  let asking = new AbortController();

  /** @param {Game} game @param {object} options */
  async function follow(game, options) {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const told = await gameOf({ game: game.game, options }, signal).catch((error) => {
      // What is wrong with the options or the line is told when the form is sent.
      if (error instanceof Refusal || error instanceof Unreachable) return game;
      throw error;
    });
    if (!signal.aborted) refill(element.children[1], ...paragraphs(told));
  }
  return { element, follow };
}
