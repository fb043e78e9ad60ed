"""Acts on reminders that are due. Every worker does, and leases keep them from doing it twice."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import NamedTuple

from prometheus_client import Gauge

from api.sessions import commands
from api.sessions.errors import Damaged, Gone, LaterFormat, Overloaded, StoreUnavailable
from api.sessions.model import Session
from api.sessions.runner import Runner
from api.sessions.stores import Queue, Reminder
from api.sessions.uptime import Uptime

_POLL_SECONDS = 0.1
_BUSY_POLL_SECONDS = 0.01
_LAZY_POLL_SECONDS = 0.3
_RETRY_SECONDS = 1.0
_MEASURE_SECONDS = 2.0
_SWEEP_SECONDS = 5
# A reminder is written before its session, and no write takes this long.
_IN_FLIGHT_SECONDS = 5

log = logging.getLogger(__name__)


class Duty(NamedTuple):
    """How a worker handles the reminders of one queue."""

    queue: Queue
    carry_out: Callable[[Session, Reminder], None]
    at_once: int
    lease: float
    """The seconds after which another worker takes over a reminder, in case this one has died."""
    backlog: Gauge | None = None
    yields_to: Queue | None = None
    """A queue that goes first. This duty takes nothing while the worker is busy with that one."""


class Timers:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._uptime = Uptime(runner.store.now)
        self._stopped = threading.Event()
        self._under_way: dict[Queue, set[Reminder]] = {queue: set() for queue in Queue}
        self._in_use = set(Queue)
        """The queues that may have a backlog. To spare the store, only these are counted."""

    def start(self, further_duties: Iterable[Duty]) -> None:
        _spawn(self._repeat, self._sweep)
        _spawn(self._repeat, self._recover)
        turns = Duty(Queue.TURNS, self._play, at_once=48, lease=3)
        # Few unattended turns run at once, so that requests do not wait behind them at the store.
        unattended = Duty(Queue.UNATTENDED, self._play, at_once=4, lease=3, yields_to=Queue.TURNS)
        for duty in (turns, unattended, *further_duties):
            _spawn(self._repeat, self._take, duty)
            if duty.backlog:
                _spawn(self._repeat, self._measure, duty.queue, duty.backlog)

    def stop(self) -> None:
        self._stopped.set()

    def _repeat(self, step: Callable[..., float], *args: object) -> None:
        pause = _POLL_SECONDS
        while not self._stopped.wait(pause):
            try:
                pause = step(*args)
            except Exception as error:
                self._report(error)
                pause = _RETRY_SECONDS

    def _play(self, session: Session, reminder: Reminder) -> None:
        self._uptime.confirm()
        since = max(self._uptime.since, self._runner.store.answering_since(session.id))
        self._runner.run(session, commands.play_due_turn, since)

    def _recover(self) -> float:
        self._runner.store.queues.recover()
        return _RETRY_SECONDS

    def _sweep(self) -> float:
        self._runner.store.sweep()
        return _SWEEP_SECONDS

    def _measure(self, queue: Queue, backlog: Gauge) -> float:
        """Update a backlog's gauge. A timer does this, so /metrics never waits for the store."""
        if queue in self._in_use:
            backlog.set(waiting := self._runner.store.queues.backlog(queue))
            if not (waiting or self._under_way[queue]):
                self._in_use.discard(queue)
        return _MEASURE_SECONDS

    def _take(self, duty: Duty) -> float:
        under_way, runner = self._under_way[duty.queue], self._runner
        room = duty.at_once - len(under_way)
        if not room or (duty.yields_to and self._under_way[duty.yields_to]):
            return _BUSY_POLL_SECONDS
        taken = runner.store.queues.take(duty.queue, runner.world.now(), room, duty.lease)
        self._uptime.confirm()
        for reminder in set(taken) - under_way:
            under_way.add(reminder)
            self._in_use.add(duty.queue)
            _spawn(self._attend, duty, reminder)
        if len(taken) == room:
            return _BUSY_POLL_SECONDS
        return _LAZY_POLL_SECONDS if duty.yields_to else _POLL_SECONDS

    def _attend(self, duty: Duty, reminder: Reminder) -> None:
        try:
            attend(self._runner, duty, reminder)
        except Exception as error:
            self._report(error)
        finally:
            self._under_way[duty.queue].discard(reminder)

    def _report(self, error: Exception) -> None:
        """Log an error, unless it is expected. What failed is retried when its lease ends."""
        if not isinstance(error, StoreUnavailable | Overloaded | Gone | LaterFormat):
            log.error("A timer failed", exc_info=error)


def attend(runner: Runner, duty: Duty, reminder: Reminder) -> None:
    """Act on a reminder: carry out what is due, put it off, or forget it if it is out of date."""
    try:
        session = runner.load(reminder.session_id)
    except (Gone, Damaged):
        session = None
    now = runner.world.now()
    if session and (due_at := runner.reminders(session).get(reminder)):
        if due_at > now:
            runner.store.queues.remind(reminder, due_at)
        else:
            duty.carry_out(session, reminder)
    elif now < reminder.at + _IN_FLIGHT_SECONDS:
        runner.store.queues.remind(reminder, now + 2 * _POLL_SECONDS)
    else:
        runner.store.queues.forget(reminder)


def _spawn(work: Callable[..., None], *args: object) -> None:
    threading.Thread(target=work, args=args, name="schiri-timer", daemon=True).start()
