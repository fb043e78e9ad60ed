// Says what each game's forms ask for. The server does the scoring.

/**
 * The games that the pad offers. `variants` are the options that affect the score.
 * @type {Record<Lineup["game"], {hasTricks: boolean, variants: string[]}>}
 */
export const GAMES = {
  "rucki-zucki": { hasTricks: false, variants: ["rounds", "points_limit"] },
  "twenty-four": {
    hasTricks: true,
    variants: [
      "drop_out",
      "no_drop_out_at_12",
      "blind_from_25",
      "caller_penalty_doubled",
      "max_rounds",
      "starting_points",
      "losing_points",
    ],
  },
};

/**
 * What each card of Rucki Zucki counts. The pad needs this to pick and add up cards offline.
 * @type {Record<string, number>}
 */
export const CARD_POINTS = {
  ...Object.fromEntries(Array.from({ length: 46 }, (_, n) => [n + 1, n + 1])),
  joker: 100,
};
