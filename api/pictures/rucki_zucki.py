"""The board of Rucki Zucki, with the fields marked on which a card could be laid."""

from api.pictures import layout, svg
from api.words.catalogues import _, ngettext
from api.words.narrator import Names
from rules.cards import Card
from rules.rucki_zucki import State
from rules.rucki_zucki.board import FIELD_BIT, GAP, JOKER_FIELDS, STOCK_FIELD, Field, FieldSet
from rules.rucki_zucki.cards import JOKER, NUMBER_BITS
from rules.rucki_zucki.moves import layable

_STEP_X, _STEP_Y = svg.CARD_WIDTH + 7, svg.CARD_HEIGHT + 6
_LEGEND_WIDTH = 275
_JOKER_COLOUR = "#b4560a"
_STAR = "20,13 23.5,23 34,23 25.5,29.5 28.7,39.5 20,33.5 11.3,39.5 14.5,29.5 6,23 16.5,23"


def draw(state: State, names: Names) -> str:
    board = state.match.options.board
    playable = 0
    if state.turn is not None:
        playable = layable(state, NUMBER_BITS) | board.around(state.occupied) & ~state.occupied
    parts = [
        svg.at(x * _STEP_X, y * _STEP_Y, _field(state, field, playable))
        for y, row in enumerate(board.layout)
        for x, field in enumerate(row)
        if field != GAP
    ]
    height = len(board.layout) * _STEP_Y + 14
    legend = ngettext(
        "Dashed: playable. Draw pile: %(num)d card",
        "Dashed: playable. Draw pile: %(num)d cards",
        len(state.stock),
    )
    parts.append(svg.text(0, height, legend, 12, svg.FAINT))
    width = max(_LEGEND_WIDTH, len(board.layout[0]) * _STEP_X - 7)
    table = layout.Table("".join(parts), width, height, _caption(state), _face)
    return layout.compose(state, table, names)


def _caption(state: State) -> str:
    if state.phase == "open":
        return _("Lay a card or draw one")
    if state.phase == "laying":
        return _("Lay more or end the turn")
    return _("The last turn: the draw pile is empty")


def _face(card: Card, colour: str = svg.INK) -> str:
    if card == JOKER:
        return svg.element("polygon", points=_STAR, fill=_JOKER_COLOUR)
    return svg.text(svg.CARD_WIDTH / 2, 34, card, 19, colour, "middle")


def _field(state: State, field: Field, playable: FieldSet) -> str:
    middle = svg.CARD_WIDTH / 2
    size = svg.CARD_WIDTH, svg.CARD_HEIGHT
    if field == STOCK_FIELD:
        return svg.card_back() if state.stock else svg.box(*size, "none")
    is_playable = bool(FIELD_BIT[field] & playable)
    dashed = {"stroke_width": 2, "stroke_dasharray": "5 3"}
    if state.joker and state.joker.field == field:
        number = "" if field in JOKER_FIELDS else svg.text(middle, 50, field, 10, svg.INK, "middle")
        outline = (
            svg.box(*size, "#ffe9c2", svg.MARK, **dashed)
            if is_playable
            else svg.box(*size, "#ffe9c2", _JOKER_COLOUR)
        )
        return outline + svg.at(0, -3, _face(JOKER)) + number
    if FIELD_BIT[field] & state.laid:
        return svg.box(*size, "#274472", "#274472") + _face(field, svg.PAPER)
    colour = svg.MARK if is_playable else svg.FAINT
    outline = (
        svg.box(*size, svg.MARK_FILL, svg.MARK, **dashed) if is_playable else svg.box(*size, "none")
    )
    if field in JOKER_FIELDS:
        return outline + svg.element("polygon", points=_STAR, fill="none", stroke=colour)
    return outline + svg.text(middle, 32, field, 14, colour, "middle")
