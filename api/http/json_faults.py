"""Says why a body is not JSON: the mistake that was made, not what the parser expected."""

import re
from json import JSONDecodeError
from typing import NamedTuple

_OTHER_FORMATS = {
    re.compile(rb"\s*\Z"): "The body is empty; send JSON.",
    re.compile(rb"\x1f\x8b"): "The body is gzipped; send the JSON uncompressed.",
    re.compile(rb"(\{?%[0-9A-Fa-f]{2}|[\w.%-]+=)"): "The body is URL-encoded; send plain JSON.",
    re.compile(rb"--\S+\r\n"): "The body is a multipart form; send plain JSON.",
    re.compile(rb"""\s*(['`]+(json)?\s*[{\[]|"[{\[]+\s*"\w)"""): (
        "The body is wrapped in quotes, which a shell may have left; send only what is inside."
    ),
    re.compile(rb"@?[\w./-]{1,200}\.json\Z"): "The body is a file's name; send its content.",
}
_BLANKS = " \t\r\n"
_NEARBY = 200
_CURLY = "[\u2018-\u201f«»]"


class _Mistake(NamedTuple):
    """Each pattern that is given must match where the parser stopped."""

    cause: str
    after: str = ""
    before: str = ""
    """Ends at the last character before that place that is no blank."""
    complaint: str = ""
    """The start of the parser's message."""


_CUT_SHORT = "it ends too early: it was cut short, or a closing quote or bracket is missing"
_CURLY_QUOTES = 'curly quotes; use straight ones (")'
_BAD_NUMBER = "a number that is not written like 7, -7 or 0.5"
# The first that matches counts.
_MISTAKES = (
    _Mistake(_CURLY_QUOTES, after=rf'{_CURLY}|"[^"]*{_CURLY}\s*[}}\]][\s}}\]]*\Z'),
    _Mistake(_CURLY_QUOTES, before=rf'\w{_CURLY}(: ?|[\]}}]*, ?)[^"\w]*"'),
    _Mistake(_CUT_SHORT, complaint="Unterminated string"),
    _Mistake("a raw line break or tab in text, or a missing quote", complaint="Invalid control"),
    _Mistake(_CUT_SHORT, after=r"(t|tr|tru|f|fa|fal|fals|n|nu|nul|[-.]|\\?u\w{0,4})?\Z"),
    _Mistake(_CUT_SHORT, after=r"[eE][-+]?\Z", before=r"\d"),
    _Mistake("a backslash that starts no escape; write it twice", complaint=r"Invalid \\"),
    _Mistake("a comment; JSON has none", after=r"//|/\*|#"),
    _Mistake('single quotes or backticks; use double quotes (")', after="['`]"),
    _Mistake("a backslash before a quote, which a shell may have left", after=r'\\+"'),
    _Mistake("an invisible character or special space", after=r"[\s\x00\u200b-\u200f\u2060\ufeff]"),
    _Mistake("a closing bracket too many", after=r"[}\]]", complaint="Extra data"),
    _Mistake("more follows its end; send one object", before=r"[}\]]", complaint="Extra data"),
    _Mistake("the outer braces are missing", after=":", complaint="Extra data"),
    _Mistake("a value is missing", after=r"[,}\]]", before=":"),
    _Mistake("a trailing comma; delete it", after=r",\s*[}\]]"),
    _Mistake("a comma too many", after=",", before=r"[,{\[]"),
    _Mistake("a name without double quotes", after=r"[\w$]", complaint="Expecting property"),
    _Mistake("a colon is missing after the name", complaint="Expecting ':'"),
    _Mistake(
        "a word from another language; JSON has true, false and null",
        after=r"(?i:true|false|null|none|nil|undefined)\b",
        complaint="Expecting value",
    ),
    _Mistake(_BAD_NUMBER, after=r"[+.]\d", complaint="Expecting value"),
    _Mistake(_BAD_NUMBER, after=r"\.|[x_]\w", before=r"\d"),
    _Mistake(_BAD_NUMBER, after=r"\d", before=r"(?<![\d.])0"),
    _Mistake("text without double quotes", after=r"[^\W\d]|\?", before=r"[:,\[]"),
    _Mistake(
        "a quote in text needs a backslash, or one is missing", after=r'\w[^,:\]}]*"', before='"'
    ),
    _Mistake("a bracket that does not match the open one", after=r"[}\]]"),
    _Mistake("a name in a list; a bracket before it is missing or wrong", after=":", before='"'),
    _Mistake("a comma is missing", complaint="Expecting ','"),
)


def why_not_json(raw: bytes, error: ValueError) -> str:
    """A sentence for the error that `json.loads` raised. It quotes nothing of a broken body."""
    for start, cause in _OTHER_FORMATS.items():
        if start.match(raw):
            return cause
    if isinstance(error, UnicodeDecodeError):
        return f"The body is not UTF-8: see byte {error.start}. Send it in that encoding."
    if not isinstance(error, JSONDecodeError):
        return f"The body is not JSON: {str(error).partition(';')[0]}."
    error = _at_trailing_comma(error)
    return f"The body is not JSON at line {error.lineno} column {error.colno}: {_cause(error)}."


def _at_trailing_comma(error: JSONDecodeError) -> JSONDecodeError:
    """Before Python 3.13, the parser stops at the bracket that follows it."""
    before = error.doc[: error.pos].rstrip(_BLANKS)
    if before.endswith(",") and error.doc.startswith(("}", "]"), error.pos):
        return JSONDecodeError(error.msg, error.doc, len(before) - 1)
    return error


def _cause(error: JSONDecodeError) -> str:
    before = error.doc[: error.pos].rstrip(_BLANKS)[-_NEARBY:]
    after = error.doc[error.pos :].rstrip(_BLANKS)[:_NEARBY]
    for mistake in _MISTAKES:
        if (
            re.match(mistake.complaint, error.msg)
            and re.match(mistake.after, after)
            and re.search(rf"(?:{mistake.before})\Z", before)
        ):
            return mistake.cause
    return error.msg[0].lower() + error.msg[1:]
