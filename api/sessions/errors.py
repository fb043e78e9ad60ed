"""The refusals of a session that other code reacts to. All others are a plain `Refusal`."""

from typing import Any, ClassVar

from schemas.refusals import Code, Refusal


class SessionRefusal(Refusal):
    """A refusal whose class sets its code. Without a detail, its text is the code's meaning."""

    CODE: ClassVar[Code]

    def __init__(self, detail: str | None = None, **members: Any) -> None:
        super().__init__(self.CODE, detail, **members)
        self.has_own_detail = bool(detail)


class WrongRole(SessionRefusal):
    CODE = Code.FORBIDDEN


class UnknownToken(SessionRefusal):
    CODE = Code.UNAUTHORIZED


class WrongVersion(SessionRefusal):
    CODE = Code.VERSION_CONFLICT

    def __init__(self, current: int) -> None:
        detail = f"The session is at version {current}. Fetch it and decide again."
        super().__init__(detail, current_version=current)
        self.current = current


class Gone(SessionRefusal):
    """The session never existed, has expired, was deleted or belongs to another owner."""

    CODE = Code.NOT_FOUND

    def __init__(self, detail: str = "There is no such session, or it has expired.") -> None:
        super().__init__(detail)


class Damaged(SessionRefusal):
    """What is stored for this one session cannot be read."""

    CODE = Code.SESSION_DAMAGED


class StoreUnavailable(SessionRefusal):
    """The store cannot be used now. A write that ends this way may or may not have happened."""

    CODE = Code.STORE_UNAVAILABLE


class LaterFormat(SessionRefusal):
    """A later release has stored this one session, and only such a release can serve it."""

    CODE = Code.STORE_UNAVAILABLE


class Overloaded(SessionRefusal):
    """The store works, but this worker is too busy. A write may or may not have happened."""

    CODE = Code.OVERLOADED
