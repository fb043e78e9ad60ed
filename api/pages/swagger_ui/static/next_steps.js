// Works out which requests can follow an answer. It knows the routes, and asks them for the rules.

/**
 * @typedef {Record<string, System>} Json
 * @typedef {{label: string, path: string, body: Json}} Step
 * @typedef {{title: string, steps: Step[], picture?: string}} Outlook
 *
 * @typedef {object} Api
 * @property {(path: string, body: Json) => Promise<Response>} post
 * @property {(path: string) => {summary: string, value: Json}[]} examples
 */

const OBSERVE = "/moves/observe";

/**
 * Return the seat's name from the request, or else its number.
 * @type {(asked: Json, seat: number) => string}
 */
const nameOf = ({ names }, seat) => names?.[seat] || `Seat ${seat}`;

/**
 * Fetch a picture of the state as the player to move sees it.
 * @type {(api: Api, asked: Json, state: Json) => Promise<string>}
 */
async function pictureOf(api, { names }, state) {
  return (await api.post("/states/picture", { state, seat: state.turn, names })).text();
}

/**
 * Return a step for each legal move.
 * @type {(api: Api, path: string, kept: Json, state: Json) => Promise<Step[]>}
 */
async function moveSteps(api, path, kept, state) {
  const { moves, labels } = await (await api.post("/moves/legal?describe=true", { state })).json();
  return moves.map((/** @type {Json} */ move, /** @type {number} */ n) => ({
    label: labels[n],
    path,
    body: { move, seat: state.turn, ...kept, state },
  }));
}

/** @type {(api: Api, asked: Json, state: Json) => Promise<Outlook>} */
async function result(api, asked, state) {
  const { winners } = await (await api.post("/scores", { state })).json();
  const names = winners.map((/** @type {number} */ seat) => nameOf(asked, seat));
  return { title: `${new Intl.ListFormat("en").format(names)} won`, steps: [] };
}

/** @type {(api: Api, asked: Json, answer: Json) => Promise<Outlook>} */
async function afterPlay(api, asked, { state }) {
  const { bots, views, explain, names } = asked;
  const [picture, outlook] = await Promise.all([
    pictureOf(api, asked, state),
    state.turn === null
      ? result(api, asked, state)
      : moveSteps(api, "/moves/apply", { bots, views, explain, names }, state).then((steps) => ({
          title: `${nameOf(asked, state.turn)} is to move`,
          steps,
        })),
  ]);
  return { ...outlook, picture };
}

/**
 * Return a step for each of the spec's examples that goes on from this view.
 * @type {(api: Api, asked: Json, state: Json) => Step[]}
 */
function exampleSteps(api, asked, state) {
  /** @type {(one: Json, other: Json) => boolean} */
  const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  return api
    .examples(OBSERVE)
    .filter(({ value }) => isSame(value.state, state) && !isSame(value, asked))
    .map(({ summary, value }) => ({ label: summary, path: OBSERVE, body: value }));
}

/**
 * Return a step that repeats the request and waives the violation, if the route allows that.
 * @type {(api: Api, asked: Json, code: string) => Promise<Step[]>}
 */
function waiverSteps(api, { waive, ...rest }, code) {
  const body = { waive: [...(waive || []), code], ...rest };
  return api.post(OBSERVE, body).then(
    () => [{ label: `Waive ${code}`, path: OBSERVE, body }],
    () => [],
  );
}

/** @type {(api: Api, asked: Json, answer: Json) => Promise<Outlook>} */
async function afterObservation(api, asked, { state: seen, tally, violation }) {
  if (tally) {
    const isWhole = !tally.hands?.flat().includes("?");
    const label = isWhole ? "Score the round" : 'Score the round, once you have replaced each "?"';
    return { title: "The round is over", steps: [{ label, path: "/scores/round", body: tally }] };
  }
  const { names } = asked;
  // A refused move leaves the state as it was sent, so fetch that in the form that Schiri writes.
  const state = seen ?? (await unchanged(api, asked));
  if (state.turn === null) return result(api, asked, state);

  const isKnown = !state.hands[state.turn].includes("?");
  const blank = { move: { type: "", card: "" }, shown: [{ seat: state.turn, cards: [] }] };
  const steps = [
    ...exampleSteps(api, asked, state),
    ...(violation ? await waiverSteps(api, asked, violation.code) : []),
    ...(isKnown ? await moveSteps(api, OBSERVE, { names }, state) : []),
    { label: "Type what you see", path: OBSERVE, body: { ...blank, names, state } },
  ];
  const title = `${nameOf(asked, state.turn)} is to move`;
  return { title, steps, picture: await pictureOf(api, asked, state) };
}

/** @type {(api: Api, asked: Json) => Promise<Json>} */
async function unchanged(api, { state, waive }) {
  const shown = [{ seat: 0, cards: [] }];
  return (await (await api.post(OBSERVE, { state, waive, shown })).json()).state;
}

/**
 * The functions that find the next steps, by the path of the request that was answered.
 * @type {Record<string, typeof afterPlay>}
 */
export const OUTLOOKS = {
  "/states": afterPlay,
  "/moves/apply": afterPlay,
  "/states/concede": afterPlay,
  "/records/replay": afterPlay,
  "/states/observe": afterObservation,
  [OBSERVE]: afterObservation,
};
