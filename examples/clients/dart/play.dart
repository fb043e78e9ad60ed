// Plays both games with the models from docs/clients.md. Usage: dart play.dart URL
// With OWNER_KEY set, it also runs sessions as a backend does.
// An app would use the generated MovesApi and SessionsApi in place of this file's `call`.

import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'package:schiri/api.dart';

late final String url;
final http = HttpClient();

Future<Object?> call(
  String path, {
  Object? body,
  String? token,
  Map<String, String> headers = const {},
  String? method,
}) async {
  method ??= body == null ? 'GET' : 'POST';
  final request = await http.openUrl(method, Uri.parse(url + path));
  headers.forEach(request.headers.set);
  if (token != null) request.headers.set('Authorization', 'Bearer $token');
  if (body != null) {
    final bytes = utf8.encode(jsonEncode(body));
    request
      ..headers.contentType = ContentType.json
      ..contentLength = bytes.length
      ..add(bytes);
  }
  final response = await request.close();
  final text = await utf8.decodeStream(response);
  final isJson = response.headers.contentType?.subType.endsWith('json') ?? false;
  final answer = isJson ? jsonDecode(text) : text;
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
    if (preview.state case final after?) {
      final picture = await call('/states/picture', body: PictureRequest(state: after));
      print('picture: ${utf8.encode(picture as String).length} bytes');
    }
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

String randomText() => base64Url.encode(List.generate(18, (_) => Random.secure().nextInt(256)));

Stream<ListedSession> tables(Map<String, String> owner, String tag) async* {
  String? cursor;
  do {
    final query = Uri(queryParameters: {'tag': tag, 'limit': '1', if (cursor != null) 'cursor': cursor});
    final page = SessionPage.fromJson(await call('/sessions$query', headers: owner))!;
    yield* Stream.fromIterable(page.sessions);
    cursor = page.nextCursor;
  } while (cursor != null);
}

Future<CreatedSession> create(SessionSetup setup, Map<String, String> headers) async =>
    CreatedSession.fromJson(await call('/sessions', body: setup, headers: headers))!;

Future<void> runBackend(String ownerKey) async {
  final owner = {'X-API-Key': ownerKey};
  final tag = 'league:${randomText()}';
  final once = {...owner, 'Idempotency-Key': randomText()};
  const game = SessionSetupGameEnum.twentyFour;
  final setup = SessionSetup(game: game, players: 2, seed: 'example', tags: [tag], undo: true)
    ..names = ['Ada', null]
    ..bots = [BotSeat(seat: 1)];
  final created = await create(setup, once);
  final repeated = await create(setup, once);
  print('repeated: ${repeated.id == created.id ? 'same id' : 'another id'}');

  final byInvite = SessionSetup(game: game, players: 2, tags: [tag], clock: Clock(seconds: 60))
    ..seating = SessionSetupSeatingEnum.invite
    ..start = SessionSetupStartEnum.whenFull;
  final lobby = await create(byInvite, owner);
  print('listed: ${await tables(owner, tag).map((table) => table.status).join(' ')}');
  final invite = InvitationRequest(invite: lobby.invites[1]);
  final invitation = Invitation.fromJson(await call('/sessions/${lobby.id}/invitation', body: invite))!;
  print('invitation: seat ${invitation.seat}, ${invitation.clock?.seconds} seconds');

  final path = '/sessions/${created.id}';
  final String token = created.tokens[0];
  var version = 0;
  for (var played = 0; played < 4; played++) {
    final session = Session.fromJson(await call(path, token: token))!;
    final request = SessionMoves(version: session.version, move: session.legalMoves[0]);
    version = SessionAfterMoves.fromJson(await call('$path/moves', body: request, token: token))!.version;
  }
  final undo = UndoRequest(version: version);
  final undone = SessionAfterMoves.fromJson(await call('$path/undo', body: undo, headers: owner))!;
  print('undo: ${undone.events[0].type} in version ${undone.version}');
  final resigned = Session.fromJson(await call('$path/resign', token: token, method: 'POST'))!;
  print('resigned: ${resigned.status}');

  final record = Record.fromJson(await call('$path/record', headers: owner))!;
  final summary = record.summary!;
  print('record: ${record.moves.length} moves, winners ${summary.winners}, by bot ${summary.byBot}');
  final replay = ReplayRequest.fromJson(jsonDecode(jsonEncode(record)));
  final resumed = await create(SessionSetup(record: replay, tags: [tag]), owner);
  final state = Session.fromJson(await call('/sessions/${resumed.id}', headers: owner))!.state;
  print('resumed: ${state.phase}, round ${state.round}');

  await for (final table in tables(owner, tag)) {
    await call('/sessions/${table.id}', headers: owner, method: 'DELETE');
    print('deleted: ${table.status}');
  }
  print('left: ${await tables(owner, tag).length}');
}

Future<void> main(List<String> arguments) async {
  url = arguments[0];
  for (final info in GameList.fromJson(await call('/games'))!.games) {
    print('${info.title}: ${info.cards.length} cards');
    await playStateless(SetupGameEnum.fromJson(info.game)!);
    await playSession(SessionSetupGameEnum.fromJson(info.game)!);
  }
  final ownerKey = Platform.environment['OWNER_KEY'];
  if (ownerKey != null) await runBackend(ownerKey);
  http.close();
}
