"""Draws the board of Rucki Zucki, and marks the fields on which a card could be laid."""

from functools import cache

from flask_babel import force_locale

import rules
from api.pictures import layout, svg
from api.words.catalogues import _, current_language, ngettext
from api.words.names import Names
from api.words.rucki_zucki import play as words
from rules.cards import Card, has_hidden
from rules.rucki_zucki import State
from rules.rucki_zucki.board import (
    FIELD_BIT,
    GAP,
    JOKER_FIELDS,
    STOCK_FIELD,
    Field,
    FieldSet,
    field_names,
)
from rules.rucki_zucki.cards import JOKER, JOKER_BIT, NUMBER_BITS
from rules.rucki_zucki.moves import joker_fields, layable

# A field is flatter than a card, so that a phone has room for all eight rows and the hand.
_FIELD = _FIELD_WIDTH, _FIELD_HEIGHT = 48, 40
_GUTTER = 5
_STEP_X, _STEP_Y = _FIELD_WIDTH + _GUTTER, _FIELD_HEIGHT + _GUTTER
_EMPTY_FILL, _LAID_FILL, _JOKER_FILL = "#ebe6da", "#274472", "#ffe9c2"
_LEGEND_WIDTH = 275
_JOKER_COLOUR = "#b4560a"
_STAR = "20,13 23.5,23 34,23 25.5,29.5 28.7,39.5 20,33.5 11.3,39.5 14.5,29.5 6,23 16.5,23"


def draw(state: State, names: Names) -> str:
    board = state.match.options.board
    playable, language = _playable(state), current_language()

    def row(y: int) -> str:
        fields = (
            svg.at(x * _STEP_X, y * _STEP_Y, _labelled_field(state, field, playable, language))
            for x, field in enumerate(board.layout[y])
            if field != GAP
        )
        return svg.group("".join(fields), data_row=y + 1)

    parts = list(map(row, range(len(board.layout))))
    height = len(board.layout) * _STEP_Y + 16
    legend = ngettext(
        "Dashed: playable. Draw pile: %(num)d card",
        "Dashed: playable. Draw pile: %(num)d cards",
        len(state.stock),
    )
    parts.append(svg.text(0, height - 3, legend, 12, svg.FAINT))
    width = max(_LEGEND_WIDTH, len(board.layout[0]) * _STEP_X - _GUTTER)
    summary = _summary(state, playable)
    area = layout.PlayArea("".join(parts), width, height, _caption(state), summary, _face)
    return layout.compose(state, area, names)


def _summary(state: State, playable: FieldSet) -> str:
    def named(fields: FieldSet) -> list[str]:
        return [words.field_name(it) if it in JOKER_FIELDS else it for it in field_names(fields)]

    laid, parts = named(state.laid), []
    if state.joker:
        laid.append(_("the joker on %(field)s", field=words.field_name(state.joker.field)))
    if laid:
        parts.append(_("Laid: %(cards)s", cards=", ".join(laid)))
    if playable:
        parts.append(_("Playable: %(fields)s", fields=", ".join(named(playable))))
    return ". ".join([*parts, _stock(state)]) + "."


def _stock(state: State) -> str:
    return ngettext("Draw pile: %(num)d card", "Draw pile: %(num)d cards", len(state.stock))


def _playable(state: State) -> FieldSet:
    """Return the fields that could take their own card, whoever holds it, or the mover's joker."""
    if state.turn is None:
        return 0
    numbered = layable(state, NUMBER_BITS & ~state.laid)
    if state.joker:
        return numbered
    if state.hands[state.turn] & JOKER_BIT:
        return numbered | joker_fields(state)
    return numbered | joker_fields(state) & ~NUMBER_BITS


def _caption(state: State) -> str:
    if state.phase == "open":
        return _("No card fits: draw one") if _is_stuck(state) else _("Lay a card or draw one")
    if _is_stuck(state):
        return _("No card fits: end the turn")
    if state.phase == "laying":
        return _("Lay more or end the turn")
    return _("The last turn: the draw pile is empty")


def _is_stuck(state: State) -> bool:
    """Tell whether the mover's hand is visible, and none of its cards can be laid."""
    if state.turn is None or has_hidden(state.hands[state.turn]):
        return False
    return all(rules.explain(state).values())


def _face(card: Card) -> str:
    if card == JOKER:
        return svg.element("polygon", points=_STAR, fill=_JOKER_COLOUR)
    return svg.text(svg.CARD_WIDTH / 2, 34, card, 19, anchor="middle")


def _labelled_field(state: State, field: Field, playable: FieldSet, language: str) -> str:
    if field == STOCK_FIELD:
        drawn = svg.card_back(*_FIELD) if state.stock else svg.box(*_FIELD, "none")
        label = _stock(state)
    else:
        card, is_playable = _card_on(state, field), bool(FIELD_BIT[field] & playable)
        drawn = _field(field, card, is_playable)
        label = _label(field, card, is_playable, language)
    return svg.group(drawn, data_field=field, aria_label=label)


def _card_on(state: State, field: Field) -> Card | None:
    if state.joker and state.joker.field == field:
        return JOKER
    return field if FIELD_BIT[field] & state.laid else None


@cache  # saves a fifth of a picture, which would translate a hundred texts
def _label(field: Field, card: Card | None, is_playable: bool, language: str) -> str:
    """Say what lies on a field, and whether a card could be laid there."""
    with force_locale(language):
        content = words.card(card) if card else _("empty")
        label = f"{words.field_name(field)}: {content}"
        label = _("%(field)s, playable", field=label) if is_playable else label
    return label[0].upper() + label[1:]


def _field(field: Field, card: Card | None, is_playable: bool) -> str:
    def ground(fill: str, stroke: str) -> str:
        if is_playable:
            return svg.box(*_FIELD, fill, svg.MARK, stroke_width=2, stroke_dasharray="5 3")
        return svg.box(*_FIELD, fill, stroke)

    middle = _FIELD_WIDTH / 2
    if card == JOKER:
        if field in JOKER_FIELDS:
            return ground(_JOKER_FILL, _JOKER_COLOUR) + svg.at(4, -6, _face(JOKER))
        star = svg.at(8, -6, _face(JOKER), scale=0.8)
        number = svg.text(middle, 36, field, 11, anchor="middle")
        return ground(_JOKER_FILL, _JOKER_COLOUR) + star + number
    if card:
        return ground(_LAID_FILL, _LAID_FILL) + svg.text(middle, 27, field, 19, svg.PAPER, "middle")
    colour, fill = (svg.MARK, svg.MARK_FILL) if is_playable else (svg.FAINT, _EMPTY_FILL)
    if field in JOKER_FIELDS:
        star = svg.element("polygon", points=_STAR, fill="none", stroke=colour)
        return ground(fill, fill) + svg.at(4, -6, star)
    return ground(fill, fill) + svg.text(middle, 25, field, 14, colour, "middle")
