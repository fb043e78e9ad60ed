"""Tokens and invites: random, stored only as hashes, compared in constant time."""

import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass

_SECRET_BYTES = 24
is_session_id = re.compile(r"[0-9a-f]{32}").fullmatch
_is_secret = re.compile(rf"[0-9a-f]{{{2 * _SECRET_BYTES}}}").fullmatch
_WRAPPERS = "\"'`“”„\u2018\u2019<>[]{}\\,; "


def new_session_id() -> str:
    return secrets.token_hex(16)


def rematch_id(session_id: str) -> str:
    """Derived, so that all who ask at once make the same session."""
    return digest(f"rematch:{session_id}")[:32]


def new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)


def digest(secret: str) -> str:
    """A plain hash will do: 192 random bits cannot be found by trying."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def slip_in(secret: str) -> str | None:
    """What is wrong with a text that cannot be a token or an invite of any session."""
    if _is_secret(secret):
        return None
    if _is_secret(secret.strip(_WRAPPERS)):
        return "has quotes, brackets or a comma around it: send it without them"
    if is_session_id(secret):
        return "looks like a session's id"
    return f"is not {2 * _SECRET_BYTES} lower-case hex digits: it may be cut short or a placeholder"


def matches(stored: str | None, presented_digest: str) -> bool:
    return stored is not None and hmac.compare_digest(stored, presented_digest)


def stream_token_of(token: str) -> str:
    """Derived one way, so that every answer can repeat it although it is not stored."""
    return hmac.digest(token.encode(), b"stream", "sha256")[:_SECRET_BYTES].hex()


@dataclass(frozen=True)
class TokenHashes:
    token: str
    stream_token: str

    @staticmethod
    def of(token: str) -> "TokenHashes":
        return TokenHashes(digest(token), digest(stream_token_of(token)))
