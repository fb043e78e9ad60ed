// Tracks a turn's hint, and picks the choices to show. A hint is about the whole turn, so it stays
// while the player builds a chain of moves.

import { isMistake, remainder } from "./marks.js";

const MOST_CHOICES = 3;

/**
 * @typedef {object} Hint The coach's advice. Without choices or a failure, it is still loading.
 * @property {Choice[]} [choices] best first
 * @property {number} [chosen] the one that the player has tapped
 * @property {string} [failure]
 *
 * @typedef {{type: "asked" | "closed"}
 *   | {type: "answered", version: number, choices: Choice[]}
 *   | {type: "failed", failure: string}
 *   | {type: "chosen", chosen: number}} HintStep
 */

/** @type {(turn: import("./turn.js").Turn, step: HintStep) => Hint | undefined} */
export function hintAfter({ hint, version }, step) {
  switch (step.type) {
    case "asked":
      return {};
    case "closed":
      return undefined;
    case "answered":
      // The server may be a version ahead of the stream.
      return hint && step.version === version ? { choices: step.choices } : undefined;
    case "failed":
      return hint && { ...hint, failure: hint.choices ? undefined : step.failure };
    case "chosen":
      return hint && { ...hint, chosen: step.chosen };
  }
}

/**
 * Pick the few choices to show. They include the best, the best that continues the chain, and the
 * first mistake, with which the best one's text compares it.
 * @param {import("./turn.js").Turn} turn
 */
export function adviceOf({ hint, chain }) {
  const { choices = [], chosen = -1 } = hint ?? {};
  const onward = choices.find((choice) => remainder(choice, chain));
  const wanted = new Set([choices[0], onward, choices.find(isMistake), ...choices].filter(Boolean));
  const few = [...wanted].slice(0, MOST_CHOICES);
  const shown = choices.filter((choice) => few.includes(choice));
  return {
    shown,
    chosen: shown.includes(choices[chosen]) ? choices[chosen] : (onward ?? shown[0]),
    mayGoOn: Boolean(onward && !isMistake(onward)),
  };
}
