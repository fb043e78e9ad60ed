"""The commands, which are all that can happen to a session. Each returns a `Change` or refuses.

They do no input or output, and new secrets are handed to them. To do nothing, a command returns the
session that it was given.
"""

from api.sessions.commands.conceding import forfeit, leave, resign
from api.sessions.commands.new_sessions import begin, close_seating, name_rematch, successor
from api.sessions.commands.playing import abandon, hold_move, move, play_due_turn, undo
from api.sessions.commands.seating import (
    ask_for_rematch,
    claim,
    come_back,
    join,
    reissue,
    seat_for,
    start,
    why_not_joinable,
)

__all__ = [
    "abandon", "ask_for_rematch", "begin", "claim", "close_seating", "come_back", "forfeit",
    "hold_move", "join", "leave", "move", "name_rematch", "play_due_turn", "reissue", "resign",
    "seat_for", "start", "successor", "undo", "why_not_joinable",
]  # fmt: skip
