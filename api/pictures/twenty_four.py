"""Draws the trick of 24, with trump and order. Each colour also has a symbol of its own."""

from collections.abc import Sequence

from api.pictures import layout, svg
from api.words.catalogues import _, ngettext
from api.words.names import Names, seat_name
from api.words.twenty_four import play as words
from rules.cards import Card
from rules.twenty_four import PlayedCard, State
from rules.twenty_four.legality import blind_is_locked

_WIDTH, _HEIGHT = 320, 220
_WIDEST_STEP = 84

# Each colour's ink and the path of its symbol, which is centred and about 16 units wide: circle,
# triangle, square, diamond and, for the white 24, a cross.
_COLOURS = {
    "blue": ("#1660c4", "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z"),
    "yellow": ("#b58200", "M0-8L9 7H-9z"),
    "green": ("#2c8a2c", "M-7-7H7V7H-7z"),
    "red": ("#cc2936", "M0-9L8 0L0 9L-8 0z"),
    "white": (svg.INK, "M-3-8H3V-3H8V3H3V8H-3V3H-8V-3H-3z"),
}


def draw(state: State, names: Names) -> str:
    markup = svg.box(_WIDTH, _HEIGHT, svg.PAPER) + _trump_and_order(state) + _trick(state, names)
    notes = [
        _("dropped out") if seat in state.out else ngettext("%(num)d trick", "%(num)d tricks", won)
        for seat, won in enumerate(state.won)
    ]
    area = layout.PlayArea(
        markup, _WIDTH, _HEIGHT, _caption(state), _summary(state, names), _face, notes
    )
    return layout.compose(state, area, names)


def _caption(state: State) -> str:
    match state.phase:
        case "blind" if blind_is_locked(state.match):
            return _("Look at three cards")
        case "blind":
            return _("Call blind or look at three cards")
        case "trump":
            return _("Call trump")
        case "exchange":
            return _("Exchange up to three cards")
        case "drop":
            return _("Stay in or drop out")
    return _("Trick %(number)d of 6", number=sum(state.won) + 1)


def _symbol(x: float, y: float, colour: str) -> str:
    ink, path = _COLOURS[colour]
    return svg.at(x, y, svg.element("path", d=path, fill=ink))


def _face(card: Card) -> str:
    colour, rank = card.split("-")
    middle = svg.CARD_WIDTH / 2
    return svg.text(middle, 23, rank, 19, _COLOURS[colour][0], "middle") + _symbol(
        middle, 38, colour
    )


def _summary(state: State, names: Names) -> str:
    plays, label = _shown_trick(state, names)
    sentences = [f"{_trump(state)}.", f"{_order(state)}.", *([f"{label}:"] if plays else [])]
    for play in plays:
        told = {name: fact for name, fact in play._asdict().items() if fact is not None}
        sentences.append(words.event(told | {"type": "played"}, seat_name(names, play.seat)))
    return " ".join(sentences)


def _trump(state: State) -> str:
    if state.trump is None:
        return _("No trump yet")
    if state.blind:
        return _("Trump: %(trump)s, called blind", trump=words.colour(state.trump))
    return _("Trump: %(trump)s", trump=words.colour(state.trump))


def _order(state: State) -> str:
    return _("Order: %(order)s", order=words.order(state.order))


def _trump_and_order(state: State) -> str:
    symbol = _symbol(23, 22, state.trump) if state.trump else ""
    trump = svg.text(40 if symbol else 14, 27, _trump(state), 15)
    return symbol + trump + svg.text(14, 50, _order(state))


def _shown_trick(state: State, names: Names) -> tuple[Sequence[PlayedCard], str]:
    """Return the cards on the table and their heading. A trick lies there until the next begins."""
    if state.trick or not state.tricks:
        return state.trick, _("This trick")
    plays, winner = state.tricks[-1]
    return plays, _("The last trick went to %(name)s", name=seat_name(names, winner))


def _trick(state: State, names: Names) -> str:
    plays, label = _shown_trick(state, names)
    parts = [svg.text(_WIDTH / 2, 86, label, 13, svg.FAINT, "middle", width=_WIDTH - 28)]
    step = min(_WIDEST_STEP, (_WIDTH - 10) // state.seats_in)
    left = (_WIDTH - 50 - step * (state.seats_in - 1)) / 2
    for place in range(state.seats_in):
        empty = svg.box(50, 67.5, "none", stroke_dasharray="5 3")
        drawn = _play(state, plays[place], names, step) if place < len(plays) else empty
        parts.append(svg.at(left + place * step, 100, drawn))
    return "".join(parts)


def _play(state: State, play: PlayedCard, names: Names, room: int) -> str:
    lines = [seat_name(names, play.seat, fits=svg.TextSpace(room + 8, 12))]
    if play.order:
        lines.append("→ " + _("%(rank)d high", rank=1 if play.order == "one_high" else 11))
    if play.trump:
        lines.append("→ " + words.colour(play.trump))
    labels = [
        svg.text(25, 86 + 18 * row, line, 12, anchor="middle") for row, line in enumerate(lines)
    ]
    return svg.at(0, 0, layout.face_up(state, play.card, _face), scale=1.25) + "".join(labels)
