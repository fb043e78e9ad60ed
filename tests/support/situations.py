"""Short ways to write down a situation, as a client would."""

import rules
from schemas.games.registry import read_state

BACKS = ["?"] * 5


def rucki_zucki(mine="3 26", laid="25", **fields):
    """Seat 0's view of a two-player round on the blue board."""
    table = {"game": "rucki-zucki", "turn": 0, "hands": [mine.split(), BACKS], "laid": laid.split()}
    return table | fields


def twenty_four(*hands, trick="", **fields):
    """A round with green as trump. Seat 0 has led, and has won every trick so far."""
    plays = [{"seat": seat, "card": card} for seat, card in enumerate(trick.split())]
    cards = [hand.split() for hand in hands]
    finished = 6 - len(cards[0]) - bool(plays)
    table = {
        "game": "twenty-four",
        "turn": len(plays),
        "trump": "green",
        "hands": cards,
        "trick": plays,
        "won": [finished, *[0] * (len(hands) - 1)],
    }
    return table | fields


def completed(table):
    """The complete state: every "?" becomes a card that is nowhere else, in deck order."""
    state = read_state(table)
    deck = rules.game_of(state).DECK
    text = repr(table)
    unused = iter([card for card in deck.cards if f"'{card}'" not in text])
    hands = [[next(unused) if card == "?" else card for card in hand] for hand in table["hands"]]
    stock = [next(unused) if card == "?" else card for card in state.stock]
    return table | {"seed": "test", "hands": hands, "stock": stock}
