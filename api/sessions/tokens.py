"""Makes and checks tokens and invites. They are random, and only their hashes are stored."""

import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass

_SECRET_BYTES = 24
is_session_id = re.compile(r"[0-9a-f]{32}").fullmatch
_is_secret = re.compile(rf"[0-9a-f]{{{2 * _SECRET_BYTES}}}").fullmatch
_WRAPPERS = "\"'`“”„\u2018\u2019<>[]{}\\,; "


def session_id_from(secret: str) -> str:
    return digest(secret)[:32]


def new_session_id() -> str:
    return session_id_from(new_secret())


def rematch_id(session_id: str) -> str:
    """Derive the id of a session's rematch, so that all who ask at once make the same session."""
    return session_id_from(f"rematch:{session_id}")


def new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)


def digest(secret: str) -> str:
    """Hash a secret. A plain hash will do, since nobody can guess 192 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def slip_in(secret: str) -> str | None:
    """Say what is wrong with the form of a token or an invite, or return None if nothing is."""
    if _is_secret(secret):
        return None
    if _is_secret(secret.strip(_WRAPPERS)):
        return "has quotes, brackets or a comma around it: send it without them"
    if is_session_id(secret):
        return "looks like a session's id"
    return f"is not {2 * _SECRET_BYTES} lower-case hex digits: it may be cut short or a placeholder"


def matches(stored: str | None, presented_digest: str) -> bool:
    return stored is not None and hmac.compare_digest(stored, presented_digest)


def derived(secret: str, purpose: str) -> str:
    """Derive a secret from another, one way. It can be derived again, so it need not be stored."""
    return hmac.digest(secret.encode(), purpose.encode(), "sha256")[:_SECRET_BYTES].hex()


def stream_token_of(token: str) -> str:
    return derived(token, "stream")


@dataclass(frozen=True)
class TokenHashes:
    token: str
    stream_token: str

    @staticmethod
    def of(token: str) -> "TokenHashes":
        return TokenHashes(digest(token), digest(stream_token_of(token)))
