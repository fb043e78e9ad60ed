// Plays both games with the models from docs/clients.md. Usage: dart play.dart URL
// An app would call the generated MovesApi and SessionsApi where this has `call`.

import 'dart:convert';
import 'dart:io';

import 'package:schiri/api.dart';

late final String url;
final http = HttpClient();

Future<Object?> call(String path, {Object? body, String? token}) async {
  final request = await http.openUrl(body == null ? 'GET' : 'POST', Uri.parse(url + path));
  if (token != null) request.headers.set('Authorization', 'Bearer $token');
  if (body != null) {
    final bytes = utf8.encode(jsonEncode(body));
    request
      ..headers.contentType = ContentType.json
      ..contentLength = bytes.length
      ..add(bytes);
  }
  final response = await request.close();
  final answer = jsonDecode(await utf8.decodeStream(response));
  if (response.statusCode >= 400) throw Problem.fromJson(answer)!;
  return answer;
}

Future<List<Move>> legalMoves(State state) async =>
    LegalAnswer.fromJson(await call('/moves/legal', body: LegalRequest(state: state)))!.moves;

Future<State> play(State state, Move move) async {
  final answer = await call('/moves/apply', body: ApplyRequest(state: state, move: move));
  return ApplyAnswer.fromJson(answer)!.state;
}

Future<void> playStateless(SetupGameEnum game) async {
  final setup = Setup(game: game, players: 3, seed: 'example');
  var state = StateAnswer.fromJson(await call('/states', body: setup))!.state;

  var legal = await legalMoves(state);
  final first = legal.first;
  for (final seat in [0, 1, 2]) {
    final request = ValidateRequest(state: state, move: first, seat: seat);
    final verdict = Verdict.fromJson(await call('/moves/validate', body: request))!;
    print('seat $seat: ${verdict.valid ? 'valid' : verdict.violation?.code}');

    request.names = ['Ada', null, null];
    final preview = Preview.fromJson(await call('/moves/preview?describe=true', body: request))!;
    print('preview: ${preview.state == null ? preview.violation?.message : preview.events[0].text}');
  }

  var played = 0;
  while (legal.isNotEmpty) {
    state = await play(state, legal[played++ % legal.length]);
    legal = await legalMoves(state);
  }
  print('stateless: $played moves, scores ${state.scores}');

  try {
    await play(state, first);
  } on Problem catch (problem) {
    print('problem: ${problem.status} ${problem.violation?.code}');
  }
}

Future<void> playSession(SessionSetupGameEnum game) async {
  final bots = [BotSeat(seat: 1), BotSeat(seat: 2)];
  final setup = SessionSetup(game: game, players: 3, seed: 'example', bots: bots);
  final created = CreatedSession.fromJson(await call('/sessions', body: setup))!;
  print('seats: ${created.tokens.map((token) => token == null ? 'bot' : 'human').join(' ')}');

  final path = '/sessions/${created.id}';
  final String token = created.tokens[0];
  var session = Session.fromJson(await call(path, token: token))!;
  var played = 0;
  while (session.legalMoves.isNotEmpty) {
    final move = session.legalMoves[played++ % session.legalMoves.length];
    final request = SessionMoves(version: session.version, move: move);
    SessionAfterMoves.fromJson(await call('$path/moves', body: request, token: token))!;
    session = Session.fromJson(await call(path, token: token))!;
  }
  print('session: ${session.status} after $played moves, scores ${session.state.scores}');
}

Future<void> main(List<String> arguments) async {
  url = arguments[0];
  for (final info in GameList.fromJson(await call('/games'))!.games) {
    print('${info.title}: ${info.cards.length} cards');
    await playStateless(SetupGameEnum.fromJson(info.game)!);
    await playSession(SessionSetupGameEnum.fromJson(info.game)!);
  }
  http.close();
}
