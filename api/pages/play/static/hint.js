// A turn's hint, from asking to the choices that are worth showing. It is about the whole turn, and
// so stays while a chain is built.

import { isMistake, remainder } from "./marks.js";

const MOST_CHOICES = 3;

/**
 * @typedef {object} Hint With neither choices nor a failure, it is on its way.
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
 * The best few. Among them are the first mistake, with which the best one's text compares it, and
 * the best way to go on from the chain.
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
