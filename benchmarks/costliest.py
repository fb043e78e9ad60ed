"""The requests to each route that are within the limits and cost a worker most."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import httpx

from api.app import create_app
from api.http.large_requests import OWN_BYTES
from api.settings import Settings
from benchmarks import workload
from schemas import limits
from schemas.common.base import Json
from tests.support.long_match import long_record

DESCRIBED = "?describe=true"
DRAW = {"type": "draw"}
_BYTES_PER_MOVE = 30
_MOST_ROUNDS_IN_A_BATCH = 450


class Request(NamedTuple):
    path: str
    body: object = None
    token: str | None = None


class Stage:
    """The inputs, and the sessions that the requests are about. `client` has an owner key."""

    def __init__(self, client: httpx.Client) -> None:
        self._client = client
        self.record = long_record(200)
        self.chain = workload.chain(limits.CHAIN_MOVES)
        self.small_chain = workload.chain(OWN_BYTES // _BYTES_PER_MOVE)
        self.state = {"state": self.chain["state"]}

    def _create(self, **setup: object) -> Json:
        created: Json = self._client.post("/sessions", json=setup).raise_for_status().json()
        return created | {"path": f"/sessions/{created['id']}"}

    def _post(self, session: Json, route: str, token: str, **body: object) -> None:
        headers = {"Authorization": f"Bearer {token}"}
        self._client.post(session["path"] + route, json=body, headers=headers).raise_for_status()

    @cached_property
    def imported(self) -> Json:
        return self._create(record=self.record)

    @cached_property
    def crowded(self) -> Json:
        """Return a session with two pages of versions, each with five bots' turns or an undo."""
        bots = [{"seat": seat} for seat in range(1, 6)]
        session = self._create(game="rucki-zucki", players=6, bots=bots, undo=True)
        for version in range(0, 2 * limits.EVENT_PAGE, 2):
            self._post(session, "/moves", session["tokens"][0], version=version, move=DRAW)
            self._post(session, "/undo", session["admin_token"], version=version + 1)
        return session

    @cached_property
    def lobby(self) -> Json:
        return self._create(game="24", players=5, seating="invite", start="when_full")

    @cached_property
    def full_list(self) -> str:
        metadata = {
            str(n): "x" * limits.METADATA_VALUE_LENGTH for n in range(limits.METADATA_PAIRS)
        }
        for _ in range(limits.SESSION_PAGE):
            self._create(game="rucki-zucki", players=6, metadata=metadata, tags=["full"])
        return "/sessions?tag=full"

    def batch(self, spoil: Callable[[Json], Json] = dict) -> Request:
        bodies = list(map(spoil, workload.validations()[: limits.BATCH_REQUESTS]))
        return Request("/batch", workload.batches(bodies, len(bodies))[0])

    def bots_batch(self, level: str) -> Request:
        """Return a full batch in which each item has five bots' turns, told to six seats."""
        dealt = self._client.post("/states", json=_SIX).raise_for_status().json()
        body = dealt | {"bots": [bot | {"level": level} for bot in _STRONG], "views": True}
        items = [{"path": "/moves/apply", "body": body}] * limits.BATCH_REQUESTS
        return Request("/batch" + DESCRIBED, {"requests": items})

    def dropping_out(self, items: int) -> Request:
        """Return a batch in whose every item four bots with long names play a whole round of 24."""
        bots = [{"seat": seat} for seat in (0, 2, 3, 4)]
        setup = {"game": "24", "players": 5, "seed": "greed", "options": {"drop_out": True}}
        state = self._client.post("/states", json=setup | {"bots": bots}).json()["state"]
        body = {"state": state, "bots": bots, "move": {"type": "exchange", "cards": []}}
        state = self._client.post("/moves/apply", json=body).raise_for_status().json()["state"]
        names = [f"{seat}" + "🂡" * (limits.NAME_LENGTH - 1) for seat in range(5)]
        body |= {"state": state, "move": {"type": "drop_out"}, "names": names}
        item = {"path": "/moves/apply", "body": body | {"views": True, "explain": True}}
        return Request("/batch" + DESCRIBED, {"requests": [item] * items})

    def against_strong_bots(self, path: str, **more: object) -> Request:
        dealt = self._client.post("/states", json=_SIX).raise_for_status().json()
        return Request(path + DESCRIBED, dealt | {"bots": _STRONG, "views": True, **more})


def _misspelt(body: Json) -> Json:
    stock = [f"R{number}" for number in range(limits.ERRORS)]
    return body | {"state": body["state"] | {"stock": stock}}


def _of(session: Json, route: str, body: object = None, *, seat: int | None = 0) -> Request:
    token = session["admin_token"] if seat is None else session["tokens"][seat]
    return Request(session["path"] + route, body, token)


_STRONG = [{"seat": seat, "level": "strong"} for seat in range(5)]
_SIX = {"game": "rucki-zucki", "players": 6, "seed": "greed"}
_PASSING = {"waive": ["must_lay_or_draw"], "moves": [{"type": "end_turn"}] * limits.CHAIN_MOVES}
_TRICK = [{"seat": seat, "card": f"red-{seat + 1}"} for seat in range(5)]

