"""A backend finds, creates once and erases its sessions, on SQLite, Redis and a Cluster."""

import contextlib
import time
import uuid

import apsw
import pytest
from redis import Redis

from api.sessions import lists
from api.sessions.stores import Commit, Listing
from api.sessions.stores.redis import RedisStore
from api.sessions.stores.sqlite import FILE_NAME, SqliteStore
from api.sessions.tokens import new_session_id
from schemas import limits
from tests.support import servers
from tests.support.client import Client, in_process, outcome, pointers
from tests.support.sessions import Session, at_once, bearer, messages, seconds_of

SETUP = {"game": "24", "players": 2}


def key(secret):
    return {"X-API-Key": secret}


@pytest.fixture(params=["sqlite", "own_redis", "redis_cluster"])
def redis(request):
    return None if request.param == "sqlite" else request.getfixturevalue(request.param)


@pytest.fixture
def settings(redis, tmp_path):
    name = uuid.uuid4().hex
    return {
        "redis_url": redis and redis.url,
        "data_dir": tmp_path,
        "api_keys": ((name, "plain"),),
        "owner_keys": ((name, "owner"), (name, "next owner"), ("rival", "rival")),
    }


@pytest.fixture
def owner(settings):
    with in_process(**settings) as client:
        client.headers.update(key("owner"))
        client.store = client.app.extensions["schiri.sessions"].store
        yield client


@pytest.fixture(scope="module")
def simple(tmp_path_factory):
    """For what no store has a part in."""
    keys = {"owner_keys": (("club", "owner"),), "session_ttl_max": 10**6}
    with in_process(data_dir=tmp_path_factory.mktemp("simple"), **keys) as client:
        client.headers.update(key("owner"))
        yield client


def pages(client, **query):
    while True:
        page = client.get("/sessions", params=query).raise_for_status().json()
        yield [session["id"] for session in page["sessions"]]
        if page["next_cursor"] is None:
            return
        query["cursor"] = page["next_cursor"]


def listed(client, **query):
    return [session_id for page in pages(client, **query) for session_id in page]


def everything_stored(redis, folder):
    if not redis:
        with contextlib.closing(apsw.Connection(str(folder / FILE_NAME))) as db:
            sessions = ("sessions", "updates", "entries", "notes", "reminders")
            return repr([db.execute(f"SELECT * FROM {session}").fetchall() for session in sessions])
    reads = {"hash": ["HGETALL"], "zset": ["ZRANGE", 0, -1], "string": ["GET"], "none": ["GET"]}
    found = []
    for node in getattr(redis, "nodes", [redis]):
        with Redis("127.0.0.1", node.port, protocol=2) as raw:
            for name in raw.keys() if raw.role()[0] == b"master" else ():
                command, *rest = reads[raw.type(name).decode()]
                found.append((name, raw.execute_command(command, name, *rest)))
    return repr(found)


def test_an_owner_key_is_the_admin_token_of_its_own_sessions_only(owner):
    session = Session.of(owner, owner.post("/sessions", json=SETUP, headers=key("plain")).json())
    as_admin, as_owner = session.seen_by(session.admin), owner.get(session.path).json()
    assert as_owner | {"stream_token": ""} == as_admin | {"stream_token": ""}
    assert outcome(owner.get(session.path, headers=key("plain"))) == (401, "unauthorized")
    for method, route in [("GET", ""), ("GET", "/stream"), ("POST", "/abandon"), ("DELETE", "")]:
        theirs, unknown = (
            owner.request(method, path + route, headers=key("rival"))
            for path in (session.path, f"/sessions/{new_session_id()}")
        )
        assert (theirs.status_code, theirs.json()) == (404, unknown.json())
    move = {"version": 0, "move": {"type": "look"}}
    assert outcome(owner.post(f"{session.path}/moves", json=move)) == (403, "forbidden")
    assert session.post(session.tokens[0], "/moves", **move).status_code == 200
    assert owner.post(f"{session.path}/abandon", headers=key("next owner")).status_code == 200
    rematch = owner.post(f"{session.path}/rematch").json()["id"]
    assert listed(owner) == [rematch, session.id]
    assert owner.delete(f"/sessions/{rematch}").status_code == 204


