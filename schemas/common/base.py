"""The base classes of bodies and answers."""

from itertools import islice
from typing import Any, ClassVar, TypeAlias

from marshmallow import EXCLUDE, Schema, ValidationError, pre_load
from marshmallow.fields import Field

from schemas import limits
from schemas.common.faults import not_null, required
from schemas.common.members import Members

Json: TypeAlias = dict[str, Any]


def about(description: str) -> Json:
    """Make the `metadata` that describes one of marshmallow's own fields."""
    return {"description": description}


class Body(Schema):
    """A JSON object in a request."""

    KIND: ClassVar[str] = "field"
    """What error messages call the object's members."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.members = Members(self.load_fields, self.KIND)

    def on_bind_field(self, field_name: str, field_obj: Field[Any]) -> None:
        field_obj.error_messages = field_obj.error_messages | {
            "required": [required(field_name)],
            "null": [not_null(field_name)],
        }

    @pre_load
    def leave_out_empty(self, data: Any, **kwargs: Any) -> Json:
        return self.members.sift(data)

    def handle_error(self, error: ValidationError, data: Any, **kwargs: Any) -> None:
        """List the faults in the order of the document, and explain unknown names."""
        if type(data) is dict:
            faults = error.messages_dict
            in_order = {
                name: faults[name] if name in self.fields else [self.members.refusal(name, data)]
                for name in islice(filter(faults.__contains__, data), limits.ERRORS)
            }
            error.messages = in_order | {k: v for k, v in faults.items() if k not in in_order}


class Answer(Schema):
    """A JSON object in an answer. Its schema allows further fields, which later releases add."""

    class Meta:
        unknown = EXCLUDE
