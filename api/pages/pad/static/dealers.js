// Who has dealt which round. A round keeps its dealer when others are removed or put in.

/** For each round, and for the coming one. @param {Pad} pad */
export function dealersOf({ lineup, rounds, draft }) {
  let dealer = lineup.dealer - 1;
  return [...rounds, draft].map((entry) => {
    dealer = Number(entry.dealer ?? dealer + 1) % lineup.names.length;
    return dealer;
  });
}

/** The rounds, each with its dealer written in. @type {(pad: Pad, seatsOn?: number) => Entry[]} */
export function pinnedRounds(pad, seatsOn = 0) {
  const [dealers, players] = [dealersOf(pad), pad.lineup.names.length];
  return pad.rounds.map((entry, index) => ({
    ...entry,
    dealer: String((dealers[index] + seatsOn + players) % players),
  }));
}

/** With another first dealer, every round's dealer moves along. @type {(pad: Pad, lineup: Lineup) => Pad} */
export const withLineup = (pad, lineup) => ({
  ...pad,
  lineup,
  rounds: pinnedRounds(pad, lineup.dealer - dealersOf(pad)[0]),
  draft: undealt(pad.draft),
});

/** So that its dealer follows from the round before. @param {Entry} entry */
export const undealt = ({ dealer: _, ...entry }) => entry;

/** Whose turn it is to deal a round, going by the one before it. @type {(pad: Pad, index: number) => number} */
export const dueDealer = (pad, index) =>
  index ? (dealersOf(pad)[index - 1] + 1) % pad.lineup.names.length : pad.lineup.dealer;

/** The first round that was dealt out of turn, unless the players have said that it was; or -1. @param {Pad} pad */
export function firstOutOfTurn(pad) {
  const dealers = dealersOf(pad);
  return pad.rounds.findIndex(
    (entry, index) => !entry.outOfTurn && dealers[index] !== dueDealer(pad, index),
  );
}

/** The deal goes round, but for the rounds in which the players have said that it did not. @type {(pad: Pad) => Pad} */
export const withDealMended = (pad) => ({
  ...pad,
  rounds: pad.rounds.map((entry) => (entry.outOfTurn ? entry : undealt(entry))),
  draft: undealt(pad.draft),
});

/** The players say that this round was dealt as it is written. @type {(pad: Pad, index: number) => Pad} */
export const withDealerConfirmed = (pad, index) => ({
  ...pad,
  rounds: pad.rounds.with(index, { ...pinnedRounds(pad)[index], outOfTurn: "confirmed" }),
});
