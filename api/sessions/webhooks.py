"""Tells the operator's backend whose turn it is, and when a session has ended.

Only a session's latest news is sent, and its reminder stays until that is delivered. So a delivery
never writes to the session, and cannot get in a move's way.
"""

import contextlib
import logging
import math
import random
from collections.abc import Iterable
from datetime import UTC, datetime
from http import HTTPStatus
from typing import NamedTuple

import gevent
import orjson
import urllib3
from standardwebhooks import Webhook

from api.observability.metrics import WEBHOOK_BACKLOG, deliveries
from api.sessions.errors import StoreUnavailable
from api.sessions.model import Session
from api.sessions.runner import Runner
from api.sessions.stores import Queue, Reminder
from api.sessions.timers import Duty
from api.sessions.tokens import digest
from schemas.common.base import Json
from schemas.common.times import write_time

GIVE_UP_SECONDS = 24 * 60 * 60
LONGEST_RETRY_AFTER = 60 * 60
_LONGEST_PAUSE = 10 * 60
_MOST_JITTER = 60
_ANSWER_SECONDS = 10
_BODY_SECONDS = 0.5
_BODY_BYTES = 4096
_AT_ONCE = 32
_FAILURES = (urllib3.exceptions.HTTPError, OSError)
# The key of the note that shares the receiver's Retry-After among all sessions and workers. While
# the store cannot give this note, each worker goes by what it knows.
_RESTING_UNTIL = "webhooks-rest-until"

log = logging.getLogger(__name__)


def news_of(session: Session, at: float) -> Json:
    has_ended = session.status.has_ended
    return {
        "type": "session.finished" if has_ended else "session.turn",
        "timestamp": write_time(at),
        "data": {
            "id": session.id,
            "version": session.version,
            "seat": None if has_ended else session.state.turn,
            "deadline": session.deadline and write_time(session.deadline),
            "status": session.status,
            **session.snapshot().outcome._asdict(),
            **(
                {"ending": session.ending}
                if has_ended
                else {"follows_own_move": session.follows_own_move}
            ),
            "metadata": session.terms.metadata or {},
            "tags": session.terms.tags,
            "rematch_of": session.rematch_of,
        },
    }


class _Answer(NamedTuple):
    failure: str | None
    """What went wrong, or None. It never holds the URL, which may be a secret."""
    is_final: bool = False
    retry_after: float = 0


def _jittered(seconds: float) -> float:
    """Add a random delay, so that deliveries that failed together are not retried together."""
    return seconds + random.uniform(0, min(seconds / 4, _MOST_JITTER))


def _retry_after(response: urllib3.BaseHTTPResponse) -> float:
    with contextlib.suppress(urllib3.exceptions.InvalidHeader, ValueError):
        return urllib3.Retry(retry_after_max=LONGEST_RETRY_AFTER).get_retry_after(response) or 0
    return 0


class Webhooks:
    def __init__(self, runner: Runner, url: str, secrets: Iterable[str]) -> None:
        self._runner = runner
        self._url = url
        self._signers = list(map(Webhook, secrets))
        login = urllib3.util.parse_url(url).auth_decoded_joined
        self._headers = urllib3.make_headers(user_agent="Schiri", basic_auth=login)
        self._pool = urllib3.PoolManager(maxsize=_AT_ONCE, retries=False, timeout=_ANSWER_SECONDS)
        self._resting_until = 0.0
        self.duty = Duty(Queue.NEWS, self.deliver, _AT_ONCE, _ANSWER_SECONDS + 2, WEBHOOK_BACKLOG)

    def deliver(self, session: Session, reminder: Reminder) -> None:
        store, now = self._runner.store, self._runner.world.now
        if (rest := self._end_of_rest() - now()) > 0:
            store.queues.remind(reminder, now() + _jittered(rest))
            return
        message_id = "msg_" + digest(f"{session.id}:{reminder.at}")[:32]
        answer = self._post(message_id, orjson.dumps(news_of(session, reminder.at)).decode())
        if rest := answer.retry_after:
            self._rest(rest)
        age = now() - reminder.at
        gives_up = answer.is_final or age >= GIVE_UP_SECONDS
        result = "delivered" if not answer.failure else "dropped" if gives_up else "failed"
        deliveries(result).inc()
        if answer.failure:
            log.warning("A webhook for session %s has %s: %s", session.id, result, answer.failure)
        if result == "failed":
            # Waiting for as long as the news is old doubles each pause, with no count to store.
            store.queues.remind(
                reminder, now() + _jittered(max(1, rest or min(age, _LONGEST_PAUSE)))
            )
        else:
            store.queues.forget(reminder)

    def _end_of_rest(self) -> float:
        with contextlib.suppress(StoreUnavailable):
            noted = float(self._runner.store.noted(_RESTING_UNTIL) or 0)
            self._resting_until = max(self._resting_until, noted)
        return self._resting_until

    def _rest(self, seconds: float) -> None:
        self._resting_until = until = self._runner.world.now() + seconds
        with contextlib.suppress(StoreUnavailable):
            self._runner.store.note(_RESTING_UNTIL, b"%f" % until, math.ceil(seconds))

    def _post(self, message_id: str, body: str) -> _Answer:
        now = datetime.now(UTC)
        headers = self._headers | {
            "Content-Type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(s.sign(message_id, now, body) for s in self._signers),
        }
        try:
            with gevent.Timeout(_ANSWER_SECONDS, TimeoutError):
                response = self._pool.request(
                    "POST", self._url, body=body.encode(), headers=headers, preload_content=False
                )
        except _FAILURES as error:
            return _Answer(type(error).__name__)
        # The status decides. The body is read only so that the connection can be used again.
        with response, contextlib.suppress(*_FAILURES), gevent.Timeout(_BODY_SECONDS, TimeoutError):
            response.read(_BODY_BYTES, decode_content=False)
        status = response.status
        if 200 <= status < 300:
            return _Answer(None)
        rest = _retry_after(response) if status >= HTTPStatus.BAD_REQUEST else 0
        return _Answer(f"status {status}", status == HTTPStatus.GONE, rest)
