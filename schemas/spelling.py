"""Names as people write them, and help for those that match nothing."""

import difflib
import re
from collections.abc import Collection

_LONGEST_QUOTE = 40
_LISTED_IN_FULL = 8
_SEPARATORS = re.compile(r"[\s_-]+")
_NUMBERED = re.compile(r"(\D*)([0-9]+)")


def fold(text: str) -> str:
    """Drop what does not change a name's meaning: case, outer spaces and the kind of separator."""
    return _SEPARATORS.sub("-", text.strip().lower())


def shorten(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def unknown(kind: str, text: str, valid: Collection[str]) -> str:
    """A sentence that refuses `text` by name and offers the nearest valid one."""
    text = shorten(text)
    sentence = f'Unknown {kind} "{text}". The nearest valid one is "{_nearest(text, valid)}".'
    if len(valid) <= _LISTED_IN_FULL:
        sentence += f" Choose from: {', '.join(valid)}."
    return sentence


def _nearest(text: str, valid: Collection[str]) -> str:
    by_folded = {fold(name): name for name in valid}
    folded = fold(text)
    # "red-12" is nearer to "red-11" than to "red-1", whatever the letters say.
    if wanted := _NUMBERED.fullmatch(folded):
        matches = filter(None, map(_NUMBERED.fullmatch, by_folded))
        if siblings := [match for match in matches if match[1] == wanted[1]]:
            return by_folded[min(siblings, key=lambda m: abs(int(m[2]) - int(wanted[2])))[0]]
    return by_folded[difflib.get_close_matches(folded, by_folded, n=1, cutoff=0)[0]]
