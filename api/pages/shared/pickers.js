// Builds the controls for the game and the number of players, with which both set-ups begin.

import { el, fill, select } from "./dom.js";
import { words } from "./words.js";

/**
 * @param {Game[]} games
 * @param {number} chosen
 * @param {(index: number) => void} choose
 * @param {(game: Game) => string} [gistOf]
 */
export function gamePicker(games, chosen, choose, gistOf) {
  const choices = games.map((game, n) => {
    const checked = n === chosen;
    const radio = el("input", { type: "radio", name: "game", value: game.game, checked });
    radio.addEventListener("change", () => choose(n));
    const gist = gistOf && el("small", {}, gistOf(game));
    return el("label", {}, radio, el("strong", {}, game.title), gist);
  });
  return el("div", { class: "games", role: "radiogroup", "aria-label": words.game }, ...choices);
}

export const playersPicker = (players = 3) => select({ [players]: String(players) });

/**
 * Offer the numbers of players that the game allows, and select the nearest to the last choice.
 * @type {(picker: HTMLSelectElement, game: Game) => void}
 */
export function fitPlayers(picker, { players: { min, max } }) {
  const kept = Math.min(max, Math.max(min, Number(picker.value)));
  const counts = Array.from({ length: max - min + 1 }, (_, n) => String(min + n));
  fill(picker, ...counts.map((count) => el("option", {}, count)));
  picker.value = String(kept);
}
