"""Works out which reminders a session needs in the store's queues, and when each is due."""

from api.sessions.model import Session
from api.sessions.stores import Queue, Reminder

_OVERDUE_SECONDS = 2


def of_turn(session: Session) -> dict[Reminder, float]:
    if not (session.reminded_at and session.server_plays_at):
        return {}
    queue = Queue.UNATTENDED if session.is_unattended else Queue.TURNS
    return {Reminder(queue, session.id, session.reminded_at): session.server_plays_at}


def overdue_at(session: Session) -> float | None:
    """Return the time after which an unplayed turn suggests that its reminder was lost."""
    return session.server_plays_at and session.server_plays_at + _OVERDUE_SECONDS


def of_news(session: Session) -> dict[Reminder, float]:
    at = session.news_at
    return {Reminder(Queue.NEWS, session.id, at): at} if at else {}


def reminded_at(before: Session, after: Session, now: float) -> float | None:
    """Return the time that identifies the turn's reminder after a change.

    A move in time keeps the old reminder, which saves two writes. That reminder then comes due too
    early, and the timer puts it off.
    """
    old, new = before.server_plays_at, after.server_plays_at
    is_put_off = old and new and now < old < new and before.is_unattended == after.is_unattended
    return before.reminded_at if old == new or is_put_off else new
