"""The refusals of a session that other code reacts to. All others are a plain `Refusal`."""

from typing import Any, ClassVar

from schemas.refusals import Code, Refusal


class _Named(Refusal):
    CODE: ClassVar[Code]

    def __init__(self, detail: str | None = None, **members: Any) -> None:
        super().__init__(self.CODE, detail, **members)


class WrongRole(_Named):
    CODE = Code.FORBIDDEN


class UnknownToken(_Named):
    CODE = Code.UNAUTHORIZED


class WrongVersion(_Named):
    CODE = Code.VERSION_CONFLICT

    def __init__(self, current: int) -> None:
        detail = f"The session is at version {current}. Fetch it and decide again."
        super().__init__(detail, current_version=current)
        self.current = current


class Gone(_Named):
    """The session never was, has expired, was deleted or is another owner's."""

    CODE = Code.NOT_FOUND

    def __init__(self, detail: str = "There is no such session, or it has expired.") -> None:
        super().__init__(detail)


class Damaged(_Named):
    """What is stored for this one session cannot be read."""

    CODE = Code.SESSION_DAMAGED


class StoreUnavailable(_Named):
    """The store cannot be used now. A write that ends this way may or may not have happened."""

    CODE = Code.STORE_UNAVAILABLE


class LaterFormat(_Named):
    """A later release has stored this one session, and only such a release can serve it."""

    CODE = Code.STORE_UNAVAILABLE


class Overloaded(_Named):
    """The store is well, but this worker has too much to do. A write may have happened."""

    CODE = Code.OVERLOADED
