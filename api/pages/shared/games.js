// Fetches the API's description of a game that is played with certain options.

import { get } from "./api.js";

/**
 * Fetch the game, with texts that reflect the options. The board is not sent: it changes no text.
 * @type {(table: {game: string, options?: object}, signal?: AbortSignal) => Promise<Game>}
 */
export function gameOf({ game, options = {} }, signal) {
  const rules = Object.entries(options).filter(([, it]) =>
    ["boolean", "number"].includes(typeof it),
  );
  const query = Object.fromEntries(rules);
  return get("/games/{game}", { game: /** @type {State["game"]} */ (game), query, signal });
}
