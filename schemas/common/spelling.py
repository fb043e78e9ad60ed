"""Matches names as people write them, and suggests a name for one that matches nothing."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import zip_longest

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

_LONGEST_QUOTE = 40
_LISTED_IN_FULL = 8
_ALIKE = 0.83
_CANDIDATES = 5
_SHORT_WORD, _LONG_WORD = 4, 8
_SEPARATORS = re.compile(r"[\s_-]+")
_NUMBERED = re.compile(r"(\D*)([0-9]+)")


def fold(text: str) -> str:
    """Drop what does not change a name's meaning: case, outer spaces and the kind of separator."""
    return _SEPARATORS.sub("-", text.strip().lower())


def shorten(text: str) -> str:
    """Make someone's text fit to be quoted: short, and without half characters."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return short.encode(errors="replace").decode()


def nearest(text: str, valid: Collection[str]) -> str | None:
    """Find the valid name of which this text is a typo or the first words."""
    by_folded, by_stem = _index(tuple(valid))
    folded = fold(shorten(text))
    # "red-12" is nearer to "red-11" than to "red-1", whatever the letters say.
    if (wanted := _NUMBERED.fullmatch(folded)) and (siblings := by_stem.get(wanted[1])):
        number = int(wanted[2])
        return siblings[min(siblings, key=lambda sibling: abs(sibling - number))]
    if len(begun := [name for name in by_folded if name.startswith(f"{folded}-")]) == 1:
        return by_folded[begun[0]]
    likeliest_first = process.extract(
        folded, list(by_folded), scorer=JaroWinkler.similarity, limit=_CANDIDATES
    )
    return next((by_folded[name] for name, *_ in likeliest_first if _is_slip(folded, name)), None)


def _is_slip(typed: str, meant: str) -> bool:
    """Say whether one letter is wrong, missing, added or swapped, or two in a long word."""
    # Shared words do not count: "min-rounds" is as far from "max-rounds" as "min" from "max".
    pairs = list(zip_longest(typed.split("-"), meant.split("-"), fillvalue=""))
    typed = "".join(ours for ours, theirs in pairs if ours != theirs)
    meant = "".join(theirs for ours, theirs in pairs if ours != theirs)
    length, slips = max(len(typed), len(meant)), OSA.distance(typed, meant)
    if slips and length <= _SHORT_WORD:
        # With another first letter, it is another word: "name" is no slip for "game".
        return slips == 1 and length > 2 and typed[1:] != meant[1:]
    return slips <= (2 if length >= _LONG_WORD else 1)


def resembles(text: str, valid: Collection[str]) -> bool:
    """Say whether a text is loosely like a valid name, as "after_version" is like "after"."""
    folded = fold(shorten(text))
    return any(JaroWinkler.similarity(folded, fold(name)) >= _ALIKE for name in valid)


@lru_cache(maxsize=64)
def _index(names: tuple[str, ...]) -> tuple[dict[str, str], dict[str, dict[int, str]]]:
    by_folded = {fold(name): name for name in names}
    by_stem: dict[str, dict[int, str]] = {}
    for match in filter(None, map(_NUMBERED.fullmatch, by_folded)):
        by_stem.setdefault(match[1], {})[int(match[2])] = by_folded[match[0]]
    return by_folded, by_stem


def unknown(kind: str, text: str, valid: Collection[str]) -> str:
    """Say that `text` is unknown, and which names are valid."""
    return f"{unknown_name(kind, text)} {advice(text, valid)}"


def unknown_name(kind: str, text: str) -> str:
    return f'Unknown {kind} "{shorten(text)}".'


def advice(text: str, valid: Collection[str]) -> str:
    choices = f"Choose from: {', '.join(valid)}."
    is_short = len(valid) <= _LISTED_IN_FULL
    if meant := nearest(text, valid):
        suggestion = f'The nearest valid one is "{meant}".'
        return f"{suggestion} {choices}" if is_short else suggestion
    if not is_short:
        first, *_, last = valid
        if _NUMBERED.fullmatch(first):
            return f'Valid ones look like "{first}" or "{last}".'
    return choices
