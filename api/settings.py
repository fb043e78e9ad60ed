"""Reads the settings from the environment, and checks them once at start."""

import base64
import dataclasses
import os
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from limits import parse_many
from marshmallow import EXCLUDE, Schema, ValidationError, fields
from marshmallow.validate import OneOf, Range

from schemas import limits
from schemas.common.spelling import shorten, unknown

PREFIX = "SCHIRI_"
SILENT_CLIENT_SECONDS = 30
"""How long a client may neither send nor read in the middle of a request."""

_DAY = 24 * 60 * 60
_REDIS_URL = (
    "redis://host:port/db, rediss://host:port/db, unix:///path, redis+cluster://host:port,… or "
    "redis+sentinel://host:port,…/name (rediss+ for TLS), with no other parameters than db, "
    "username, password, client_name and, for TLS, redis-py's ssl_ ones, such as ssl_ca_certs"
)
_WEBHOOK_KEY_BYTES = 24
_WEBHOOK_SECRET = (
    f"whsec_ and {_WEBHOOK_KEY_BYTES} or more random bytes in base64, or a list of such"
)
_RATE = "a rate such as 100/minute"
_LOG_LEVELS = ("debug", "info", "warning", "error")
_KEY_SCOPES = ("costly", "all")
# Wrong guesses are not limited, so only its length protects a secret.
_SHORTEST_SECRET = 20
_API_KEY = re.compile(rf"([A-Za-z0-9._-]{{1,64}}):([!-~]{{{_SHORTEST_SECRET},}})")
_API_KEYS = (
    "name:secret pairs in ASCII, separated by commas, with no secret twice. A secret needs "
    f"{_SHORTEST_SECRET} or more characters; make one with `openssl rand -hex 24`"
)
_PLATFORM_NAMES = {"SCHIRI_PORT": "PORT", "SCHIRI_WORKERS": "WEB_CONCURRENCY"}
# Kubernetes sets such variables for a service named schiri or schiri-…, so they are no settings.
_SERVICE_LINK = re.compile(r"\w+_PORT=(tcp|udp|sctp)://|\w+_(SERVICE_(HOST|PORT)|PORT_\d+_)")
_SECRETS = (
    "REDIS_URL",
    "SCHIRI_API_KEYS",
    "SCHIRI_OWNER_KEYS",
    "SCHIRI_WEBHOOK_URL",
    "SCHIRI_WEBHOOK_SECRET",
)


class SettingsError(Exception):
    """An error in the settings. Its message has one line for each variable that is wrong."""


def _setting(default: Any, field: fields.Field[Any], expected: str) -> Any:
    return dataclasses.field(default=default, metadata={"field": field, "expected": expected})


def _whole_number(default: int | None, low: int, high: int) -> Any:
    field = fields.Integer(validate=Range(low, high))
    return _setting(default, field, f"a whole number from {low} to {high}")


def _seconds(default: float, most: int) -> Any:
    field = fields.Float(validate=Range(0, most, min_inclusive=False))
    return _setting(default, field, f"seconds, above 0 and up to {most}")


def _choice(default: str, choices: tuple[str, ...]) -> Any:
    field = fields.String(pre_load=str.lower, validate=OneOf(choices))
    return _setting(default, field, f"one of {', '.join(choices)}")


def _switch() -> Any:
    return _setting(True, fields.Boolean(pre_load=str.lower), "on or off")


def _parsed(default: Any, parse: Callable[[str], Any], expected: str) -> Any:
    def deserialize(text: str) -> Any:
        try:
            return parse(text)
        except ValueError as error:
            raise ValidationError(expected) from error

    return _setting(default, fields.Function(deserialize=deserialize), expected)


def _rate(text: str) -> str:
    if not all(limit.amount for limit in parse_many(text)):
        raise ValueError
    return text


