// Works out who dealt each round. A round keeps its dealer when others are removed or inserted.

/**
 * Return the dealer of each round and of the coming one. Offline, the server cannot say who is
 * next.
 * @param {Pad} pad
 */
export function dealersOf({ lineup, rounds, draft }) {
  let dealer = lineup.dealer - 1;
  return [...rounds, draft].map((entry) => {
    dealer = Number(entry.dealer ?? dealer + 1) % lineup.names.length;
    return dealer;
  });
}

/**
 * Return the rounds, each with its dealer written in and moved on by `seatsOn` seats.
 * @type {(pad: Pad, seatsOn?: number) => Entry[]}
 */
export function pinnedRounds(pad, seatsOn = 0) {
  const [dealers, players] = [dealersOf(pad), pad.lineup.names.length];
  return pad.rounds.map((entry, index) => ({
    ...entry,
    dealer: String((dealers[index] + seatsOn + players) % players),
  }));
}

/**
 * Return the pad with a new line-up. Another first dealer shifts every round's dealer alike.
 * @type {(pad: Pad, lineup: Lineup) => Pad}
 */
export const withLineup = (pad, lineup) => ({
  ...pad,
  lineup,
  rounds: pinnedRounds(pad, lineup.dealer - dealersOf(pad)[0]),
  draft: undealt(pad.draft),
});

/**
 * Return the entry without its dealer, who then follows from the round before.
 * @param {Entry} entry
 */
export const undealt = ({ dealer: _, ...entry }) => entry;

/**
 * Return whose turn it is to deal a round, going by the round before it.
 * @type {(pad: Pad, index: number) => number}
 */
export const dueDealer = (pad, index) =>
  index ? (dealersOf(pad)[index - 1] + 1) % pad.lineup.names.length : pad.lineup.dealer;

/**
 * Return the index of the first round whose dealer is out of turn and unconfirmed, or -1.
 * @param {Pad} pad
 */
export function firstOutOfTurn(pad) {
  const dealers = dealersOf(pad);
  return pad.rounds.findIndex(
    (entry, index) => !entry.outOfTurn && dealers[index] !== dueDealer(pad, index),
  );
}

/**
 * Return the pad with each dealer following the last, except where the players confirmed another.
 * @type {(pad: Pad) => Pad}
 */
export const withDealMended = (pad) => ({
  ...pad,
  rounds: pad.rounds.map((entry) => (entry.outOfTurn ? entry : undealt(entry))),
  draft: undealt(pad.draft),
});

/**
 * Return the pad with this round's dealer confirmed, although it was not their turn.
 * @type {(pad: Pad, index: number) => Pad}
 */
export const withDealerConfirmed = (pad, index) => ({
  ...pad,
  rounds: pad.rounds.with(index, { ...pinnedRounds(pad)[index], outOfTurn: "confirmed" }),
});
