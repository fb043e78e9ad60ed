// Asks the stateless routes about a position.

import { post } from "../shared/api.js";
import { drawPicture } from "./picture.js";
import { isBare, viewOf } from "./turn.js";

/**
 * Return the seat and the names for a request. The names are the ones that players entered, from
 * which the API makes the same display names as in the session.
 * @param {Session} session
 */
const askerOf = ({ seat, seats }) => ({
  seat: seat ?? undefined,
  names: seats.map(({ name }) => name ?? null),
});

/** @type {(moves: Move[], labels: string[]) => Offer[]} */
const offersOf = (moves, labels) => moves.map((move, n) => ({ move, label: labels[n] }));

/**
 * @param {Session} session
 * @param {Pick<Session, "state" | "legal_moves" | "labels"> & Partial<Pick<Schemas["Preview"], "events" | "cards">>} position
 * @returns {Promise<View>}
 */
export async function look(session, { state, legal_moves, labels = [], events = [], cards }) {
  const asker = askerOf(session);
  const lacksVerdicts = legal_moves.length > 0 && !cards;
  const [picture, legal] = await Promise.all([
    drawPicture(state, asker.names),
    lacksVerdicts ? post("/moves/legal", { body: { state, explain: true, ...asker } }) : null,
  ]);
  const offers = offersOf(legal_moves, labels);
  return { state, offers, verdicts: cards ?? legal?.cards ?? [], events, picture };
}

/**
 * Fetch the view of a past turn, of which only the state is known.
 * @type {(session: Session, state: State) => Promise<View>}
 */
export async function lookBack(session, state) {
  const asker = askerOf(session);
  const [picture, { moves, labels = [], cards = [] }] = await Promise.all([
    drawPicture(state, asker.names),
    post("/moves/legal", { query: { describe: true }, body: { state, explain: true, ...asker } }),
  ]);
  return { state, offers: offersOf(moves, labels), verdicts: cards, events: [], picture };
}

/**
 * Ask what the chain would do with one more move.
 * @param {import("./model.js").Table} table
 * @param {Move} move
 */
export const preview = ({ session, turn }, move) =>
  post("/moves/preview", {
    query: { describe: true },
    body: {
      state: turn.views[0].state,
      moves: [...turn.chain, move],
      explain: true,
      ...askerOf(session),
    },
  });

/**
 * Return the offered move that takes from the stock, if there is one.
 * @param {import("./model.js").Table} table
 */
export async function moveFromStock(table) {
  const { state, offers } = viewOf(table.turn);
  for (const move of offers.map((offer) => offer.move).filter(isBare)) {
    const after = (await preview(table, move)).state;
    if (after && after.stock?.length !== state.stock?.length) return move;
  }
  return undefined;
}