def _split_list(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/") for origin in _split_list(text))
    for origin in origins:
        url = urlsplit(origin)
        is_origin = url.scheme and url.netloc and origin == f"{url.scheme}://{url.netloc}"
        if origin != "*" and (not is_origin or "*" in origin):
            raise ValueError
    return origins


def _redis_url(text: str) -> str:
    from api.runtime import redis_urls  # only now, since it loads redis-py

    redis_urls.check_url(text)
    return text


def _web_url(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
        raise ValueError
    return text


def _webhook_secret(text: str) -> str:
    for secret in _split_list(text):
        key = secret.removeprefix("whsec_").rstrip("=")
        if len(base64.b64decode(key + "=" * (-len(key) % 4), validate=True)) < _WEBHOOK_KEY_BYTES:
            raise ValueError
    return text


def _api_keys(text: str) -> tuple[tuple[str, str], ...]:
    """Parse name:secret pairs. A name may repeat, so that its secret can change without a gap."""
    listed = [_API_KEY.fullmatch(pair.strip()) for pair in text.rstrip(",").split(",")]
    keys = tuple((pair[1], pair[2]) for pair in listed if pair)
    if len({secret for _, secret in keys}) < len(listed):
        raise ValueError
    return keys


def _folder(text: str) -> Path:
    # Path.expanduser would raise for a user who has no home folder.
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111


@dataclasses.dataclass(frozen=True)
class Settings:
    """The service's settings. VARIABLES has their names, and docs/deployment.md explains them."""

    host: str = _setting("127.0.0.1", fields.String(), "an address")
    port: int = _whole_number(8000, 0, 65535)
    workers: int = _whole_number(2, 1, 256)
    redis_url: str | None = _parsed(None, _redis_url, _REDIS_URL)
    data_dir: Path = _parsed(platformdirs.user_data_path("schiri"), _folder, "a folder")
    session_ttl: int = _whole_number(7 * _DAY, 1, 3650 * _DAY)
    max_streams: int = _whole_number(2000, 1, 100_000)
    heartbeat: float = _seconds(7.0, 3600)
    body_timeout: float = _seconds(10.0, SILENT_CLIENT_SECONDS)
    cors_origins: tuple[str, ...] = _parsed((), _origins, "* or origins like https://app.example")
    trusted_proxies: int = _whole_number(0, 0, 10)
    rate_limit: bool = _switch()
    rate_limit_create: str = _parsed("120/minute", _rate, _RATE)
    rate_limit_join: str = _parsed("240/minute", _rate, _RATE)
    rate_limit_heavy: str = _parsed("600/minute", _rate, _RATE)
    log_level: str = _choice("info", _LOG_LEVELS)
    webhook_url: str | None = _parsed(None, _web_url, "an http:// or https:// URL")
    webhook_secret: str | None = _parsed(None, _webhook_secret, _WEBHOOK_SECRET)
    play: bool = _switch()
    api_keys: tuple[tuple[str, str], ...] = _parsed((), _api_keys, _API_KEYS)
    api_key_scope: str = _choice("costly", _KEY_SCOPES)
    owner_keys: tuple[tuple[str, str], ...] = _parsed((), _api_keys, _API_KEYS)
    session_ttl_max: int | None = _whole_number(None, limits.SHORTEST_TTL, 3650 * _DAY)
    sentinel_password: str | None = _setting(None, fields.String(), "a password")
    rate_limit_store: str = _parsed("500/hour", _rate, _RATE)
    sessions: bool = _switch()

    def __post_init__(self) -> None:
        if {secret for _, secret in self.api_keys} & {secret for _, secret in self.owner_keys}:
            raise SettingsError("SCHIRI_OWNER_KEYS: a secret of SCHIRI_API_KEYS cannot be one.")
        if self.api_key_scope == "all" and not (self.api_keys or self.owner_keys):
            raise SettingsError("SCHIRI_API_KEYS: needed for SCHIRI_API_KEY_SCOPE=all.")
        if self.webhook_url and not self.webhook_secrets:
            raise SettingsError("SCHIRI_WEBHOOK_SECRET: needed to sign for SCHIRI_WEBHOOK_URL.")

    @property
    def webhook_secrets(self) -> list[str]:
        """Return the secrets that sign webhooks. There are several while one is being replaced."""
        return _split_list(self.webhook_secret or "")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        given = _given(environment)
        known = VARIABLES | {
            theirs: VARIABLES[ours] for ours, theirs in _PLATFORM_NAMES.items() if ours not in given
        }
        schema = Schema.from_dict({name: s.metadata["field"] for name, s in known.items()})()
        try:
            values = schema.load(given, unknown=EXCLUDE)
        except ValidationError as error:
            lines = [_complaint(name, known[name], given[name]) for name in error.messages]
            raise SettingsError("\n".join(lines)) from None
        return cls(**{known[name].name: value for name, value in values.items()})


VARIABLES = {
    ("" if setting.name == "redis_url" else PREFIX) + setting.name.upper(): setting
    for setting in dataclasses.fields(Settings)
}


def _given(environment: Mapping[str, str]) -> dict[str, str]:
    return {
        name: text.strip()
        for name, text in environment.items()
        if text.strip() and not _SERVICE_LINK.match(f"{name}={text}")
    }


def _complaint(variable: str, setting: dataclasses.Field[Any], text: str) -> str:
    found = "" if variable in _SECRETS else f', not "{shorten(text)}"'
    return f"{variable}: expected {setting.metadata['expected']}{found}."


def misspelt_variables(environment: Mapping[str, str] = os.environ) -> list[str]:
    """Return a warning for each unknown SCHIRI_ variable. A platform may set its own."""
    strays = sorted(name for name in _given(environment) if name.startswith(PREFIX))
    return [unknown("setting", name, VARIABLES) for name in strays if name not in VARIABLES]


def settings_or_exit() -> Settings:
    try:
        return Settings.from_environment()
    except SettingsError as error:
        sys.exit(f"Schiri cannot start.\n{error}")
