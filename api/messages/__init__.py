"""Violations as sentences for players, in English and German."""

from functools import lru_cache

from flask import request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from api.messages import rucki_zucki, twenty_four
from api.messages.phrases import LANGUAGES, TURN_SENTENCES, Language, Sentence, say
from rules import Violation
from schemas.base import Json

_LONGEST_HEADER = 256

SENTENCES: dict[str, Sentence] = {
    **TURN_SENTENCES,
    **rucki_zucki.SENTENCES,
    **twenty_four.SENTENCES,
}


@lru_cache(maxsize=256)
def _negotiate(header: str) -> Language:
    # By primary tag alone: `best_match` would let a low-ranked "en" beat a preferred "de-AT".
    for tag, quality in sorted(parse_accept_header(header, LanguageAccept), key=lambda t: -t[1]):
        for language in LANGUAGES:
            if quality and tag.lower().replace("_", "-").partition("-")[0] == language:
                return language
    return LANGUAGES[0]


def request_language() -> Language:
    return _negotiate(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])


def write_violation(violation: Violation | None) -> Json | None:
    if violation is None:
        return None
    message = say(SENTENCES[violation.code], violation.facts, request_language())
    return {"code": violation.code, "message": message, "index": violation.at}
