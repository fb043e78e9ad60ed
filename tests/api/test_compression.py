"""What is the same for every client is compressed and revalidated, and nothing else is."""

import pytest

from tests.support.sessions import Session

SHARED = ["/openapi.json", "/games", "/games/24", "/docs/swagger-ui-bundle.js", "/manual/errors"]


@pytest.mark.parametrize("encoding", ["br", "gzip"])
@pytest.mark.parametrize("path", [*SHARED, "/play/words.js"])
def test_it_is_compressed_and_not_sent_twice(remote, path, encoding):
    plain = remote.get(path, headers={"Accept-Encoding": "identity"})
    small = remote.get(path, headers={"Accept-Encoding": encoding})
    assert (small.content, small.headers["Content-Encoding"]) == (plain.content, encoding)
    assert 2 * small.num_bytes_downloaded < plain.num_bytes_downloaded == len(plain.content)
    for response in (plain, small):
        assert "Accept-Encoding" in response.headers["Vary"]
        headers = {**response.request.headers, "If-None-Match": response.headers["ETag"]}
        assert remote.get(path, headers=headers).status_code == 304


def test_another_language_is_another_document(remote):
    english = remote.get("/games")
    headers = {"Accept-Language": "de", "If-None-Match": english.headers["ETag"]}
    german = remote.get("/games", headers=headers)
    assert (german.status_code, "Karten" in german.text) == (200, True)
    assert {"Accept-Language", "Accept-Encoding"} <= {*german.headers["Vary"].split(", ")}


def test_no_secret_and_no_stream_is_compressed(remote):
    session = Session(remote)
    dealt = remote.post("/states", json={"game": "24", "players": 5, "views": True})
    with session.stream(session.spectator) as stream:
        for response in (dealt, session.get(session.tokens[0]), stream):
            assert "Content-Encoding" not in response.headers
