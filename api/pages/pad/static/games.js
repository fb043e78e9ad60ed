// What each game's forms ask for. What comes of the answers is the server's business.

/**
 * `variants` are the options that bear on the score.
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
