"""The few shapes and colours that the pictures are made of.

Apps draw them with small renderers, which know neither a nested <svg> nor `textLength`.
"""

from dataclasses import dataclass
from html import escape
from unicodedata import category, east_asian_width

FELT = "#f4f1ea"
PAPER = "#ffffff"
INK = "#23272f"
FAINT = "#676c75"
LINE = "#cfcabf"
MARK = "#0b7a55"
MARK_FILL = "#dcf3e8"

CARD_WIDTH, CARD_HEIGHT = 40, 54

_FONT = "Helvetica, Arial, sans-serif"
_BLEED = 2  # outlines reach this far beyond their shapes


def element(tag: str, content: str = "", /, **attributes: object) -> str:
    """Return an element around the markup `content`. In attributes' names, _ stands for -."""
    listed = "".join(
        f' {name.replace("_", "-")}="{escape(str(value))}"' for name, value in attributes.items()
    )
    return f"<{tag}{listed}>{content}</{tag}>" if content else f"<{tag}{listed}/>"


def at(x: float, y: float, *parts: str, scale: float = 1) -> str:
    scaled = f" scale({scale:g})" if scale != 1 else ""
    return element("g", "".join(parts), transform=f"translate({x:g} {y:g}){scaled}")


def group(content: str, /, **attributes: object) -> str:
    return element("g", content, **attributes)


def part(name: str, x: int, y: int, width: int, height: int, content: str, **names: object) -> str:
    """Return a group that can be shown alone. Its `data-box` says where it lies in the picture."""
    bounds = f"{x - _BLEED} {y - _BLEED} {width + 2 * _BLEED} {height + 2 * _BLEED}"
    return group(at(x, y, content), data_part=name, **names, data_box=bounds, font_family=_FONT)


def box(width: float, height: float, fill: str, stroke: str = LINE, /, **style: object) -> str:
    return element("rect", width=width, height=height, rx=6, fill=fill, stroke=stroke, **style)


def _width_in_ems(letter: str) -> float:
    """Estimate a letter's width, erring on the wide side."""
    if category(letter) in ("Mn", "Cf"):
        return 0
    return 1 if letter in "MWmw@%" or east_asian_width(letter) in "WF" else 0.62


def _width_of(words: str, size: int) -> float:
    return sum(map(_width_in_ems, words)) * size


@dataclass(frozen=True)
class TextSpace:
    """The space for one line of text in this font size."""

    width: float
    size: int

    def __call__(self, words: str) -> bool:
        """Tell whether the words fit."""
        return _width_of(words, self.size) <= self.width


def text(
    x: float,
    y: float,
    words: object,
    size: int = 14,
    fill: str = INK,
    anchor: str = "start",
    width: float | None = None,
) -> str:
    """Return a line of text. If it might be wider than `width`, squeeze it to fit."""
    weight = "bold" if size >= 15 else "normal"
    style = {"font_size": size, "font_weight": weight, "fill": fill, "text_anchor": anchor}
    if width and (needed := _width_of(str(words), size)) > width:
        squeeze = width / needed
        style["transform"] = f"matrix({squeeze:.3f} 0 0 1 {x * (1 - squeeze):.1f} 0)"
    return element("text", escape(str(words)), x=x, y=y, **style)


def blank_card(*, usable: bool = False) -> str:
    if usable:
        return box(CARD_WIDTH, CARD_HEIGHT, PAPER, MARK, stroke_width=3)
    return box(CARD_WIDTH, CARD_HEIGHT, PAPER, FAINT)


def card_back(width: int = CARD_WIDTH, height: int = CARD_HEIGHT) -> str:
    inner = {"width": width - 10, "height": height - 10, "fill": "none", "stroke": "#98a2b8"}
    return box(width, height, "#56627c", PAPER) + element("rect", x=5, y=5, rx=3, **inner)


def document(width: float, height: float, title: str, *parts: str) -> str:
    background = element("rect", width=width, height=height, rx=10, fill=FELT)
    return element(
        "svg",
        element("title", escape(title)) + background + "".join(parts),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
    )
