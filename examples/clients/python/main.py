"""Plays both games with the client from docs/clients.md. Usage: python main.py URL"""

import sys

import schiri_client as schiri

URL = sys.argv[1]


def play_stateless(game: str) -> None:
    client = schiri.ApiClient(schiri.Configuration(URL))
    moves = schiri.MovesApi(client)
    setup = schiri.Setup(game=game, players=3, seed="example")
    state = schiri.StatesApi(client).create_state(setup).state

    legal = moves.list_legal_moves(schiri.LegalRequest(state=state)).moves
    first = legal[0]
    for seat in range(3):
        request = schiri.ValidateRequest(state=state, move=first, seat=seat)
        verdict = moves.validate_moves(request)
        print(f"seat {seat}:", verdict.violation.code if verdict.violation else "valid")

        request.names = ["Ada", None, None]
        preview = moves.preview_moves(request, describe=True)
        refusal = preview.violation and preview.violation.message
        print("preview:", preview.events[0].text if preview.state else refusal)

    played = 0
    while legal:
        move = legal[played % len(legal)]
        state = moves.apply_moves(schiri.ApplyRequest(state=state, move=move)).state
        legal = moves.list_legal_moves(schiri.LegalRequest(state=state)).moves
        played += 1
    print(f"stateless: {played} moves, scores {state.scores}")

    try:
        moves.apply_moves(schiri.ApplyRequest(state=state, move=first))
    except schiri.ApiException as error:
        problem = error.data
        assert isinstance(problem, schiri.Problem)
        print("problem:", problem.status, problem.violation and problem.violation.code)


def play_session(game: str) -> None:
    configuration = schiri.Configuration(URL)
    sessions = schiri.SessionsApi(schiri.ApiClient(configuration))
    bots = [schiri.BotSeat(seat=1), schiri.BotSeat(seat=2)]
    setup = schiri.SessionSetup(game=game, players=3, seed="example", bots=bots)
    created = sessions.create_session(setup)
    assert created.tokens
    print("seats:", *("bot" if token is None else "human" for token in created.tokens))

    configuration.access_token = created.tokens[0]
    played = 0
    while (session := sessions.get_session(created.id)).legal_moves:
        move = session.legal_moves[played % len(session.legal_moves)]
        request = schiri.SessionMoves(version=session.version, move=move)
        sessions.play_session_moves(created.id, request)
        played += 1
    print(f"session: {session.status} after {played} moves, scores {session.state.scores}")


for info in schiri.GamesApi(schiri.ApiClient(schiri.Configuration(URL))).list_games().games:
    print(f"{info.title}: {len(info.cards)} cards")
    play_stateless(info.game)
    play_session(info.game)
