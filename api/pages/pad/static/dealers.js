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
