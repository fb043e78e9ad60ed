// Plays both games with the client from docs/clients.md. Usage: node play.js URL
import * as schiri from "./schiri-typescript";

const basePath = process.argv[2];
const configuration = new schiri.Configuration({ basePath });

async function playStateless(game: schiri.SetupGameEnum) {
  const moves = new schiri.MovesApi(configuration);
  const legalMoves = async (state: schiri.State) =>
    (await moves.listLegalMoves({ legalRequest: { state } })).moves;
  const setup = { game, players: 3, seed: "example" };
  let { state } = await new schiri.StatesApi(configuration).createState({ setup });

  let legal = await legalMoves(state);
  const first = legal[0];
  for (const seat of [0, 1, 2]) {
    const verdict = await moves.validateMoves({ validateRequest: { state, move: first, seat } });
    console.log(`seat ${seat}: ${verdict.valid ? "valid" : verdict.violation?.code}`);

    const validateRequest = { state, move: first, seat, names: ["Ada", null, null] };
    const preview = await moves.previewMoves({ validateRequest, describe: true });
    console.log(`preview: ${preview.state ? preview.events[0].text : preview.violation?.message}`);
  }

  let played = 0;
  while (legal.length > 0) {
    const move = legal[played++ % legal.length];
    ({ state } = await moves.applyMoves({ applyRequest: { state, move } }));
    legal = await legalMoves(state);
  }
  console.log(`stateless: ${played} moves, scores [${state.scores?.join(", ")}]`);

  try {
    await moves.applyMoves({ applyRequest: { state, move: first } });
  } catch (error) {
    if (!(error instanceof schiri.ResponseError)) throw error;
    const problem = schiri.ProblemFromJSON(await error.response.json());
    console.log(`problem: ${problem.status} ${problem.violation?.code}`);
  }
}

async function playSession(game: schiri.SessionSetupGameEnum) {
  const { id, tokens = [] } = await new schiri.SessionsApi(configuration).createSession({
    sessionSetup: { game, players: 3, seed: "example", bots: [{ seat: 1 }, { seat: 2 }] },
  });
  console.log("seats:", ...tokens.map((token) => (token === null ? "bot" : "human")));

  const seat = new schiri.SessionsApi(new schiri.Configuration({ basePath, accessToken: tokens[0]! }));
  let session = await seat.getSession({ id });
  let played = 0;
  while (session.legalMoves.length > 0) {
    const move = session.legalMoves[played++ % session.legalMoves.length];
    await seat.playSessionMoves({ id, sessionMoves: { version: session.version, move } });
    session = await seat.getSession({ id });
  }
  const scores = session.state.scores?.join(", ");
  console.log(`session: ${session.status} after ${played} moves, scores [${scores}]`);
}

async function main() {
  for (const info of (await new schiri.GamesApi(configuration).listGames()).games) {
    console.log(`${info.title}: ${info.cards.length} cards`);
    await playStateless(info.game as schiri.SetupGameEnum);
    await playSession(info.game as schiri.SessionSetupGameEnum);
  }
}

main();
