"""Lays out what every picture has: a heading, the board or trick, and the seats on the right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import rules
from api.pictures import svg
from api.words.catalogues import _
from api.words.game import words_of
from api.words.names import Names, seat_name
from api.words.score_pad import why_match_ended
from rules.cards import FACE_DOWN, Card, has_hidden

_MARGIN = 20
_HEADING = 64
_SEAT_WIDTH = 400
_SEAT_HEADING = 52
_CARDS_PER_ROW = 8
_CARD_STEP = svg.CARD_WIDTH + 7
_ROW_HEIGHT = svg.CARD_HEIGHT + 8


class PlayArea(NamedTuple):
    """A game's own part of the picture."""

    markup: str
    width: int
    height: int
    caption: str
    summary: str
    """What the area shows, in words for screen readers."""
    face: Callable[[Card], str]
    """The function that draws what is printed on a card."""
    notes: Sequence[str] = ()
    """A remark for each seat."""


def compose(state: rules.State, area: PlayArea, names: Names) -> str:
    game = rules.game_of(state).TITLE
    title = _("%(game)s, round %(number)d", game=game, number=state.match.round)
    caption = why_match_ended(state.match) if state.turn is None else area.caption
    heading = svg.group(svg.text(0, 20, title, 20), data_text="title")
    heading += svg.group(svg.text(0, 40, caption, 13, svg.FAINT), data_text="caption")
    parts = [
        svg.part("heading", _MARGIN, 12, _SEAT_WIDTH, 44, heading),
        svg.part(
            "table",
            _MARGIN,
            _HEADING,
            area.width,
            area.height,
            area.markup,
            aria_label=area.summary,
        ),
    ]
    left, bottom = 2 * _MARGIN + area.width, _HEADING
    for seat in range(len(state.hands)):
        markup, height = _seat(state, seat, area, seat_name(names, seat))
        parts.append(svg.part("seat", left, bottom, _SEAT_WIDTH, height, markup, data_seat=seat))
        bottom += height + 8
    if state.match.sheet:
        parts.append(_spare_cards(state, area))
    height = max(bottom - 8, _HEADING + area.height) + _MARGIN
    return svg.document(left + _SEAT_WIDTH + _MARGIN, height, f"{title}. {caption}", *parts)


def face_up(
    state: rules.State,
    card: Card,
    face: Callable[[Card], str],
    usable: bool = False,
    attribute: str = "data_card",
) -> str:
    names = {attribute: card, "aria_label": words_of(state.match.options.game).card(card)}
    return svg.group(svg.blank_card(usable=usable) + face(card), **names)


def _spare_cards(state: rules.State, area: PlayArea) -> str:
    """Return a hidden copy of the deck, so that a page can show the cards of a scored round."""
    deck = rules.game_of(state).DECK.cards
    spares = (face_up(state, card, area.face, attribute="data_spare") for card in deck)
    return svg.element("defs", "".join(spares))


def _seat(state: rules.State, seat: int, area: PlayArea, name: str) -> tuple[str, int]:
    hand = state.hands[seat]
    cards = rules.game_of(state).DECK.names(hand)
    to_move = seat == state.turn
    verdicts = rules.explain(state) if to_move and not has_hidden(hand) else {}
    height = _SEAT_HEADING + 2 + _ROW_HEIGHT * -(-len(cards) // _CARDS_PER_ROW)
    remarks = svg.text(12, 42, _remarks(state, seat, area), 13, svg.MARK if to_move else svg.FAINT)
    parts = [
        svg.box(
            _SEAT_WIDTH,
            height,
            svg.MARK_FILL if to_move else svg.PAPER,
            svg.MARK if to_move else svg.LINE,
        ),
        svg.text(12, 23, name, 15, width=_SEAT_WIDTH - 120),
        svg.group(remarks, data_text="remarks"),
        svg.text(
            _SEAT_WIDTH - 12, 23, _("Total %(total)d", total=state.match.scores[seat]), anchor="end"
        ),
    ]
    for place, card in enumerate(cards):
        row, column = divmod(place, _CARDS_PER_ROW)
        usable = card in verdicts and verdicts[card] is None
        drawn = svg.card_back() if card == FACE_DOWN else face_up(state, card, area.face, usable)
        parts.append(svg.at(12 + column * _CARD_STEP, _SEAT_HEADING + row * _ROW_HEIGHT, drawn))
    return "".join(parts), height


def _remarks(state: rules.State, seat: int, area: PlayArea) -> str:
    winners, losers = rules.outcome(state) or ((), ())
    applies = {
        _("to move"): seat == state.turn,
        _("wins"): seat in winners,
        _("loses"): seat in losers,
        _("dealer"): seat == state.match.dealer,
    }
    remarks = [remark for remark, is_so in applies.items() if is_so]
    return " · ".join([*remarks, *area.notes[seat : seat + 1]])
