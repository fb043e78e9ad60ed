// Plays both games with the client from docs/clients.md. Usage: node play.js URL
// With OWNER_KEY set, it also runs sessions as a backend does.
import * as schiri from "./schiri-typescript";

const basePath = process.argv[2];
const configuration = new schiri.Configuration({ basePath });

async function playStateless(game: schiri.SetupGameEnum) {
  const moves = new schiri.MovesApi(configuration);
  const legalMoves = async (state: schiri.State) =>
    (await moves.listLegalMoves({ legalRequest: { state } })).moves;
  const setup = { game, players: 3, seed: "example" };
  const states = new schiri.StatesApi(configuration);
  let { state } = await states.createState({ setup });

  let legal = await legalMoves(state);
  const first = legal[0];
  for (const seat of [0, 1, 2]) {
    const verdict = await moves.validateMoves({ validateRequest: { state, move: first, seat } });
    console.log(`seat ${seat}: ${verdict.valid ? "valid" : verdict.violation?.code}`);

    const validateRequest = { state, move: first, seat, names: ["Ada", null, null] };
    const preview = await moves.previewMoves({ validateRequest, describe: true });
    console.log(`preview: ${preview.state ? preview.events[0].text : preview.violation?.message}`);
    if (preview.state) {
      const picture = await states.drawState({ pictureRequest: { state: preview.state } });
      console.log(`picture: ${picture.size} bytes`);
    }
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

async function tables(owner: schiri.SessionsApi, tag: string) {
  const found: schiri.ListedSession[] = [];
  let cursor: string | undefined;
  do {
    const page = await owner.listSessions({ tag, limit: 1, cursor });
    found.push(...page.sessions);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return found;
}

async function runBackend(apiKey: string) {
  const owner = new schiri.SessionsApi(new schiri.Configuration({ basePath, apiKey }));
  const tag = `league:${crypto.randomUUID()}`;
  const common = { game: "twenty-four" as const, players: 2, tags: [tag] };
  const create = {
    sessionSetup: { ...common, seed: "example", names: ["Ada", null], bots: [{ seat: 1 }], undo: true },
    idempotencyKey: crypto.randomUUID(),
  };
  const { id, tokens = [] } = await owner.createSession(create);
  const repeated = await owner.createSession(create);
  console.log("repeated:", repeated.id === id ? "same id" : "another id");

  const lobby = await owner.createSession({
    sessionSetup: { ...common, seating: "invite", start: "when_full", clock: { seconds: 60 } },
  });
  console.log("listed:", ...(await tables(owner, tag)).map((table) => table.status));
  const guest = new schiri.SessionsApi(configuration);
  const invitationRequest = { invite: lobby.invites![1]! };
  const invitation = await guest.getInvitation({ id: lobby.id, invitationRequest });
  console.log(`invitation: seat ${invitation.seat}, ${invitation.clock?.seconds} seconds`);

  const seat = new schiri.SessionsApi(new schiri.Configuration({ basePath, accessToken: tokens[0]! }));
  let version = 0;
  for (let played = 0; played < 4; played++) {
    const session = await seat.getSession({ id });
    const sessionMoves = { version: session.version, move: session.legalMoves[0] };
    ({ version } = await seat.playSessionMoves({ id, sessionMoves }));
  }
  const undone = await owner.undoSessionMoves({ id, undoRequest: { version } });
  console.log(`undo: ${undone.events[0].type} in version ${undone.version}`);
  console.log("resigned:", (await seat.resignSession({ id })).status);

  const record = await owner.getSessionRecord({ id });
  const [winners, byBot] = [record.summary?.winners?.join(", "), record.summary?.byBot?.join(", ")];
  console.log(`record: ${record.moves.length} moves, winners [${winners}], by bot [${byBot}]`);
  const resumed = await owner.createSession({ sessionSetup: { record, tags: [tag] } });
  const { state } = await owner.getSession({ id: resumed.id });
  console.log(`resumed: ${state.phase}, round ${state.round}`);

  for (const table of await tables(owner, tag)) {
    await owner.deleteSession({ id: table.id });
    console.log("deleted:", table.status);
  }
  console.log("left:", (await tables(owner, tag)).length);
}

async function main() {
  for (const info of (await new schiri.GamesApi(configuration).listGames()).games) {
    console.log(`${info.title}: ${info.cards.length} cards`);
    await playStateless(info.game as schiri.SetupGameEnum);
    await playSession(info.game as schiri.SessionSetupGameEnum);
  }
  if (process.env.OWNER_KEY) await runBackend(process.env.OWNER_KEY);
}

main();