LARGE: dict[str, Callable[[Stage], list[Request]]] = {
    "POST /batch": lambda s: [
        s.batch(),
        s.batch(_misspelt),
        *map(s.bots_batch, ("steady", "strong")),
        *map(s.dropping_out, (_MOST_ROUNDS_IN_A_BATCH, limits.BATCH_REQUESTS)),
    ],
    "POST /moves/apply": lambda s: [
        Request("/moves/apply" + DESCRIBED, s.chain | {"views": True}),
        Request("/moves/apply" + DESCRIBED, s.small_chain | {"views": True}),
        s.against_strong_bots("/moves/apply"),
    ],
    "POST /records/replay": lambda s: [
        Request("/records/replay" + DESCRIBED, s.record | more)
        for more in ({}, {"views": True, "upto": limits.VIEWED_MOVES})
    ],
    "POST /records/review": lambda s: [
        Request("/records/review" + DESCRIBED, record | {"seat": 0})
        for record in (s.record, workload.ordinary_record())
    ],
    "POST /sessions": lambda s: [
        Request("/sessions", {"record": s.record}),
        Request("/sessions", {"game": "rucki-zucki", "players": 6, "bots": _STRONG}),
    ],
    "GET /sessions/<id>/record": lambda s: [_of(s.imported, "/record")],
    "GET /sessions/<id>/review": lambda s: [_of(s.imported, "/review" + DESCRIBED)],
}
OTHERS: dict[str, Callable[[Stage], list[Request]]] = {
    "POST /moves/validate": lambda s: [Request("/moves/validate", s.chain)],
    "POST /moves/preview": lambda s: [Request("/moves/preview" + DESCRIBED, s.small_chain)],
    "POST /moves/observe": lambda s: [
        Request("/moves/observe" + DESCRIBED, workload.chain(60)),
        Request("/moves/observe" + DESCRIBED, s.state | _PASSING),
    ],
    "POST /states/observe": lambda s: [Request("/states/observe", {"game": "24", "players": 5})],
    "POST /moves/legal": lambda s: [
        Request("/moves/legal?describe=1", s.state | {"explain": True})
    ],
    "POST /moves/rank": lambda s: [Request("/moves/rank" + DESCRIBED, s.state)],
    "POST /moves/suggest": lambda s: [Request("/moves/suggest", s.state | {"level": "strong"})],
    "POST /states": lambda s: [
        Request("/states" + DESCRIBED, _SIX | {"bots": bots, "views": True})
        for bots in (_STRONG, [{"seat": seat} for seat in range(5)])
    ],
    "POST /states/concede": lambda s: [s.against_strong_bots("/states/concede", seat=0)],
    "POST /states/view": lambda s: [Request("/states/view", s.state)],
    "POST /states/picture": lambda s: [Request("/states/picture", s.state)],
    "POST /scores": lambda s: [Request("/scores", s.state)],
    "POST /scores/round": lambda s: [
        Request("/scores/round" + DESCRIBED, {"game": "rucki-zucki", "sums": [0, 9, 9, 9, 9, 9]})
    ],
    "POST /tricks/judge": lambda s: [Request("/tricks/judge", {"trump": "red", "plays": _TRICK})],
    "GET /sessions": lambda s: [Request(s.full_list)],
    "GET /sessions/<id>": lambda s: [_of(s.imported, DESCRIBED)],
    "GET /sessions/<id>/events": lambda s: [_of(s.crowded, "/events" + DESCRIBED)],
    "GET /sessions/<id>/hint": lambda s: [_of(s.crowded, "/hint" + DESCRIBED)],
    "GET /sessions/<id>/stream": lambda s: [
        Request(
            s.crowded["path"] + "/stream?after=0&describe=1", None, s.crowded["spectator_token"]
        )
    ],
    # A retry has to replay the log, which costs more than the first try did.
    "POST /sessions/<id>/moves": lambda s: [
        _of(s.crowded, "/moves" + DESCRIBED, {"version": 14, "move": DRAW})
    ],
    "POST /sessions/<id>/undo": lambda s: [_of(s.crowded, "/undo", {"version": 15}, seat=None)],
    **{
        f"POST /sessions/<id>/{route}": lambda s, route=route: [
            Request(f"{s.lobby['path']}/{route}", {"invite": s.lobby["invites"][0]})
        ]
        for route in ("invitation", "join")
    },
    **{
        f"POST /sessions/<id>/seats/<int:seat>/{route}": lambda s, route=route: [
            _of(s.crowded, f"/seats/0/{route}", {}, seat=None)
        ]
        for route in ("reissue", "forfeit")
    },
    **{
        f"POST /sessions/<id>/{route}": lambda s, route=route, seat=seat: [
            _of(s.imported, f"/{route}{DESCRIBED}", {}, seat=seat)
        ]
        for route, seat in [
            ("return", 0),
            ("resign", 0),
            ("leave", 0),
            ("start", None),
            ("abandon", None),
            ("rematch", None),
        ]
    },
    "DELETE /sessions/<id>": lambda s: [_of(s.imported, "", seat=None)],
}
_PATHS = {
    "/games/<game>": "/games/rucki-zucki",
    "/manual/<path:name>": "/manual/openapi.yaml",
    "/static/manual/<path:filename>": "/static/manual/manual.css",
    "/static/<path:filename>": "/static/site.css",
    "/shared/<path:filename>": "/shared/page.css",
    "/pad/<path:filename>": "/pad/pad.css",
    "/play/<path:filename>": "/play/words.js",
    "/docs/<path:filename>": "/docs/streams.js",
    "/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>": "/docs/swagger-ui-bundle.js",
    **{path: path for path in ("/", "/games", "/openapi.json", "/healthz", "/readyz", "/metrics")},
    **{
        page + end: page + end
        for page in ("/manual", "/pad", "/play", "/docs")
        for end in ("", "/")
    },
}
OTHERS |= {f"GET {rule}": lambda s, path=path: [Request(path)] for rule, path in _PATHS.items()}


def unknown_routes() -> set[str]:
    rules = create_app(Settings(log_level="error")).url_map.iter_rules()
    routes = {
        f"{m} {rule}" for rule in rules for m in (rule.methods or set()) - {"HEAD", "OPTIONS"}
    }
    return routes - LARGE.keys() - OTHERS.keys()
