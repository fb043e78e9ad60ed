"""Prepares players' names for sentences, pictures and pages."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import TypeAlias
from unicodedata import normalize

import regex
from flask_babel import force_locale

from api.words.catalogues import ENGLISH, _, current_language

Names: TypeAlias = Sequence[str | None]
"""The names as they were sent: one per seat, or none at all."""
Fits: TypeAlias = Callable[[str], bool]

_INVISIBLE = r"\p{Default_Ignorable_Code_Point}\p{Cf}"
# Unicode has no property for the letters and symbols that are drawn as a gap.
_GAPS = r"\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"
_BLANKS = regex.compile(rf"[\s{_GAPS}]+")
# These set the direction, the digits or the annotation of whatever follows the name.
_CONTROLS = regex.compile(r"[\p{Bidi_Control}\u206a-\u206f\ufff9-\ufffb]")
_NONCHARACTER = regex.compile(r"\p{Noncharacter_Code_Point}")
# A mark with no letter of its own would settle on the text before the name.
_LOOSE_START = regex.compile(rf"^[ \p{{M}}{_INVISIBLE}]+")
_UNSEEN = regex.compile(rf"[{_INVISIBLE}]|(?<=[ij])\u0307")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_GRAPHEME = regex.compile(r"\X")


def seat_name(names: Names, seat: int, fits: Fits | None = None) -> str:
    """Return a seat's name, so that it looks like no other and cannot disturb the text around it.

    With `fits`, it is cut short until it fits. Without a name, seat 0 is "Player 1".
    """
    if seat < len(names) and names[seat]:
        return _shown(tuple(names), current_language(), fits)[seat]
    return _unnamed(seat, current_language())


def seat_names(names: Names) -> Sequence[str]:
    return _shown(tuple(names), current_language(), None)


@lru_cache(maxsize=1024)  # saves a third of a described move with names
def _shown(names: tuple[str | None, ...], language: str, fits: Fits | None) -> tuple[str, ...]:
    """Return each seat's name, with its number added if it could be taken for another seat's."""
    tidy = [_tidied(name or "") for name in names]
    plain = [_comparison_keys(name, "", fits) for name in tidy]
    taken = [
        plain[seat]
        | _comparison_keys(name, _seat_number(seat), fits)
        | _unnamed_keys(seat, language)
        for seat, name in enumerate(tidy)
    ]

    def show(seat: int, name: str) -> str:
        clashes = any(plain[seat] & theirs for other, theirs in enumerate(taken) if other != seat)
        number = _seat_number(seat) if clashes else ""
        return _isolated(_cut(name, number, fits)) + number

    return tuple(
        show(seat, name) if name else _unnamed(seat, language) for seat, name in enumerate(tidy)
    )


@cache  # saves a tenth of a described move whose names are new
def _unnamed(seat: int, language: str) -> str:
    with force_locale(language):
        return _("Player %(number)d", number=seat + 1)


def _unnamed_keys(seat: int, language: str) -> set[str]:
    return {_comparison_key(_unnamed(seat, spoken)) for spoken in (language, ENGLISH)}


def _seat_number(seat: int) -> str:
    return f" ({seat + 1})"


def _tidied(name: str) -> str:
    """Remove spare blanks and control characters. A name with nothing visible becomes empty."""
    # Joiners stay, since emoji and Persian need them.
    words = _BLANKS.split(_NONCHARACTER.sub("\ufffd", _CONTROLS.sub("", name)))
    return _LOOSE_START.sub("", " ".join(word for word in words if _UNSEEN.sub("", word)))


def _comparison_keys(name: str, number: str, fits: Fits | None) -> set[str]:
    """Return the keys of a name in full and cut short."""
    # With both, a seat that gets a number in sentences gets it in pictures too.
    return {_comparison_key(form + number) for form in {name, _cut(name, number, fits)} if form}


def _comparison_key(text: str) -> str:
    """Return one key for all texts that differ only in case, Unicode form or what is invisible."""
    # Going through upper case makes the Turkish dotless i equal to the others.
    folded = normalize("NFKD", _UNSEEN.sub("", text)).upper().casefold()
    return " ".join(_UNSEEN.sub("", normalize("NFKD", folded)).split())


def _cut(name: str, number: str, fits: Fits | None) -> str:
    """Return as much of the name as leaves room for the number."""
    if fits is None or fits(name + number):
        return name
    kept = ""
    for letter in _GRAPHEME.findall(name):
        if not fits(f"{kept}{letter}…{number}"):
            break
        kept += letter
    return kept.rstrip() + "…"


def _isolated(name: str) -> str:
    if not _RIGHT_TO_LEFT.search(name):
        return name
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
