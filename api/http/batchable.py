"""Routes that can also be asked for within a batch."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from marshmallow import Schema

from api.http.blueprint import ACCEPT_LANGUAGE, Blueprint, View
from api.http.parser import with_pauses
from schemas.common.base import Json
from schemas.refusals import Code


class Operation(NamedTuple):
    body: Schema
    view: View
    answer: Schema
    is_describable: bool

    def run(self, document: Any, describe: bool) -> Any:
        arguments = self.body.load(with_pauses(document))
        if self.is_describable:
            arguments["describe"] = describe
        return self.answer.dump(self.view(**arguments))


class BatchableBlueprint(Blueprint):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.batchable_operations: dict[str, Operation] = {}

    def batchable(
        self,
        path: str,
        operation_id: str,
        errors: Sequence[Code],
        *,
        body: Schema,
        answer: Schema,
        examples: Json,
        worded: bool = False,
        describable: bool = False,
    ) -> Callable[[View], View]:
        """`post`, `operation`, `arguments` and `response` in one.

        The route and the batch call the same function, so a guard below this holds for both.
        """

        def register(view: View) -> View:
            self.batchable_operations[path] = Operation(body, view, answer, describable)
            routed = self.response(200, answer)(view)
            routed = self.arguments(body, examples=examples, as_kwargs=True)(routed)
            routed = self.describable(routed) if describable else routed
            routed = self.operation(operation_id, *errors)(routed)
            self.post(path, parameters=[ACCEPT_LANGUAGE] if worded or describable else None)(routed)
            return view

        return register
