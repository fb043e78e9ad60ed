"""Why a session cannot do what was asked. Each one's text, if it has one, is for a developer."""


class SessionError(Exception):
    pass


class UnknownToken(SessionError):
    pass


class UnknownInvite(SessionError):
    pass


class NotAllowed(SessionError):
    pass


class NoSuchSeat(SessionError):
    pass


class InviteUsed(SessionError):
    pass


class NotStarted(SessionError):
    pass


class StillRunning(SessionError):
    pass


class Abandoned(SessionError):
    pass


class RematchGone(SessionError):
    pass


class WrongVersion(SessionError):
    def __init__(self, current: int) -> None:
        super().__init__(f"The session is at version {current}. Fetch it and decide again.")
        self.current = current


class Gone(SessionError):
    """The session never was, has expired or was deleted."""


class Damaged(SessionError):
    """What is stored for this one session cannot be read."""


class StoreUnavailable(SessionError):
    """The store cannot be used now. A write that ends this way may or may not have happened."""


class Overloaded(SessionError):
    """The store is well, but this worker has too much to do. A write may have happened."""


class TooManyStreams(SessionError):
    pass
