"""Plays both games with the client from docs/clients.md. Usage: python main.py URL

With OWNER_KEY set, it also runs sessions as a backend does.
"""

import os
import sys
import uuid
from collections.abc import Iterator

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
        if preview.state:
            after = schiri.PictureRequest(state=preview.state)
            print(f"picture: {len(schiri.StatesApi(client).draw_state(after))} bytes")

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


def tables(owner: schiri.SessionsApi, tag: str) -> Iterator[schiri.ListedSession]:
    cursor = None
    while True:
        page = owner.list_sessions(tag=tag, limit=1, cursor=cursor)
        yield from page.sessions
        if (cursor := page.next_cursor) is None:
            return


def run_backend(owner_key: str) -> None:
    configuration = schiri.Configuration(URL, api_key={"apiKey": owner_key})
    owner = schiri.SessionsApi(schiri.ApiClient(configuration))
    tag, once = f"league:{uuid.uuid4()}", str(uuid.uuid4())
    setup = schiri.SessionSetup(game="twenty-four", players=2, seed="example", tags=[tag])
    setup.names, setup.bots, setup.undo = ["Ada", None], [schiri.BotSeat(seat=1)], True
    created = owner.create_session(setup, idempotency_key=once)
    repeated = owner.create_session(setup, idempotency_key=once)
    print("repeated:", "same id" if repeated.id == created.id else "another id")

    setup = schiri.SessionSetup(game="twenty-four", players=2, seating="invite", tags=[tag])
    setup.start, setup.clock = "when_full", schiri.Clock(seconds=60)
    lobby = owner.create_session(setup)
    print("listed:", *(table.status for table in tables(owner, tag)))
    assert lobby.invites
    assert lobby.invites[1]
    guest = schiri.SessionsApi(schiri.ApiClient(schiri.Configuration(URL)))
    invitation = guest.get_invitation(lobby.id, schiri.InvitationRequest(invite=lobby.invites[1]))
    assert invitation.clock
    print(f"invitation: seat {invitation.seat}, {invitation.clock.seconds} seconds")

    assert created.tokens
    configuration = schiri.Configuration(URL, access_token=created.tokens[0])
    seat = schiri.SessionsApi(schiri.ApiClient(configuration))
    version = 0
    for _ in range(4):
        session = seat.get_session(created.id)
        request = schiri.SessionMoves(version=session.version, move=session.legal_moves[0])
        version = seat.play_session_moves(created.id, request).version
    undone = owner.undo_session_moves(created.id, schiri.UndoRequest(version=version))
    print(f"undo: {undone.events[0].type} in version {undone.version}")
    print("resigned:", seat.resign_session(created.id).status)

    record = owner.get_session_record(created.id)
    summary = record.summary
    assert summary
    print(f"record: {len(record.moves)} moves, winners {summary.winners}, by bot {summary.by_bot}")
    replay = schiri.ReplayRequest(
        game=record.game,
        players=record.players,
        seed=record.seed,
        options=record.options,
        dealer=record.dealer,
        moves=record.moves,
        conceded=record.conceded,
        summary=summary,
    )
    resumed = owner.create_session(schiri.SessionSetup(record=replay, tags=[tag]))
    state = owner.get_session(resumed.id).state
    print(f"resumed: {state.phase}, round {state.round}")

    for table in tables(owner, tag):
        owner.delete_session(table.id)
        print("deleted:", table.status)
    print("left:", len(list(tables(owner, tag))))


for info in schiri.GamesApi(schiri.ApiClient(schiri.Configuration(URL))).list_games().games:
    print(f"{info.title}: {len(info.cards)} cards")
    play_stateless(info.game)
    play_session(info.game)
if "OWNER_KEY" in os.environ:
    run_backend(os.environ["OWNER_KEY"])
