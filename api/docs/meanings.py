"""The violation codes, defects and event types, for the schemas that list them."""

from collections.abc import Iterator, Mapping

from flask_babel import force_locale

from api.words.catalogues import ENGLISH
from api.words.game import words_of
from api.words.narrator import shared_meanings
from rules import GAMES, Defect
from rules.events import Event
from schemas.base import Json


def _listed(title: str, meanings: Mapping[str, str]) -> str:
    return f"\n\n{title}:\n" + "\n".join(f"- `{code}`: {text}" for code, text in meanings.items())


def _event_types(base: type[Event] = Event) -> Iterator[str]:
    """Those of the games and of sessions, which the app has all imported by now."""
    for kind in base.__subclasses__():
        if hasattr(kind, "type"):
            yield kind.type
        yield from _event_types(kind)


def explain_codes(schemas: Json) -> None:
    """Violations are explained in the words that players get, which `schemas` cannot import."""
    code = schemas["Violation"]["properties"]["code"]
    with force_locale(ENGLISH):
        code["description"] += _listed("Either game", shared_meanings())
        for name, game in GAMES.items():
            code["description"] += _listed(game.TITLE, words_of(name).meanings())
    defects = {defect.value: defect.meaning for defect in Defect}
    schemas["Problem"]["properties"]["defect"]["description"] += _listed("Known values", defects)
    known = ", ".join(sorted(set(_event_types())))
    schemas["Event"]["properties"]["type"]["description"] += f" Known values: {known}."
