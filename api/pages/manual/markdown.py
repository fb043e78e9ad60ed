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
    """Give each row its code as its id, for problems to link to, or "<heading>-<code>" if taken."""
    taken = {token.attrGet("id") for token in state.tokens}
    row = heading = None
    for token in state.tokens:
        if token.type == "heading_open":
            heading = token.attrGet("id")
        elif token.type in ("tr_open", "tr_close"):
            row = token if token.type == "tr_open" else None
        match token.children:
            case [Token(type="code_inline", content=code)] if row:
                if (name := f"{heading}-{code}" if code in taken else code) not in taken:
                    row.attrs["id"] = name
                taken.add(name)
                row = None


def _label_cells(state: StateCore) -> None:
    """Label each cell with its column's heading, for phones, which show a wide table as a list."""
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
    """Return the page as HTML, for a manual at the path `base`. HTML in the page stays text."""
    text = page.read_text(encoding="utf-8")
    return str(_MARKDOWN.render(text, {"folder": page.parent, "base": base}))
