// Shows how to play a game, with the options of a table.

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

/**
 * Make the set-up's guide, which follows the game and the options as they are changed.
 * @param {Game} first
 */
export function changingGuide(first) {
  const element = howToPlay(first);
  let asking = new AbortController();

  /** @param {Game} game @param {object} options */
  async function follow(game, options) {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const told = await gameOf({ game: game.game, options }, signal).catch((error) => {
      // Bad options and a lost connection are reported when the form is sent.
      if (error instanceof Refusal || error instanceof Unreachable) return game;
      throw error;
    });
    if (!signal.aborted) refill(element.children[1], ...paragraphs(told));
  }
  return { element, follow };
}
