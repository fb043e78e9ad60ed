// Plays both games with the .NET client from docs/clients.md. Usage: dotnet run URL
// With OWNER_KEY set, it also runs sessions as a backend does.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Net.Http;
using System.Threading.Tasks;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;
using Schiri.Api;
using Schiri.Client;
using Schiri.Model;

string url = args[0];
using var http = new HttpClient();

foreach (GameInfo info in (await new GamesApi(http, url).ListGamesAsync("en")).Games)
{
    Console.WriteLine($"{info.Title}: {info.Cards.Count} cards");
    await PlayStateless(info.Game);
    await PlaySession(info.Game);
}
if (Environment.GetEnvironmentVariable("OWNER_KEY") is string key) await RunBackend(key);

// Convert a value by way of its JSON. Each model has its own enums and class, even for equal JSON.
static T As<T>(object value) => JToken.FromObject(value).ToObject<T>();

static string Listed(IEnumerable<int> numbers) => $"[{string.Join(", ", numbers)}]";

SessionsApi SessionsFor(string token) =>
    new(http, new Configuration { BasePath = url, AccessToken = token });

async Task PlayStateless(string game)
{
    var moves = new MovesApi(http, url);
    var setup = new Setup(game: As<Setup.GameEnum>(game), players: 3, seed: "example");
    State state = (await new StatesApi(http, url).CreateStateAsync(setup)).State;

    async Task<List<Move>> LegalMoves() =>
        (await moves.ListLegalMovesAsync(new LegalRequest(state: state))).Moves;
    async Task<State> Apply(Move move) =>
        (await moves.ApplyMovesAsync(new ApplyRequest(state: state, move: move))).State;

    List<Move> legal = await LegalMoves();
    Move first = legal[0];
    for (int seat = 0; seat < 3; seat++)
    {
        var body = new ValidateRequest(state: state, move: first, seat: seat);
        Verdict verdict = await moves.ValidateMovesAsync(body);
        Console.WriteLine($"seat {seat}: {(verdict.Valid ? "valid" : verdict.Violation.Code)}");

        body.Names = ["Ada", null, null];
        Preview preview = await moves.PreviewMovesAsync(body, describe: true);
        string told = preview.State is null ? preview.Violation.Message : preview.Events[0].Text;
        Console.WriteLine($"preview: {told}");
        if (preview.State is not null)
        {
            var picture = await new StatesApi(http, url).DrawStateAsync(new PictureRequest(state: preview.State));
            Console.WriteLine($"picture: {picture.Content.Length} bytes");
        }
    }

    int played = 0;
    while (legal.Count > 0)
    {
        state = await Apply(legal[played++ % legal.Count]);
        legal = await LegalMoves();
    }
    Console.WriteLine($"stateless: {played} moves, scores {Listed(state.Scores)}");

    try
    {
        await Apply(first);
    }
    catch (ApiException error)
    {
        var problem = JsonConvert.DeserializeObject<Problem>((string)error.ErrorContent);
        Console.WriteLine($"problem: {problem.Status} {problem.Violation.Code}");
    }
}

async Task PlaySession(string game)
{
    var setup = new SessionSetup(game: As<SessionSetup.GameEnum>(game), players: 3, seed: "example")
    {
        Bots = [new BotSeat(seat: 1), new BotSeat(seat: 2)],
    };
    CreatedSession created = await new SessionsApi(http, url).CreateSessionAsync(setup);
    var seats = created.Tokens.Select(token => token is null ? "bot" : "human");
    Console.WriteLine($"seats: {string.Join(" ", seats)}");

    SessionsApi seat = SessionsFor(created.Tokens[0]);
    Session session = await seat.GetSessionAsync(created.Id);
    int played = 0;
    while (session.LegalMoves.Count > 0)
    {
        Move move = session.LegalMoves[played++ % session.LegalMoves.Count];
        var body = new SessionMoves(varVersion: session.VarVersion, move: move);
        await seat.PlaySessionMovesAsync(created.Id, body);
        session = await seat.GetSessionAsync(created.Id);
    }
    Console.WriteLine(
        $"session: {session.Status} after {played} moves, scores {Listed(session.State.Scores)}");
}

