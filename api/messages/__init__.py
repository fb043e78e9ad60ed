"""Violations as sentences for players, in English and German."""

from api.messages import rucki_zucki, twenty_four
from api.messages.phrases import TURN_SENTENCES, Language, Sentence, say
from rules import Violation
from schemas.base import Json

SENTENCES: dict[str, Sentence] = {
    **TURN_SENTENCES,
    **rucki_zucki.SENTENCES,
    **twenty_four.SENTENCES,
}


def write_violation(violation: Violation, language: Language) -> Json:
    message = say(SENTENCES[violation.code], violation.facts, language)
    return {"code": violation.code, "message": message, "index": violation.at}
