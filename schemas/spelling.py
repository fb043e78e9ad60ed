"""Names as people write them, and help for those that match nothing."""

import re
from collections.abc import Collection
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import JaroWinkler

_LONGEST_QUOTE = 40
_LISTED_IN_FULL = 8
_ALIKE = 0.83
_SEPARATORS = re.compile(r"[\s_-]+")
_NUMBERED = re.compile(r"(\D*)([0-9]+)")


def fold(text: str) -> str:
    """Drop what does not change a name's meaning: case, outer spaces and the kind of separator."""
    return _SEPARATORS.sub("-", text.strip().lower())


def shorten(text: str) -> str:
    """Someone's text, fit to be quoted: short, and without half characters."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return short.encode(errors="replace").decode()


def nearest(text: str, valid: Collection[str]) -> str | None:
    """The name that was probably meant; None if none is much like it."""
    by_folded, by_stem = _index(tuple(valid))
    folded = fold(shorten(text))
    # "red-12" is nearer to "red-11" than to "red-1", whatever the letters say.
    if (wanted := _NUMBERED.fullmatch(folded)) and (siblings := by_stem.get(wanted[1])):
        number = int(wanted[2])
        return siblings[min(siblings, key=lambda sibling: abs(sibling - number))]
    best = process.extractOne(
        folded, list(by_folded), scorer=JaroWinkler.similarity, score_cutoff=_ALIKE
    )
    return by_folded[best[0]] if best else None


@lru_cache(maxsize=64)
def _index(names: tuple[str, ...]) -> tuple[dict[str, str], dict[str, dict[int, str]]]:
    by_folded = {fold(name): name for name in names}
    by_stem: dict[str, dict[int, str]] = {}
    for match in filter(None, map(_NUMBERED.fullmatch, by_folded)):
        by_stem.setdefault(match[1], {})[int(match[2])] = by_folded[match[0]]
    return by_folded, by_stem


def unknown(kind: str, text: str, valid: Collection[str]) -> str:
    """A sentence that refuses `text` by name and says what would do."""
    sentence = f'Unknown {kind} "{shorten(text)}".'
    if meant := nearest(text, valid):
        sentence += f' The nearest valid one is "{meant}".'
    if len(valid) <= _LISTED_IN_FULL:
        return f"{sentence} Choose from: {', '.join(valid)}."
    first, *_, last = valid
    return sentence if meant else f'{sentence} Valid ones look like "{first}" or "{last}".'