def test_an_owner_sees_no_hand_and_its_stream_token_only_reads(simple):
    session = Session(simple, seating="invite", undo=True)
    session.tokens = [session.join(seat).json()["token"] for seat in (0, 1)]
    session.draw(0)
    told = [simple.ask(f"{session.path}/undo", version=1), simple.get(session.path).json()]
    stream_token = told[0]["stream_token"]
    with simple.stream("GET", f"{session.path}/stream?after=0&token={stream_token}") as response:
        told.append(next(messages(response)))
    assert {card for answer in told for hand in answer["state"]["hands"] for card in hand} == {"?"}
    assert simple.get(f"{session.path}/events").json()["updates"] == session.updates(
        session.spectator
    )
    assert outcome(simple.get(f"{session.path}/record")) == (409, "match_running")
    assert outcome(simple.post(f"{session.path}/seats/0/reissue")) == (403, "forbidden")
    assert outcome(session.post(stream_token, "/abandon")) == (403, "forbidden")
    assert Session(simple).get(stream_token).status_code == 401


def test_a_damaged_session_hides_no_other_and_its_owner_can_erase_it(owner):
    whole, hurt = Session(owner), Session(owner)
    revision, head = owner.store.load(hurt.id)
    owner.store.commit(hurt.id, revision, Commit(head.replace(b'"hands"', b'"hand"')))
    assert listed(owner) == [whole.id]
    assert owner.delete(hurt.path, headers=key("rival")).status_code == 404
    assert owner.delete(hurt.path).status_code == 204


def test_a_list_tells_how_each_session_stands(simple):
    terms = {"tags": ["standing", 42], "metadata": {"a": "b"}, "clock": {"seconds": 600}}
    session = Session(simple, names=["Ada", None], **terms)
    seen = session.draw(0)
    (found,) = simple.get("/sessions?tag=standing").json()["sessions"]
    assert abs(seconds_of(found.pop("created_at")) - time.time()) < 60
    same = ("id", "status", "version", "deadline", "seats", "expires_at")
    same += ("winners", "losers", "ending")
    assert found == {name: seen[name] for name in same} | {
        "game": "rucki-zucki",
        "turn": 1,
        "scores": [0, 0],
        "tags": ["standing", "42"],
        "metadata": {"a": "b"},
    }
    assert ("tags" in seen, session.seen_by(session.admin)["tags"]) == (False, ["standing", "42"])


def test_lists_filter_and_page_whatever_happens_meanwhile(owner):
    odd = "a {b}:*\u00e4&=%"
    sessions = [Session(owner, game, tags=["all", odd]) for game in ("24", "rucki-zucki") * 3]
    ids, other = [session.id for session in reversed(sessions)], Session(owner, tags=["ALL"])
    owner.post(f"{sessions[0].path}/abandon")
    assert (listed(owner, tag=odd), listed(owner, tag="none")) == (ids, [])
    assert listed(owner) == [other.id, *ids]
    assert listed(owner, tag="all", game="24", limit=1) == ids[1::2]
    assert listed(owner, status="abandoned") == ids[-1:]
    assert list(pages(owner, tag="all", limit=3)) == [ids[:3], ids[3:]]
    assert owner.get("/sessions?tag=all", headers=key("rival")).json()["sessions"] == []

    paging = pages(owner, tag="all", limit=2)
    assert next(paging) == ids[:2]
    Session(owner, tags=["all"])
    sessions[1].draw(0)
    owner.delete(f"/sessions/{ids[1]}")
    assert list(paging) == [ids[2:4], ids[4:]]


