"""Chooses the language of players' texts."""

from functools import lru_cache

from flask import request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from api.messages.phrases import LANGUAGES, Language

_LONGEST_HEADER = 256


@lru_cache(maxsize=256)
def _negotiate(header: str) -> Language:
    # By primary tag alone: `best_match` would let a low-ranked "en" beat a preferred "de-AT".
    wishes = parse_accept_header(header.lower().replace("_", "-"), LanguageAccept)
    refused = {tag for tag, quality in wishes if not quality}
    named = {tag.partition("-")[0] for tag, _ in wishes}
    for tag, quality in sorted(wishes, key=lambda wish: -wish[1]):
        for language in LANGUAGES:
            is_meant = language not in named if tag == "*" else tag.partition("-")[0] == language
            if quality and is_meant:
                return language
    return next((language for language in LANGUAGES if language not in refused), LANGUAGES[0])


def request_language() -> Language:
    return _negotiate(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])
