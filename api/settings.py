"""Settings from the environment, checked once at start."""

import contextlib
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import platformdirs
from limits import parse_many

from schemas.spelling import shorten, unknown

PREFIX = "SCHIRI_"
SILENT_CLIENT_SECONDS = 30
"""How long a client may neither send nor read in the middle of a request."""

_DAY = 24 * 60 * 60
_REDIS_PARAMETERS = ("username", "password", "client_name")
_REDIS_TLS_PARAMETERS = (
    "ssl_ca_certs",
    "ssl_ca_path",
    "ssl_cert_reqs",
    "ssl_certfile",
    "ssl_keyfile",
    "ssl_check_hostname",
)


class SettingsError(Exception):
    """One line for each variable that is wrong."""


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and low <= int(text) <= high):
            raise ValueError(f'expected a whole number from {low} to {high}, not "{shorten(text)}"')
        return int(text)

    return parse


def _seconds(most: int) -> Callable[[str], float]:
    def parse(text: str) -> float:
        with contextlib.suppress(ValueError):
            if 0 < float(text) <= most:
                return float(text)
        raise ValueError(f'expected seconds, above 0 and up to {most}, not "{shorten(text)}"')

    return parse


def _one_of(choices: Mapping[str, Any]) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        if text.lower() not in choices:
            raise ValueError(f'expected one of {", ".join(choices)}, not "{shorten(text)}"')
        return choices[text.lower()]

    return parse


_switch = _one_of({"on": True, "off": False, "true": True, "false": False, "1": True, "0": False})
_log_level = _one_of({name: name for name in ("debug", "info", "warning", "error")})


def _rate(text: str) -> str:
    try:
        if all(limit.amount for limit in parse_many(text)):
            return text
    except ValueError:
        pass
    raise ValueError(f'expected a rate such as 100/minute, not "{shorten(text)}"')


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/") for origin in text.replace(",", " ").split())
    for origin in origins:
        url = urlsplit(origin)
        is_origin = url.scheme and url.netloc and origin == f"{url.scheme}://{url.netloc}"
        if origin != "*" and (not is_origin or "*" in origin):
            raise ValueError(f'expected * or origins like https://app.example, not "{origin}"')
    return origins


def _redis_url(text: str) -> str:
    # The value is never repeated in an error: it may hold a password.
    try:
        url = urlsplit(text)
        has_database = url.path.strip("/") == "" or url.path.strip("/").isdigit()
        is_tcp = url.scheme in ("redis", "rediss") and url.hostname and url.port != 0
        is_valid = (is_tcp and has_database) or (url.scheme == "unix" and url.path)
    except ValueError:
        is_valid = False
    if not is_valid:
        raise ValueError("expected redis://host:port/db, rediss://host:port/db or unix:///path")
    # The client takes any name here, and would fail only at the first request or lose its timeouts.
    for name, value in parse_qsl(urlsplit(text).query):
        is_tls = text.startswith("rediss:") and name in _REDIS_TLS_PARAMETERS
        if not (is_tls or name in _REDIS_PARAMETERS or (name == "db" and value.isdigit())):
            known = ", ".join(("db", *_REDIS_PARAMETERS))
            raise ValueError(f'expected parameters such as {known} or ssl_ca_certs, not "{name}"')
    return text


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path's raises without a home


def _setting(default: Any, parse: Callable[[str], Any], variable: str | None = None) -> Any:
    return field(default=default, metadata={"parse": parse, "variable": variable})


@dataclass(frozen=True)
class Settings:
    """Each is set by SCHIRI_ and its name in capitals. docs/deployment.md explains them."""

    host: str = _setting("127.0.0.1", str)
    port: int = _setting(8000, _whole(0, 65535))
    workers: int = _setting(2, _whole(1, 256))
    redis_url: str | None = _setting(None, _redis_url, "REDIS_URL")
    data_dir: Path = _setting(platformdirs.user_data_path("schiri"), _folder)
    session_ttl: int = _setting(7 * _DAY, _whole(1, 3650 * _DAY))
    max_streams: int = _setting(2000, _whole(1, 100_000))
    heartbeat: float = _setting(15.0, _seconds(3600))
    body_timeout: float = _setting(10.0, _seconds(SILENT_CLIENT_SECONDS))
    cors_origins: tuple[str, ...] = _setting((), _origins)
    trusted_proxies: int = _setting(0, _whole(0, 10))
    rate_limit: bool = _setting(True, _switch)
    rate_limit_create: str = _setting("120/minute", _rate)
    rate_limit_join: str = _setting("240/minute", _rate)
    rate_limit_heavy: str = _setting("600/minute", _rate)
    log_level: str = _setting("info", _log_level)

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        values, errors = {}, []
        for variable, setting in VARIABLES.items():
            if text := environment.get(variable, "").strip():
                try:
                    values[setting.name] = setting.metadata["parse"](text)
                except ValueError as error:
                    errors.append(f"{variable}: {error}.")
        if errors:
            raise SettingsError("\n".join(errors))
        return cls(**values)


VARIABLES = {
    setting.metadata["variable"] or PREFIX + setting.name.upper(): setting
    for setting in fields(Settings)
}


def misspelt_variables(environment: Mapping[str, str] = os.environ) -> list[str]:
    """Warnings only: a platform may set names of its own with this prefix."""
    strays = sorted(name for name in environment if name.startswith(PREFIX))
    return [unknown("setting", name, VARIABLES) for name in strays if name not in VARIABLES]


def settings_or_exit() -> Settings:
    try:
        return Settings.from_environment()
    except SettingsError as error:
        sys.exit(f"Schiri cannot start.\n{error}")
