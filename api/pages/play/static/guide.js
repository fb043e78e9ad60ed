// A game's rules, as a table plays them.

import { get } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { words } from "./words.js";

/**
 * The game, with the table's options in its texts.
 * @type {(table: {game: string, options?: State["options"]}, signal: AbortSignal) => Promise<Game>}
 */
export function gameOf({ game, options = {} }, signal) {
  const { starting_points, losing_points, points_limit } = options;
  const rules = Object.entries({ starting_points, losing_points, points_limit });
  const query = Object.fromEntries(rules.filter(([, value]) => value));
  return get("/games/{game}", { game: /** @type {State["game"]} */ (game), query, signal });
}

/** The rules, and the variants among `options` that are switched on. @param {Game} game */
export function howToPlay(game, options = {}) {
  const variants = Object.entries(options)
    .filter(([name, value]) => typeof value === "boolean" && value !== game.options[name].default)
    .map(([name, isOn]) => {
      const { title, description } = game.options[name];
      return isOn ? `${title}: ${description}` : words.without(title);
    });
  const paragraphs = [...game.how_to_play, ...variants].map((text) => el("p", {}, text));
  return el("details", {}, el("summary", {}, words.howToPlay), ...paragraphs);
}
