"""The trick of 24, with trump and order. Each colour also has a symbol of its own."""

from api.messages.phrases import Language, Sentence, say
from api.pictures import layout, svg
from rules.cards import Card
from rules.twenty_four import PlayedCard, State

_WIDTH, _HEIGHT = 320, 236
_TRICK_STEP = 60

# The ink and the symbol, which is 16 units wide and centred: circle, triangle, square, diamond
# and, for the white 24, a cross.
_COLOURS = {
    "blue": ("#1660c4", "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z"),
    "yellow": ("#b58200", "M0-8L9 7H-9z"),
    "green": ("#2c8a2c", "M-7-7H7V7H-7z"),
    "red": ("#cc2936", "M0-9L8 0L0 9L-8 0z"),
    "white": (svg.INK, "M-3-8H3V-3H8V3H3V8H-3V3H-8V-3H-3z"),
}

_CAPTIONS = {
    "blind": Sentence("Call blind or look", "Blind ansagen oder ansehen"),
    "trump": Sentence("Call trump", "Trumpf ansagen"),
    "exchange": Sentence("Exchange up to three cards", "Bis zu drei Karten tauschen"),
    "drop": Sentence("Stay in or drop out", "Mitspielen oder aussteigen"),
    "play": Sentence("Trick {number} of 6", "Stich {number} von 6"),
    "over": layout.OVER,
}
_NO_TRUMP = Sentence("No trump yet", "Noch kein Trumpf")
_TRUMP = Sentence("Trump: {trump}", "Trumpf: {trump}")
_BLIND_TRUMP = Sentence("Trump: {trump}, called blind", "Trumpf: {trump}, blind angesagt")
_ORDER = Sentence("Order: {order}", "Rangfolge: {order}")
_HIGH = Sentence("{rank} high", "{rank} hoch")
_COLOUR = Sentence("{colour}", "{colour}")
_THIS_TRICK = Sentence("This trick", "Dieser Stich")
_LAST_TRICK = Sentence(
    "The last trick went to seat {seat}", "Der letzte Stich ging an Platz {seat}"
)
_TRICKS = Sentence("tricks: {won}", "Stiche: {won}")
_OUT = Sentence("dropped out", "ausgestiegen")


def draw(state: State, language: Language) -> str:
    markup = svg.box(_WIDTH, _HEIGHT, svg.PAPER) + _rules(state, language) + _trick(state, language)
    caption = say(_CAPTIONS[state.phase], {"number": sum(state.won) + 1}, language)
    notes = [
        say(_OUT if seat in state.out else _TRICKS, {"won": won}, language)
        for seat, won in enumerate(state.won)
    ]
    table = layout.Table(markup, _WIDTH, _HEIGHT, caption, _face, notes)
    return layout.compose(state, table, language)


def _symbol(x: float, y: float, colour: str) -> str:
    ink, path = _COLOURS[colour]
    return svg.at(x, y, svg.element("path", d=path, fill=ink))


def _face(card: Card) -> str:
    colour, _, rank = card.partition("-")
    middle = svg.CARD_WIDTH / 2
    return svg.text(middle, 23, rank, 19, _COLOURS[colour][0], "middle") + _symbol(
        middle, 38, colour
    )


def _rules(state: State, language: Language) -> str:
    order = svg.text(14, 50, say(_ORDER, {"order": state.order}, language))
    if state.trump is None:
        return svg.text(14, 27, say(_NO_TRUMP, {}, language), 15) + order
    trump = say(_BLIND_TRUMP if state.blind else _TRUMP, {"trump": state.trump}, language)
    return _symbol(23, 22, state.trump) + svg.text(40, 27, trump, 15) + order


def _trick(state: State, language: Language) -> str:
    plays, label = state.trick, say(_THIS_TRICK, {}, language)
    if not plays and state.tricks:
        plays, winner = state.tricks[-1]
        label = say(_LAST_TRICK, {"seat": winner}, language)
    parts = [svg.text(14, 86, label, 13, svg.FAINT)]
    for place in range(state.seats_in):
        empty = svg.box(50, 67.5, "none", stroke_dasharray="5 3")
        drawn = _play(plays[place], language) if place < len(plays) else empty
        parts.append(svg.at(14 + place * _TRICK_STEP, 98, drawn))
    return "".join(parts)


def _play(play: PlayedCard, language: Language) -> str:
    lines = [say(layout.SEAT, {"seat": play.seat}, language)]
    if play.order:
        lines.append("→ " + say(_HIGH, {"rank": 1 if play.order == "one_high" else 11}, language))
    if play.trump:
        lines.append("→ " + say(_COLOUR, {"colour": play.trump}, language))
    labels = [
        svg.text(25, 86 + 18 * row, line, 12, anchor="middle") for row, line in enumerate(lines)
    ]
    return svg.at(0, 0, svg.blank_card(), _face(play.card), scale=1.25) + "".join(labels)
