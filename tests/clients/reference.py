"""The examples' matches in plain JSON: the lines that each generated client must print too."""

import uuid

from tests.support.sessions import bearer


def transcript(client, owner_key):
    for info in client.get("/games").json()["games"]:
        yield f"{info['title']}: {len(info['cards'])} cards"
        setup = {"game": info["game"], "players": 3, "seed": "example"}
        yield from _stateless(client, setup)
        yield from _session(client, setup)
    yield from _backend(client, {"X-API-Key": owner_key})


def _stateless(client, setup):
    def post(path, **body):
        return client.post(path, json=body).json()

    state = post("/states", **setup)["state"]
    first = post("/moves/legal", state=state)["moves"][0]
    for seat in range(3):
        verdict = post("/moves/validate", state=state, move=first, seat=seat)
        yield f"seat {seat}: {'valid' if verdict['valid'] else verdict['violation']['code']}"
        body = {"state": state, "move": first, "seat": seat, "names": ["Ada", None, None]}
        preview = post("/moves/preview?describe=true", **body)
        told = preview["events"][0]["text"] if preview["state"] else preview["violation"]["message"]
        yield f"preview: {told}"
        if preview["state"]:
            picture = client.post("/states/picture", json={"state": preview["state"]})
            yield f"picture: {len(picture.raise_for_status().content)} bytes"
    played = 0
    while legal := post("/moves/legal", state=state)["moves"]:
        state = post("/moves/apply", state=state, move=legal[played % len(legal)])["state"]
        played += 1
    yield f"stateless: {played} moves, scores {state['scores']}"
    problem = post("/moves/apply", state=state, move=first)
    yield f"problem: {problem['status']} {problem['violation']['code']}"


def _session(client, setup):
    created = client.post("/sessions", json=setup | {"bots": [{"seat": 1}, {"seat": 2}]}).json()
    yield "seats: " + " ".join("bot" if token is None else "human" for token in created["tokens"])
    path, headers = f"/sessions/{created['id']}", bearer(created["tokens"][0])
    played = 0
    while legal := (session := client.get(path, headers=headers).json())["legal_moves"]:
        body = {"version": session["version"], "move": legal[played % len(legal)]}
        client.post(f"{path}/moves", json=body, headers=headers).raise_for_status()
        played += 1
    yield f"session: {session['status']} after {played} moves, scores {session['state']['scores']}"


def _tables(client, owner, tag):
    query = {"tag": tag, "limit": 1}
    while True:
        page = client.get("/sessions", params=query, headers=owner).json()
        yield from page["sessions"]
        if page["next_cursor"] is None:
            return
        query["cursor"] = page["next_cursor"]


def _backend(client, owner):
    def get(path, headers):
        return client.get(path, headers=headers).raise_for_status().json()

    def post(path, headers, **body):
        return client.post(path, json=body or None, headers=headers).raise_for_status().json()

    tag, once = f"league:{uuid.uuid4()}", owner | {"Idempotency-Key": str(uuid.uuid4())}
    common = {"game": "twenty-four", "players": 2, "tags": [tag]}
    setup = common | {"seed": "example", "names": ["Ada", None], "bots": [{"seat": 1}]}
    created, repeated = (post("/sessions", once, **setup, undo=True) for _ in range(2))
    yield "repeated: " + ("same id" if repeated["id"] == created["id"] else "another id")

    setup = common | {"seating": "invite", "start": "when_full", "clock": {"seconds": 60}}
    lobby = post("/sessions", owner, **setup)
    yield "listed: " + " ".join(table["status"] for table in _tables(client, owner, tag))
    invitation = post(f"/sessions/{lobby['id']}/invitation", {}, invite=lobby["invites"][1])
    yield f"invitation: seat {invitation['seat']}, {invitation['clock']['seconds']} seconds"

    path, seat = f"/sessions/{created['id']}", bearer(created["tokens"][0])
    for _ in range(4):
        session = get(path, seat)
        body = {"version": session["version"], "move": session["legal_moves"][0]}
        version = post(f"{path}/moves", seat, **body)["version"]
    undone = post(f"{path}/undo", owner, version=version)
    yield f"undo: {undone['events'][0]['type']} in version {undone['version']}"
    yield f"resigned: {post(f'{path}/resign', seat)['status']}"

    record = get(f"{path}/record", owner)
    winners, by_bot = record["summary"]["winners"], record["summary"]["by_bot"]
    yield f"record: {len(record['moves'])} moves, winners {winners}, by bot {by_bot}"
    resumed = post("/sessions", owner, record=record, tags=[tag])
    state = get(f"/sessions/{resumed['id']}", owner)["state"]
    yield f"resumed: {state['phase']}, round {state['round']}"

    for table in _tables(client, owner, tag):
        client.delete(f"/sessions/{table['id']}", headers=owner).raise_for_status()
        yield f"deleted: {table['status']}"
    yield f"left: {len(list(_tables(client, owner, tag)))}"
