"""Writes logs to standard error, as one JSON object per line."""

import logging
import re
import sys
from datetime import UTC, datetime
from typing import Any

import orjson
from flask import has_request_context, request

REQUEST_ID = "schiri.request_id"
"""The WSGI key of the current request's id."""
KEY_NAME = "schiri.key_name"
"""The WSGI key of the name of the current request's API key."""


def _json_line(entry: dict[str, Any]) -> str:
    try:
        return orjson.dumps(entry, option=orjson.OPT_UTC_Z).decode()
    except orjson.JSONEncodeError:  # escape invalid Unicode, so that the entry is not lost
        return _json_line({key: ascii(v) if isinstance(v, str) else v for key, v in entry.items()})


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if has_request_context():
            entry["request_id"] = request.environ.get(REQUEST_ID)
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return _json_line(entry)


def log_as_json(level: str) -> None:
    """Send every logger's output, and warnings too, through the JSON formatter."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)


def without_query(record: logging.LogRecord) -> bool:
    """Remove query strings from a log record, since that of a stream holds a token."""
    record.msg, record.args = re.sub(r"\?\S+", "", record.getMessage()), ()
    return True


def log_request(
    request_id: str,
    method: str,
    path: str,
    status: int,
    seconds: float,
    client: str | None,
    key_name: str | None = None,
) -> None:
    """Write a request's line to the log. Going around `logging` saves 3% of a validation."""
    entry = {
        "time": datetime.now(UTC),
        "level": "info",
        "logger": "request",
        "request_id": request_id,
        "method": method,
        "path": path,
        "status": status,
        "ms": round(1000 * seconds, 2),
        "client": client,
        "api_key": key_name,
    }
    sys.stderr.write(_json_line(entry) + "\n")
