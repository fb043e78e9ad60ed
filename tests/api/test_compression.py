"""Long answers are compressed unless they hold a token, and fixed ones are not sent twice."""

import gzip
import json
import os
import zlib

import pytest

from api.pages import play
from tests.support.client import in_process, outcome
from tests.support.sessions import Session

FIXED = [
    "/openapi.json",
    "/games",
    "/games/24",
    "/docs/swagger-ui-bundle.js",
    "/manual/errors",
    "/manual/openapi.yaml",
    "/play/words.js",
]
DEAL = {"game": "24", "players": 5, "seed": "a", "views": True}


def accepting(encodings):
    return {"Accept-Encoding": encodings}


@pytest.mark.parametrize("path", FIXED)
def test_a_fixed_answer_is_compressed_and_not_sent_twice(remote, path):
    plain = remote.get(path, headers=accepting("identity"))
    small = remote.get(path, headers=accepting("br, gzip"))
    assert (small.content, small.headers["Content-Encoding"]) == (plain.content, "gzip")
    assert 2 * small.num_bytes_downloaded < plain.num_bytes_downloaded == len(plain.content)
    for response in (plain, small):
        headers = {**response.request.headers, "If-None-Match": response.headers["ETag"]}
        unchanged = remote.get(path, headers=headers)
        assert (unchanged.status_code, unchanged.headers["Vary"]) == (304, response.headers["Vary"])
        assert "Accept-Encoding" in response.headers["Vary"]


def test_a_fixed_answer_is_compressed_only_once(tmp_path, monkeypatch):
    begun, begin = [], zlib.compressobj
    monkeypatch.setattr(zlib, "compressobj", lambda *a, **k: begun.append(1) or begin(*a, **k))
    with in_process(data_dir=tmp_path) as client:
        for encodings in ("gzip", "deflate", "deflate, gzip", "*"):
            client.get("/docs/swagger-ui-bundle.js", headers=accepting(encodings))
    assert len(begun) == 1


@pytest.mark.parametrize(
    ("encodings", "is_compressed"),
    [
        *((each, True) for each in ("gzip", "GZIP", "*", "br;q=1.0, gzip; q=0.5", "deflate,gzip")),
        *((each, False) for each in ("", "identity", "deflate", "br", "gzip;q=0", "*, gzip;q=0.0")),
        ("*;q=0", False),
        ("gzip;q=much", False),
    ],
)
def test_only_a_client_that_accepts_gzip_gets_it(remote, encodings, is_compressed):
    response = remote.post("/states", json=DEAL, headers=accepting(encodings))
    assert response.headers.get("Content-Encoding") == ("gzip" if is_compressed else None)
    assert int(response.headers["Content-Length"]) == response.num_bytes_downloaded
    assert response.json() == remote.post("/states", json=DEAL, headers=accepting("")).json()


def test_compression_begins_at_1000_bytes(client):
    sizes = {True: [], False: []}
    for length in range(1, 129):
        response = client.post("/states", json={"game": "24", "players": 5, "seed": "s" * length})
        sizes["Content-Encoding" in response.headers].append(len(response.content))
    assert (max(sizes[False]), min(sizes[True])) == (999, 1000)


def test_vary_is_one_line(tmp_path):
    with in_process(data_dir=tmp_path, cors_origins=("https://app.example",)) as client:
        for response in (client.get("/games"), client.post("/states", json=DEAL)):
            (line,) = response.headers.get_list("Vary")
            assert set(line.split(", ")) == {"Accept-Language", "Accept-Encoding", "Origin"}


def test_another_language_is_another_document(remote):
    english = remote.get("/games")
    headers = {"Accept-Language": "de", "If-None-Match": english.headers["ETag"]}
    german = remote.get("/games", headers=headers)
    assert (german.status_code, "Karten" in german.text) == (200, True)


def test_a_file_that_changes_at_the_same_size_and_time_is_sent_anew(tmp_path, monkeypatch):
    def build(word):
        (script := tmp_path / "main.js").write_text(f"// {word}\n" * 500)
        os.utime(script, (315532800, 315532800))

    monkeypatch.setattr(play.blueprint, "static_folder", tmp_path)
    with in_process(data_dir=tmp_path) as client:
        build("old")
        old = client.get("/play/main.js")
        build("new")
        for asked in (
            {"If-None-Match": old.headers["ETag"]},
            {"If-Modified-Since": "Tue, 01 Jan 1980 00:00:00 GMT"},
        ):
            assert client.get("/play/main.js", headers=asked).text.startswith("// new")


def test_no_answer_about_a_session_is_compressed(remote):
    session = Session(remote, players=6)
    seen = session.get(session.tokens[0])
    assert len(seen.content) > 1000
    with session.stream(session.spectator) as stream:
        for response in (seen, stream):
            assert "Content-Encoding" not in response.headers


@pytest.mark.parametrize("path", ["/states", "/batch", "/sessions"])
@pytest.mark.parametrize("pack", [gzip.compress, bytes])
def test_a_compressed_request_is_refused_by_its_header(remote, path, pack):
    body = pack(json.dumps(DEAL).encode())
    response = remote.post(path, content=body, headers={"Content-Encoding": "gzip"})
    assert outcome(response) == (415, "unsupported_encoding")
    assert "Content-Encoding" in response.json()["detail"]


@pytest.mark.parametrize("encoding", ["identity", "UTF-8", ""])
def test_a_content_encoding_that_names_no_compression_is_harmless(remote, encoding):
    assert remote.post("/states", json=DEAL, headers={"Content-Encoding": encoding}).is_success
