"""Lists the known codes and event types in the descriptions of their fields."""

from collections.abc import Iterable, Iterator, Mapping

from flask_babel import force_locale

from api.words.catalogues import ENGLISH
from api.words.game import words_of
from api.words.narrator import observers_meanings, shared_meanings
from rules import GAMES, Defect
from rules.errors import FieldCode
from rules.events import Event
from schemas.common.base import Json


def _listed(title: str, meanings: Mapping[str, str]) -> str:
    return f"\n\n{title}:\n" + "\n".join(f"- `{code}`: {text}" for code, text in meanings.items())


def _event_types(base: type[Event] = Event) -> Iterator[str]:
    """Yield the types of all events that are imported: the games' and those of sessions."""
    for kind in base.__subclasses__():
        if hasattr(kind, "type"):
            yield kind.type
        yield from _event_types(kind)


def violation_meanings() -> dict[str, Mapping[str, str]]:
    """Return the violations' meanings in the players' words, grouped by where they apply."""
    with force_locale(ENGLISH):
        return {
            "Either game": shared_meanings(),
            **{game.TITLE: words_of(name).meanings() for name, game in GAMES.items()},
            "Following a real table": observers_meanings(),
        }


def meanings_of(codes: Iterable[Defect | FieldCode]) -> dict[str, str]:
    return {code.value: code.meaning for code in codes}


def explain_codes(schemas: Json) -> None:
    for where, meanings in violation_meanings().items():
        schemas["Violation"]["properties"]["code"]["description"] += _listed(where, meanings)
    for schema, field, codes in (("Problem", "defect", Defect), ("FieldError", "code", FieldCode)):
        schemas[schema]["properties"][field]["description"] += _listed(
            "Known values", meanings_of(codes)
        )
    known = ", ".join(sorted(set(_event_types())))
    schemas["Event"]["properties"]["type"]["description"] += f" Known values: {known}."