static async Task<List<ListedSession>> Tables(SessionsApi owner, string tag)
{
    var found = new List<ListedSession>();
    string cursor = null;
    do
    {
        SessionPage page = await owner.ListSessionsAsync(tag: tag, limit: 1, cursor: cursor);
        found.AddRange(page.Sessions);
        cursor = page.NextCursor;
    } while (cursor is not null);
    return found;
}

async Task RunBackend(string ownerKey)
{
    var withKey = new Configuration { BasePath = url, ApiKey = { ["X-API-Key"] = ownerKey } };
    var owner = new SessionsApi(http, withKey);
    string tag = $"league:{Guid.NewGuid()}", once = Guid.NewGuid().ToString();
    var game = SessionSetup.GameEnum.TwentyFour;
    var setup = new SessionSetup(game: game, players: 2, seed: "example", tags: [tag], undo: true)
    {
        Names = ["Ada", null],
        Bots = [new BotSeat(seat: 1)],
    };
    CreatedSession created = await owner.CreateSessionAsync(setup, idempotencyKey: once);
    CreatedSession repeated = await owner.CreateSessionAsync(setup, idempotencyKey: once);
    string id = created.Id;
    Console.WriteLine($"repeated: {(repeated.Id == id ? "same id" : "another id")}");

    setup = new SessionSetup(game: game, players: 2, tags: [tag], clock: new Clock(seconds: 60))
    {
        Seating = SessionSetup.SeatingEnum.Invite,
        Start = SessionSetup.StartEnum.WhenFull,
    };
    CreatedSession lobby = await owner.CreateSessionAsync(setup);
    var statuses = (await Tables(owner, tag)).Select(table => table.Status);
    Console.WriteLine($"listed: {string.Join(" ", statuses)}");
    var invite = new InvitationRequest(invite: lobby.Invites[1]);
    Invitation invitation = await new SessionsApi(http, url).GetInvitationAsync(lobby.Id, invite);
    Console.WriteLine($"invitation: seat {invitation.Seat}, {invitation.Clock.Seconds} seconds");

    SessionsApi seat = SessionsFor(created.Tokens[0]);
    int version = 0;
    for (int played = 0; played < 4; played++)
    {
        Session session = await seat.GetSessionAsync(id);
        var body = new SessionMoves(varVersion: session.VarVersion, move: session.LegalMoves[0]);
        version = (await seat.PlaySessionMovesAsync(id, body)).VarVersion;
    }
    var undone = await owner.UndoSessionMovesAsync(id, new UndoRequest(varVersion: version));
    Console.WriteLine($"undo: {undone.Events[0].Type} in version {undone.VarVersion}");
    Console.WriteLine($"resigned: {(await seat.ResignSessionAsync(id)).Status}");

    Record record = await owner.GetSessionRecordAsync(id);
    string winners = Listed(record.Summary.Winners), byBot = Listed(record.Summary.ByBot);
    Console.WriteLine($"record: {record.Moves.Count} moves, winners {winners}, by bot {byBot}");
    setup = new SessionSetup(record: As<ReplayRequest>(record), tags: [tag]);
    CreatedSession resumed = await owner.CreateSessionAsync(setup);
    State state = (await owner.GetSessionAsync(resumed.Id)).State;
    Console.WriteLine($"resumed: {As<string>(state.Phase)}, round {state.Round}");

    foreach (ListedSession table in await Tables(owner, tag))
    {
        await owner.DeleteSessionAsync(table.Id);
        Console.WriteLine($"deleted: {table.Status}");
    }
    Console.WriteLine($"left: {(await Tables(owner, tag)).Count}");
}
