"""Declares routes that can also be asked for within a batch."""

from collections.abc import Callable, Sequence
from typing import Any

from marshmallow import Schema

from api.http.blueprint import ACCEPT_LANGUAGE, Blueprint, View
from api.http.parser import with_pauses
from schemas.common.base import Json
from schemas.refusals import Code


class BatchableBlueprint(Blueprint):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.batchable_operations: dict[str, Callable[[Any, bool], Any]] = {}
        """By path: a function that answers a body, with or without `describe`."""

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
        around: Callable[[View], View] = lambda view: view,
    ) -> Callable[[View], View]:
        """Declare a route as `post`, `operation`, `arguments` and `response` would together.

        The route and the batch call the same view, so a decorator below this one holds for both.
        The decorator `around` also encloses the loading of the body.
        """

        def register(view: View) -> View:
            def run(document: Any, describe: bool) -> Any:
                arguments = body.load(with_pauses(document))
                if describable:
                    arguments["describe"] = describe
                return answer.dump(view(**arguments))

            self.batchable_operations[path] = around(run)
            routed = self.response(200, answer)(view)
            routed = around(self.arguments(body, examples=examples, as_kwargs=True)(routed))
            routed = self.describable(routed) if describable else routed
            routed = self.operation(operation_id, *errors)(routed)
            self.post(path, parameters=[ACCEPT_LANGUAGE] if worded or describable else None)(routed)
            return view

        return register
