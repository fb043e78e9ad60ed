"""Adds the examples of answers, which scripts/record_answers.py records from the service."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from schemas.common.base import Json

RECORDING = Path(__file__).with_suffix(".json")
_LISTED_CODE = re.compile(r"^- `(\w+)`:", re.MULTILINE)


def operations(document: Json) -> Iterator[tuple[str, str, Json]]:
    """Yield each operation with its method and its path."""
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield method, path, operation


def attach_answers(document: Json) -> None:
    """Give each success its own examples, and each problem the shared one for its code."""
    recorded = json.loads(RECORDING.read_bytes())
    shared = document["components"].setdefault("examples", {})
    for *_, operation in operations(document):
        for status, response in operation["responses"].items():
            if int(status) < 400:
                examples = recorded["answers"].get(operation["operationId"])
            else:
                codes = _LISTED_CODE.findall(response["description"])
                shared |= {code: {"value": recorded["problems"][code]} for code in codes}
                examples = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
            if examples:
                for content in response.get("content", {}).values():
                    content["examples"] = examples
