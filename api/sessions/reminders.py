"""What the store's queues should hold for a session, and for when."""

from api.sessions.model import Session
from api.sessions.stores import Queue, Reminder

_OVERDUE_SECONDS = 2


def of_turn(session: Session) -> dict[Reminder, float]:
    if not (session.reminded_at and session.server_plays_at):
        return {}
    queue = Queue.UNATTENDED if session.is_unattended else Queue.TURNS
    return {Reminder(queue, session.id, session.reminded_at): session.server_plays_at}


def overdue_at(session: Session) -> float | None:
    """If the turn has not been played by then, its reminder may have been lost."""
    return session.server_plays_at and session.server_plays_at + _OVERDUE_SECONDS


def of_news(session: Session) -> dict[Reminder, float]:
    at = session.news_at
    return {Reminder(Queue.NEWS, session.id, at): at} if at else {}


def reminded_at(before: Session, after: Session, now: float) -> float | None:
    """A move in time keeps the reminder, which comes early and is put off: two writes less."""
    old, new = before.server_plays_at, after.server_plays_at
    is_put_off = old and new and now < old < new and before.is_unattended == after.is_unattended
    return before.reminded_at if old == new or is_put_off else new
