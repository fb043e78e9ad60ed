// What the API says about a game that is played with certain options.

import { get } from "./api.js";

/**
 * The game, with the options in its texts. A board has no bearing on those.
 * @type {(table: {game: string, options?: object}, signal?: AbortSignal) => Promise<Game>}
 */
export function gameOf({ game, options = {} }, signal) {
  const rules = Object.entries(options).filter(([, it]) =>
    ["boolean", "number"].includes(typeof it),
  );
  const query = Object.fromEntries(rules);
  return get("/games/{game}", { game: /** @type {State["game"]} */ (game), query, signal });
}
