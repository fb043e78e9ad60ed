// Plays both games with the client from docs/clients.md. Usage: java Play URL
// With OWNER_KEY set, it also runs sessions as a backend does.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.api.MovesApi.*;
import org.openapitools.client.api.SessionsApi.*;
import org.openapitools.client.api.StatesApi.*;
import org.openapitools.client.model.*;

public class Play {
  static String url;

  public static void main(String[] arguments) throws Exception {
    url = arguments[0];
    var inEnglish = GamesApi.APIListGamesRequest.newBuilder().acceptLanguage("en").build();
    for (GameInfo info : new GamesApi(client()).listGames(inEnglish).getGames()) {
      System.out.println(info.getTitle() + ": " + info.getCards().size() + " cards");
      playStateless(info.getGame());
      playSession(info.getGame());
    }
    String ownerKey = System.getenv("OWNER_KEY");
    if (ownerKey != null) runBackend(ownerKey);
  }

  static ApiClient client() {
    var client = new ApiClient();
    client.updateBaseUri(url);
    return client;
  }

  static SessionsApi sessionsWith(String header, String value) {
    return new SessionsApi(client().setRequestInterceptor(request -> request.header(header, value)));
  }

  static void playStateless(String game) throws Exception {
    var moves = new MovesApi(client());
    var setup = new Setup().game(Setup.GameEnum.fromValue(game)).players(3).seed("example");
    var create = APICreateStateRequest.newBuilder().setup(setup).build();
    State state = new StatesApi(client()).createState(create).getState();

    List<Move> legal = legalMoves(moves, state);
    Move first = legal.get(0);
    for (int seat = 0; seat < 3; seat++) {
      var body = new ValidateRequest().state(state).move(first).seat(seat);
      Verdict verdict =
          moves.validateMoves(APIValidateMovesRequest.newBuilder().validateRequest(body).build());
      String outcome = verdict.getValid() ? "valid" : verdict.getViolation().getCode();
      System.out.println("seat " + seat + ": " + outcome);

      body.names(Arrays.asList("Ada", null, null));
      var request = APIPreviewMovesRequest.newBuilder().validateRequest(body).describe(true);
      Preview preview = moves.previewMoves(request.build());
      String told =
          preview.getState() == null
              ? preview.getViolation().getMessage()
              : preview.getEvents().get(0).getText();
      System.out.println("preview: " + told);
      if (preview.getState() != null) {
        var after = new PictureRequest().state(preview.getState());
        var draw = APIDrawStateRequest.newBuilder().pictureRequest(after).build();
        System.out.println("picture: " + new StatesApi(client()).drawState(draw).length() + " bytes");
      }
    }

    int played = 0;
    while (!legal.isEmpty()) {
      state = apply(moves, state, legal.get(played++ % legal.size()));
      legal = legalMoves(moves, state);
    }
    System.out.println("stateless: " + played + " moves, scores " + state.getScores());

    try {
      apply(moves, state, first);
    } catch (ApiException error) {
      var problem = client().getObjectMapper().readValue(error.getResponseBody(), Problem.class);
      System.out.println("problem: " + problem.getStatus() + " " + problem.getViolation().getCode());
    }
  }

  static List<Move> legalMoves(MovesApi moves, State state) throws ApiException {
    var request = APIListLegalMovesRequest.newBuilder().legalRequest(new LegalRequest().state(state));
    return moves.listLegalMoves(request.build()).getMoves();
  }

  static State apply(MovesApi moves, State state, Move move) throws ApiException {
    var body = new ApplyRequest().state(state).move(move);
    return moves.applyMoves(APIApplyMovesRequest.newBuilder().applyRequest(body).build()).getState();
  }

  static void playSession(String game) throws ApiException {
    var setup = new SessionSetup().game(SessionSetup.GameEnum.fromValue(game)).players(3);
    setup.seed("example").bots(List.of(new BotSeat().seat(1), new BotSeat().seat(2)));
    var create = APICreateSessionRequest.newBuilder().sessionSetup(setup).build();
    CreatedSession created = new SessionsApi(client()).createSession(create);
    System.out.print("seats:");
    created.getTokens().forEach(token -> System.out.print(token == null ? " bot" : " human"));
    System.out.println();

    var seat = sessionsWith("Authorization", "Bearer " + created.getTokens().get(0));
    var read = APIGetSessionRequest.newBuilder().id(created.getId()).build();
    Session session = seat.getSession(read);
    int played = 0;
    while (!session.getLegalMoves().isEmpty()) {
      Move move = session.getLegalMoves().get(played++ % session.getLegalMoves().size());
      var body = new SessionMoves().version(session.getVersion()).move(move);
      seat.playSessionMoves(
          APIPlaySessionMovesRequest.newBuilder().id(created.getId()).sessionMoves(body).build());
      session = seat.getSession(read);
    }
    System.out.printf(
        "session: %s after %d moves, scores %s%n",
        session.getStatus(), played, session.getState().getScores());
  }

