"""The examples' matches in plain JSON: the lines that each generated client must print too."""

from tests.support.sessions import bearer


def transcript(client):
    for info in client.get("/games").json()["games"]:
        yield f"{info['title']}: {len(info['cards'])} cards"
        setup = {"game": info["game"], "players": 3, "seed": "example"}
        yield from _stateless(client, setup)
        yield from _session(client, setup)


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
