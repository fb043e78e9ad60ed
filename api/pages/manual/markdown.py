"""Turns a page into HTML whose links work under /manual as they do in the repository."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin

from api.pages.manual import source

_TARGETS = {"link_open": "href", "image": "src"}
# The pages are written for `make run`. When they are served, that address means this server.
_LOCAL_SERVER = "127.0.0.1:8000"


def _inline(tokens: Iterable[Token]) -> Iterable[Token]:
    return (child for token in tokens for child in token.children or ())


def _lead_links_into_the_manual(state: StateCore) -> None:
    for token in _inline(state.tokens):
        if not (attribute := _TARGETS.get(token.type)):
            continue
        url = urlsplit(str(token.attrs[attribute]))
        if url.netloc == _LOCAL_SERVER:
            path = state.env["base"].removesuffix("/manual") + (url.path or "/")
            token.attrs[attribute] = url._replace(scheme="", netloc="", path=path).geturl()
        if url.scheme or not url.path:
            continue
        name = source.names().get((state.env["folder"] / url.path).resolve())
        if name is None:  # a file of the repository that is no part of the manual
            del token.attrs[attribute]
        else:
            path = f"{state.env['base']}/{name}".rstrip("/")
            token.attrs[attribute] = url._replace(path=path).geturl()


def _name_rows_by_their_code(state: StateCore) -> None:
    """So that a problem can link to its own row, such as errors#not_found."""
    taken = {token.attrGet("id") for token in state.tokens}
    row = None
    for token in state.tokens:
        if token.type in ("tr_open", "tr_close"):
            row = token if token.type == "tr_open" else None
        match token.children:
            case [Token(type="code_inline", content=code)] if row and code not in taken:
                row.attrs["id"], row = code, None
                taken.add(code)


def _label_cells(state: StateCore) -> None:
    """A phone shows a wide table's cells below each other, each with its column's heading."""
    headings: list[str] = []
    column = 0
    for token, following in pairwise(state.tokens):
        match token.type:
            case "table_open":
                headings = []
            case "th_open":
                headings.append("".join(part.content for part in _inline([following])))
            case "tr_open":
                column = 0
            case "td_open":
                token.attrs["data-label"] = headings[column]
                column += 1


_MARKDOWN = MarkdownIt("js-default").use(anchors_plugin, max_level=3)
_MARKDOWN.core.ruler.push("manual_links", _lead_links_into_the_manual)
_MARKDOWN.core.ruler.push("row_ids", _name_rows_by_their_code)
_MARKDOWN.core.ruler.push("cell_labels", _label_cells)


@lru_cache(maxsize=32)
def render(page: Path, base: str) -> str:
    """`base` is the manual's own path. HTML in the page is shown as text."""
    text = page.read_text(encoding="utf-8")
    html: str = _MARKDOWN.render(text, {"folder": page.parent, "base": base})
    return html