  static List<ListedSession> tables(SessionsApi owner, String tag) throws ApiException {
    var found = new ArrayList<ListedSession>();
    String cursor = null;
    do {
      var request = APIListSessionsRequest.newBuilder().tag(tag).limit(1).cursor(cursor);
      SessionPage page = owner.listSessions(request.build());
      found.addAll(page.getSessions());
      cursor = page.getNextCursor();
    } while (cursor != null);
    return found;
  }

  static CreatedSession create(SessionsApi owner, SessionSetup setup, String once) throws ApiException {
    var request = APICreateSessionRequest.newBuilder().sessionSetup(setup).idempotencyKey(once);
    return owner.createSession(request.build());
  }

  static void runBackend(String ownerKey) throws ApiException {
    var owner = sessionsWith("X-API-Key", ownerKey);
    String tag = "league:" + UUID.randomUUID(), once = UUID.randomUUID().toString();
    var game = SessionSetup.GameEnum.TWENTY_FOUR;
    var setup = new SessionSetup().game(game).players(2).seed("example").addTagsItem(tag);
    setup.names(Arrays.asList("Ada", null)).addBotsItem(new BotSeat().seat(1)).undo(true);
    CreatedSession created = create(owner, setup, once);
    String id = created.getId(), repeated = create(owner, setup, once).getId();
    System.out.println("repeated: " + (repeated.equals(id) ? "same id" : "another id"));

    setup = new SessionSetup().game(game).players(2).addTagsItem(tag).clock(new Clock().seconds(60));
    setup.seating(SessionSetup.SeatingEnum.INVITE).start(SessionSetup.StartEnum.WHEN_FULL);
    CreatedSession lobby = create(owner, setup, null);
    System.out.print("listed:");
    tables(owner, tag).forEach(table -> System.out.print(" " + table.getStatus()));
    System.out.println();
    var invite = new InvitationRequest().invite(lobby.getInvites().get(1));
    var look = APIGetInvitationRequest.newBuilder().id(lobby.getId()).invitationRequest(invite);
    Invitation invitation = new SessionsApi(client()).getInvitation(look.build());
    System.out.printf(
        "invitation: seat %d, %d seconds%n", invitation.getSeat(), invitation.getClock().getSeconds());

    var seat = sessionsWith("Authorization", "Bearer " + created.getTokens().get(0));
    int version = 0;
    for (int played = 0; played < 4; played++) {
      Session session = seat.getSession(APIGetSessionRequest.newBuilder().id(id).build());
      var body = new SessionMoves().version(session.getVersion()).move(session.getLegalMoves().get(0));
      var request = APIPlaySessionMovesRequest.newBuilder().id(id).sessionMoves(body);
      version = seat.playSessionMoves(request.build()).getVersion();
    }
    var undo = APIUndoSessionMovesRequest.newBuilder().undoRequest(new UndoRequest().version(version));
    SessionAfterMoves undone = owner.undoSessionMoves(undo.id(id).build());
    System.out.printf(
        "undo: %s in version %d%n", undone.getEvents().get(0).getType(), undone.getVersion());
    var resigned = seat.resignSession(APIResignSessionRequest.newBuilder().id(id).build());
    System.out.println("resigned: " + resigned.getStatus());

    // `var`, because java.lang has a Record too.
    var record = owner.getSessionRecord(APIGetSessionRecordRequest.newBuilder().id(id).build());
    RecordSummary summary = record.getSummary();
    System.out.printf(
        "record: %d moves, winners %s, by bot %s%n",
        record.getMoves().size(), summary.getWinners(), summary.getByBot());
    var replay = client().getObjectMapper().convertValue(record, ReplayRequest.class);
    String resumed = create(owner, new SessionSetup().record(replay).addTagsItem(tag), null).getId();
    State state = owner.getSession(APIGetSessionRequest.newBuilder().id(resumed).build()).getState();
    System.out.println("resumed: " + state.getPhase() + ", round " + state.getRound());

    for (ListedSession table : tables(owner, tag)) {
      owner.deleteSession(APIDeleteSessionRequest.newBuilder().id(table.getId()).build());
      System.out.println("deleted: " + table.getStatus());
    }
    System.out.println("left: " + tables(owner, tag).size());
  }
}
