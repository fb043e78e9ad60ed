"""Tells the operator's backend whose turn it is, and when a session has ended.

A session has one piece of news at most, and its reminder stays until that is delivered. So a
delivery never writes to the session, and cannot get in a move's way.
"""

import logging
from datetime import UTC, datetime

import gevent
import orjson
import urllib3
from standardwebhooks import Webhook

import rules
from api.observability.metrics import WEBHOOK_BACKLOG, deliveries
from api.sessions.due import Duty
from api.sessions.model import Session
from api.sessions.runner import Runner
from api.sessions.stores import Queue, Reminder
from api.sessions.tokens import digest
from schemas.base import Json
from schemas.times import write_time

GIVE_UP_SECONDS = 24 * 60 * 60
_LONGEST_PAUSE = 10 * 60
_ANSWER_SECONDS = 10
_ANSWER_BYTES = 4096
_AT_ONCE = 32

log = logging.getLogger(__name__)


def news_of(session: Session, at: float) -> Json:
    has_ended, outcome = session.status.has_ended, rules.outcome(session.state)
    return {
        "type": "session.finished" if has_ended else "session.turn",
        "timestamp": write_time(at),
        "data": {
            "id": session.id,
            "version": session.version,
            "seat": None if has_ended else session.state.turn,
            "deadline": session.deadline and write_time(session.deadline),
            "status": session.status,
            "winners": outcome.winners if outcome else (),
            "metadata": session.terms.metadata or {},
        },
    }


class Webhooks:
    def __init__(self, runner: Runner, url: str, secret: str) -> None:
        self._runner = runner
        self._url = url
        self._signer = Webhook(secret)
        login = urllib3.util.parse_url(url).auth_decoded_joined
        self._headers = urllib3.make_headers(user_agent="Schiri", basic_auth=login)
        self._pool = urllib3.PoolManager(maxsize=_AT_ONCE, retries=False, timeout=_ANSWER_SECONDS)
        self.duty = Duty(Queue.NEWS, self.deliver, _AT_ONCE, _ANSWER_SECONDS + 2, WEBHOOK_BACKLOG)

    def deliver(self, session: Session, reminder: Reminder) -> None:
        message_id = "msg_" + digest(f"{session.id}:{reminder.at}")[:32]
        failure = self._post(message_id, orjson.dumps(news_of(session, reminder.at)).decode())
        store, now = self._runner.store, self._runner.world.now()
        age = now - reminder.at
        result = "delivered" if not failure else "failed" if age < GIVE_UP_SECONDS else "dropped"
        deliveries(result).inc()
        if failure:
            log.warning("A webhook for session %s has %s: %s", session.id, result, failure)
        if result == "failed":
            # Waiting as long again as it is old doubles the pause, with no count to store.
            store.remind(reminder, now + min(max(1, age), _LONGEST_PAUSE))
        else:
            store.forget(reminder)

    def _post(self, message_id: str, body: str) -> str | None:
        """What went wrong, in words that hold nothing of the URL, which may be a secret."""
        now = datetime.now(UTC)
        headers = self._headers | {
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(message_id, now, body),
        }
        try:
            with (
                gevent.Timeout(_ANSWER_SECONDS, TimeoutError),
                self._pool.request(
                    "POST", self._url, body=body.encode(), headers=headers, preload_content=False
                ) as response,
            ):
                response.read(_ANSWER_BYTES, decode_content=False)
        except (urllib3.exceptions.HTTPError, OSError) as error:
            return type(error).__name__
        return None if 200 <= response.status < 300 else f"status {response.status}"
