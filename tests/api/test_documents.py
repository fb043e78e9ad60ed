"""A small body is parsed by another library than a large one, and must mean the same."""

import pytest

from api.http.documents import parse_json
from schemas.refusals import Refusal

PADDING = b" " * 20_000
MANY = b",".join(b'"%d":0' % number for number in range(1001))


def result(raw):
    try:
        return repr(parse_json(raw))
    except Refusal as refusal:
        return refusal.code, str(refusal)


@pytest.mark.parametrize(
    ("raw", "is_taken"),
    [
        (b'{"a": [1, 1.0, -0.0, 1e2, true, null], "b:c": "d:e"}', True),
        (b'\xef\xbb\xbf{"a": "\xc3\xa4"}', True),
        (b'{"a": 1, "a": 1}', False),
        (b'{"a" : {"b": 1, "b"\n: {}}}', False),
        (b'{"a": 1, "a": "\\u003a"}', False),
        (b'{"a": ":", "a": ":"}', False),
        (b'{"a": 1e999}', False),
        (b'{"a": NaN}', False),
        (b"{%s}" % MANY, False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_size_changes_no_result(raw, is_taken):
    assert result(raw) == result(raw + PADDING)
    assert isinstance(result(raw), str) == is_taken