def test_a_tag_is_found_however_its_accents_are_encoded(owner, monkeypatch):
    composed, decomposed, mixed = "\u00fc\u00e9", "u\u0308e\u0301", "\u00fce\u0301"
    ids = [Session(owner, tags=[tag]).id for tag in (composed, decomposed, mixed)]
    with monkeypatch.context() as as_version_1_1_did:
        as_version_1_1_did.setattr(lists, "_composed", str)
        ids.append(Session(owner, tags=[decomposed]).id)
    for tag in (composed, decomposed, mixed):
        assert listed(owner, tag=tag, limit=1) == ids[::-1]


def test_entries_of_one_moment_are_neither_skipped_nor_repeated(owner):
    name, ids = uuid.uuid4().hex, [new_session_id() for _ in range(7)]
    for number, session_id in enumerate(ids):
        owner.store.commit(session_id, 0, Commit(b"", {}, 60, listing=Listing([name], number // 5)))
    seen = []
    while page := owner.store.listed([name], seen[-1] if seen else None, 2):
        seen += page
    assert [entry.created for entry in seen] == [1, 1, 0, 0, 0, 0, 0]
    assert {entry.session_id for entry in seen} == set(ids)


def test_a_page_looks_at_a_bounded_number_of_sessions(simple):
    wanted = Session(simple, "24", tags=["many"])
    for _ in range(limits.SESSION_PAGE):
        Session(simple, tags=["many"])
    assert list(pages(simple, tag="many", game="24")) == [[], [wanted.id]]


def test_what_is_deleted_or_has_expired_leaves_no_entry(settings, redis, tmp_path):
    with in_process(**settings, session_ttl=1, session_ttl_max=600) as client:
        client.headers.update(key("owner"))
        store = client.app.extensions["schiri.sessions"].store
        deleted, kept = Session(client, tags=["a"], ttl=600), Session(client, tags=["a"], ttl=600)
        # Its expiry moves on after it was listed.
        prolonged = Session(
            client, tags=["a"], seating="invite", start="when_full", clock={"seconds": 600}
        )
        prolonged.join(0)
        prolonged.post(prolonged.admin, "/start")
        expired = Session(client, tags=["a", "b"])
        client.delete(deleted.path)
        assert deleted.id not in everything_stored(redis, tmp_path)
        servers.eventually(
            lambda: store.sweep() or expired.id not in everything_stored(redis, tmp_path)
        )
        assert listed(client, tag="a") == [prolonged.id, kept.id]


def test_an_entry_whose_session_was_never_written_is_swept(own_redis):
    own_redis.ask("ACL", "SETUSER", "default", "-hset")
    with contextlib.closing(RedisStore(own_redis.url)) as store:
        with pytest.raises(Exception, match="store cannot be used"):
            store.commit(new_session_id(), 0, Commit(b"", {}, 1, listing=Listing(["a"], 1)))
        assert len(store.listed(["a"], None, 9)) == 1
        servers.eventually(lambda: store.sweep() or own_redis.ask("DBSIZE") == 0)


def test_notes_are_swept_from_sqlite(tmp_path):
    with contextlib.closing(SqliteStore(tmp_path)) as store:
        store.note("spent", b"", 0)
        store.sweep()
    assert "spent" not in everything_stored(None, tmp_path)


@pytest.mark.parametrize("headers", [key(""), key("wrong"), bearer("0" * 48) | key("")])
def test_a_list_needs_an_owner_key(simple, headers):
    assert outcome(simple.get("/sessions", headers=headers)) == (401, "api_key_required")


def test_a_plain_key_lists_nothing(owner):
    refused = owner.get("/sessions", headers=key("plain"))
    assert (refused.status_code, "plain API key" in refused.json()["detail"]) == (401, True)


@pytest.mark.parametrize(
    "query",
    [
        "cursor=nonsense",
        f"cursor={'9' * 30}-{'0' * 32}",
        "cursor=null",
        "limit=0",
        "limit=101",
        "status=done",
        "game=skat",
        "tags=a",
        "tag=a&tag=b",
        "tag=",
        "tag=%20",
        "status=waiting&status=running",
        "game=24&game=rucki-zucki",
        "tag=a%00",
        f"tag={'a' * 65}",
    ],
)
def test_a_bad_query_is_refused(simple, query):
    assert outcome(simple.get(f"/sessions?{query}")) == (422, "invalid_request")


@pytest.mark.parametrize(
    ("field", "value", "pointer"),
    [
        ("tags", "user:42", "/tags"),
        ("tags", list("abcdefghijklmnopq"), "/tags"),
        *(("tags", ["a", bad], "/tags/1") for bad in ("", " ", None, "a\n", "a" * 65, ["a"])),
        ("ttl", 59, "/ttl"),
        ("ttl", 10**6 + 1, "/ttl"),
        ("rematch_policy", "never", "/rematch_policy"),
        ("undo", "yes", "/undo"),
    ],
)
def test_bad_terms_are_refused_and_make_nothing(simple, field, value, pointer):
    before = next(pages(simple, limit=1))
    assert pointers(simple.refusal("/sessions", **SETUP, **{field: value})) == [pointer]
    assert next(pages(simple, limit=1)) == before


@pytest.mark.parametrize("ttl", [60, 10**6])
def test_a_session_and_its_rematch_have_their_own_ttl(simple, ttl):
    session = Session(simple, ttl=ttl)
    answers = [session.seen_by(session.admin), session.draw(0)]
    session.post(session.admin, "/abandon")
    answers.append(session.rematch(session.admin).seen_by(session.admin))
    assert all(abs(seconds_of(a["expires_at"]) - time.time() - ttl) < 30 for a in answers)


def once(client, idempotency_key, secret="owner", **body):
    headers = {"Idempotency-Key": idempotency_key} | key(secret)
    return client.post("/sessions", json=SETUP | body, headers=headers)


def test_a_repeated_creation_gets_the_first_answer(owner, redis, tmp_path):
    asked, terms = str(uuid.uuid4()), {"seating": "invite", "metadata": {"a": "1", "b": "2"}}
    assert once(owner, asked, players=6).status_code == 422
    first = once(owner, asked, **terms)
    rewritten = terms | {"metadata": {"b": "2", "a": 1}, "tags": None, "game": "twenty-four"}
    for again in (once(owner, f'"{asked}"', **rewritten), once(owner, asked, "plain", **terms)):
        assert (again.status_code, again.json()) == (201, first.json())
        assert again.headers["Location"] == first.headers["Location"]
    assert outcome(once(owner, asked, **terms, undo=True)) == (422, "idempotency_key_reused")
    assert once(owner, asked, "rival", **terms).json()["id"] != first.json()["id"]
    session = Session.of(owner, first.json())
    assert (listed(owner), session.join(0).status_code) == ([session.id], 200)
    stored = everything_stored(redis, tmp_path)
    assert session.id in stored
    assert [
        s for s in (asked, session.admin, session.spectator, *session.invites) if s in stored
    ] == []
    owner.delete(session.path)
    assert (once(owner, asked, **terms).json(), listed(owner)) == (first.json(), [])


@pytest.mark.parametrize(
    "other",
    [
        {"game": "rucki-zucki"},
        {"players": 4},
        {"seed": "another"},
        {"dealer": 1},
        {"bots": [{"seat": 2}]},
        {"bots": [{"seat": 1, "level": "easy"}]},
        {"options": {"drop_out": True}},
        {"names": ["Ada", None, None]},
    ],
    ids=str,
)
def test_every_part_of_a_set_up_counts_for_an_idempotency_key(simple, other):
    asked, setup = str(uuid.uuid4()), {"players": 3, "seed": "one", "dealer": 0}
    setup["bots"] = [{"seat": 1}]
    assert once(simple, asked, **setup).status_code == 201
    assert outcome(once(simple, asked, **setup | other)) == (422, "idempotency_key_reused")


def test_an_idempotency_key_lasts_for_a_day(own_redis):
    with in_process(redis_url=own_redis.url) as client:
        once(client, str(uuid.uuid4()))
    with Redis.from_url(own_redis.url) as redis:
        hours = {round(redis.ttl(note) / 3600) for note in redis.keys("schiri:note:*")}
    assert hours == {24}


def test_a_refusal_says_that_a_token_has_gone_before_the_owner_key(simple):
    session = Session(simple)
    refused = session.post(session.tokens[0], "/abandon")
    assert outcome(refused) == (403, "forbidden")
    assert "only the token counts" in refused.json()["detail"]


def test_a_retry_finishes_a_creation_that_broke_off(own_redis):
    with in_process(redis_url=own_redis.url, owner_keys=(("club", "owner"),)) as client:
        client.headers.update(key("owner"))
        own_redis.ask("ACL", "SETUSER", "default", "-hset")
        assert (once(client, "k" * 20).status_code, listed(client)) == (503, [])
        own_redis.ask("ACL", "SETUSER", "default", "+hset")
        assert [once(client, "k" * 20).json()["id"]] == listed(client)


@pytest.mark.parametrize("bad", ["", "k" * 19, "k" * 256])
def test_a_bad_idempotency_key_is_refused(simple, bad):
    refused = once(simple, bad)
    assert (refused.status_code, refused.json()["detail"][:15]) == (422, "Idempotency-Key")


def test_eight_creations_at_once_over_two_hosts_make_one_session(redis, tmp_path):
    shared = {
        "SCHIRI_OWNER_KEYS": f"{uuid.uuid4().hex}:{servers.OWNER_KEY}",
        "REDIS_URL": (redis and redis.url) or "",
    }
    with contextlib.ExitStack() as stack:
        hosts = [stack.enter_context(servers.schiri(tmp_path, 1, **shared)) for _ in range(2)]
        clients = [
            stack.enter_context(Client(h.url, headers=key(servers.OWNER_KEY))) for h in hosts
        ] * 4
        made = []
        for asked in (str(uuid.uuid4()) for _ in range(5)):
            answers = at_once(
                *(lambda c=c, k=asked: once(c, k, servers.OWNER_KEY).json() for c in clients)
            )
            assert answers == answers[:1] * 8
            made.insert(0, answers[0]["id"])
        hosts[0].kill()
        assert listed(clients[1]) == made


def test_without_an_api_key_an_idempotency_key_belongs_to_its_address(tmp_path):
    keys = (("192.0.2.1", "named like an address"),)
    with in_process(data_dir=tmp_path, trusted_proxies=1, owner_keys=keys) as client:

        def created(address, secret=""):
            client.headers["X-Forwarded-For"] = address
            return once(client, "create-session-2026-12-31", secret).json()["admin_token"]

        first, again, other = (created(f"192.0.2.{n}") for n in (1, 1, 2))
        keyed, keyed_again = (created(f"192.0.2.{n}", keys[0][1]) for n in (1, 2))
    assert (first, keyed, len({first, other, keyed})) == (again, keyed_again, 3)


@pytest.mark.parametrize(
    ("trusted", "header", "form"),
    [
        (0, "X-Forwarded-For", "192.0.2.{user}:{port}"),
        (0, "X-Forwarded-For", "192.0.2.1, 192.0.2.{user}"),
        (0, "X-Real-IP", "192.0.2.{user}"),
        (0, "Forwarded", 'For="[2001:db8:{user}::1]:{port}";proto=https'),
        (1, "X-Forwarded-For", "192.0.2.{user}, 198.51.100.1:{port}"),
    ],
)
def test_users_behind_a_proxy_that_is_not_trusted_share_no_token(tmp_path, trusted, header, form):
    with in_process(data_dir=tmp_path, trusted_proxies=trusted) as client:

        def created(user, port):
            client.headers[header] = form.format(user=user, port=port)
            return once(client, "create-session-2026-12-31", "").json()["admin_token"]

        assert created(1, 4000) == created(1, 4001) != created(2, 4000)
