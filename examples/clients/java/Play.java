// Plays both games with the client from docs/clients.md. Usage: java Play URL

import java.util.Arrays;
import java.util.List;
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
  }

  static ApiClient client() {
    var client = new ApiClient();
    client.updateBaseUri(url);
    return client;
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

    String bearer = "Bearer " + created.getTokens().get(0);
    var seat = new SessionsApi(client().setRequestInterceptor(r -> r.header("Authorization", bearer)));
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
}
