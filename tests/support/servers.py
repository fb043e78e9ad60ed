"""Real servers on loopback, for tests and benchmarks."""

import collections
import contextlib
import os
import random
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import redis

from tests.support.programs import ROOT

T = TypeVar("T")

BIN = Path(sys.executable).parent
OWNER_KEY = "the-secret-of-the-club"
OWNER_KEYS = f"club:{OWNER_KEY}"

# Below the ports that the system hands out, so that no outgoing connection takes one.
_PORTS = range(20_000, 32_000)
_CLAIMS_KEPT = 50
_claims: collections.deque[int] = collections.deque()


def free_port() -> int:
    """A port that no other test gets, even while its server is starting or has been killed.

    The claim is a UDP socket of the same number, which other processes see and no server needs.
    """
    for port in random.SystemRandom().sample(_PORTS, 100):
        with (
            contextlib.suppress(OSError),
            socket.socket(type=socket.SOCK_DGRAM) as claim,
            socket.socket() as probe,
        ):
            claim.bind(("127.0.0.1", port))
            probe.bind(("127.0.0.1", port))
            _claims.append(claim.detach())
            if len(_claims) > _CLAIMS_KEPT:
                os.close(_claims.popleft())
            return port
    raise OSError(f"No port in {_PORTS} is free")


def eventually(condition: Callable[[], T | None], seconds: float = 30) -> T:
    """Wait until `condition` gives something true. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} did not come true")
        time.sleep(0.02)
    return result


def clean_environment(**settings: str) -> dict[str, str]:
    """This process's environment, without any settings that a developer has exported."""
    own = ("SCHIRI_", "REDIS_URL", "PROMETHEUS_", "PORT", "WEB_CONCURRENCY")
    return {k: v for k, v in os.environ.items() if not k.startswith(own)} | settings


class Server:
    """A process that listens on a port, with its output in a file."""

    probe = b"GET /healthz HTTP/1.0\r\n\r\n"
    ready = b"HTTP/"
    quick_stop = signal.SIGINT

    def __init__(
        self,
        command: Sequence[object],
        port: int,
        log: Path,
        environment: Mapping[str, str] | None = None,
        folder: Path = ROOT,
    ) -> None:
        self.command = [str(part) for part in command]
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.log = log
        self._environment = clean_environment(**(environment or {}))
        self._folder = folder

    def start(self) -> Self:
        with self.log.open("a") as output:
            self.process = subprocess.Popen(
                self.command,
                cwd=self._folder,
                env=self._environment,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            eventually(self._answers)
        except BaseException:
            self.kill()
            raise
        return self

    def _check_running(self) -> None:
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.command} ended:\n{self.log.read_text()}")

    def _answers(self) -> bool:
        self._check_running()
        with (
            contextlib.suppress(OSError),
            socket.create_connection(("127.0.0.1", self.port), 5) as connection,
        ):
            connection.sendall(self.probe)
            return connection.recv(64).startswith(self.ready)
        return False

    def kill(self) -> None:
        """End the process and its workers at once, as a power cut would."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.send_signal(self.quick_stop)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(5)
        self.kill()

    def workers(self) -> list[int]:
        """The process ids of gunicorn's living workers."""
        listed = subprocess.run(
            ["ps", "-A", "-o", "pid=,ppid=,stat="], capture_output=True, text=True, check=True
        )
        rows = [line.split() for line in listed.stdout.splitlines()]
        parent = str(self.process.pid)
        return [int(pid) for pid, ppid, state in rows if ppid == parent and "Z" not in state]


class _Schiri(Server):
    quick_stop = signal.SIGQUIT


def schiri(
    folder: Path, workers: int = 2, program: Any = BIN / "schiri", **settings: str
) -> Server:
    """`schiri serve` with its data and its log in `folder`."""
    port = free_port()
    command = [program, "serve", "--port", port, "--workers", workers]
    defaults = {"SCHIRI_DATA_DIR": str(folder / "data"), "SCHIRI_RATE_LIMIT": "off"}
    return _Schiri(command, port, folder / f"schiri-{port}.log", defaults | settings, folder)


def gunicorn(folder: Path, *flags: object, **settings: str) -> Server:
    """`gunicorn wsgi:app` in the checkout, with one worker."""
    port = free_port()
    defaults = {"SCHIRI_PORT": str(port), "SCHIRI_WORKERS": "1", "SCHIRI_DATA_DIR": str(folder)}
    command = [BIN / "gunicorn", "wsgi:app", *flags]
    return _Schiri(command, port, folder / f"gunicorn-{port}.log", defaults | settings)


def make_certificate(folder: Path) -> Path:
    """A self-signed one for loopback, as `cert.pem` with its `key.pem`."""
    folder.mkdir(exist_ok=True)
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(f"{request} {names}".split(), cwd=folder, check=True, capture_output=True)
    return folder


class Redis(Server):
    """With the settings that the docs ask for, so that it loses nothing when it is killed."""

    def __init__(self, program: str, folder: Path, *flags: object, tls: Path | None = None) -> None:
        port = free_port()
        folder.mkdir(exist_ok=True)
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        command = [program, "--bind", "127.0.0.1", "--dir", folder, *durable]
        super().__init__(
            [*command, *self._listening(port, tls), *flags], port, folder / "redis.log"
        )
        self.url = f"redis://127.0.0.1:{port}/0"

    def _listening(self, port: int, tls: Path | None) -> list[object]:
        self._tls = tls
        if not tls:
            return ["--port", port]
        files = {"cert": "cert.pem", "ca-cert": "cert.pem", "key": "key.pem"}
        flags = {f"--tls-{kind}-file": tls / name for kind, name in files.items()}
        switches = {"--tls-cluster": "yes", "--tls-replication": "yes", "--tls-auth-clients": "no"}
        settings = {"--port": 0, "--tls-port": port, **flags, **switches}
        return [part for pair in settings.items() for part in pair]

    def _answers(self) -> bool:
        self._check_running()
        with contextlib.suppress(redis.ConnectionError):
            return bool(self.ask("PING"))
        return False

    def ask(self, *command: object) -> Any:
        """The answer to one command, on a connection of its own."""
        options: dict[str, Any] = {"decode_responses": True, "protocol": 2, "retry": None}
        if self._tls:
            options |= {"ssl": True, "ssl_cert_reqs": "none"}
        with redis.Redis("127.0.0.1", self.port, **options) as client:
            return client.execute_command(*command)
