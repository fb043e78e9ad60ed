"""What a player of 24 is told."""

from api.messages.phrases import Sentence
from rules.twenty_four import Code
from rules.twenty_four.table import WinReason

SENTENCES: dict[str, Sentence] = {
    Code.WRONG_PHASE: Sentence(
        "You cannot do that now: {phase}.", "Das geht jetzt nicht: {phase}."
    ),
    Code.BLIND_NEEDS_25: Sentence(
        "Calling blind needs 25 points or more: you have {points}.",
        "Blind ansagen darfst du erst ab 25 Punkten: Du hast {points}.",
    ),
    Code.EXCHANGE_LOCKED: Sentence(
        "With 6 points or fewer you must keep your cards: you have {points}.",
        "Mit 6 Punkten oder weniger darfst du nicht tauschen: Du hast {points}.",
    ),
    Code.TOO_MANY_CARDS: Sentence(
        "You can exchange at most 3 cards, not {count}.",
        "Du darfst höchstens 3 Karten tauschen, nicht {count}.",
    ),
    Code.DROP_OUT_LOCKED: Sentence(
        "With 12 points or fewer you must stay in: you have {points}.",
        "Mit 12 Punkten oder weniger musst du mitspielen: Du hast {points}.",
    ),
    Code.TOO_FEW_PLAYERS: Sentence(
        "You must stay in: a round needs at least two players.",
        "Du musst mitspielen: Mindestens zwei müssen in der Runde bleiben.",
    ),
    Code.MUST_FOLLOW_COLOUR: Sentence(
        "You must follow {colour}: you hold {cards}.",
        "Du musst {colour} bedienen: Du hast {cards}.",
    ),
    Code.ORDER_NEEDS_ONE: Sentence(
        "Only a 1 can declare the order, not {card}.",
        "Nur eine 1 kann die Rangfolge bestimmen, nicht {card}.",
    ),
    Code.TRUMP_CHANGE_OFF: Sentence(
        "Trump cannot be changed: this match is played without that variant.",
        "Der Trumpf lässt sich nicht ändern: Diese Partie wird ohne diese Variante gespielt.",
    ),
    Code.TRUMP_NEEDS_TWO: Sentence(
        "Only a 2 can change trump, not {card}.",
        "Nur eine 2 kann den Trumpf ändern, nicht {card}.",
    ),
    Code.TRUMP_FIXED_BY_BLIND: Sentence(
        "Yellow was called blind, so it stays trump for the whole round.",
        "Gelb wurde blind angesagt und bleibt die ganze Runde Trumpf.",
    ),
    Code.DECLARE_NEEDS_LEAD: Sentence(
        "In this match you can declare only when you lead the trick.",
        "In dieser Partie darfst du nur ansagen, wenn du den Stich eröffnest.",
    ),
}

WIN_SENTENCES: dict[WinReason, Sentence] = {
    WinReason.ONLY_TRUMP: Sentence(
        "Seat {seat} wins with {card}, the only trump.",
        "Platz {seat} gewinnt mit {card}, dem einzigen Trumpf.",
    ),
    WinReason.BEST_TRUMP: Sentence(
        "Seat {seat} wins with {card}, the best trump ({order}).",
        "Platz {seat} gewinnt mit {card}, dem besten Trumpf ({order}).",
    ),
    WinReason.ONLY_OF_LED_COLOUR: Sentence(
        "Seat {seat} wins with {card}: nobody followed {colour} or played a trump.",
        "Platz {seat} gewinnt mit {card}: Niemand hat {colour} bedient oder getrumpft.",
    ),
    WinReason.BEST_OF_LED_COLOUR: Sentence(
        "Seat {seat} wins with {card}, the best card of the led colour ({order}).",
        "Platz {seat} gewinnt mit {card}, der besten Karte der angespielten Farbe ({order}).",
    ),
}
