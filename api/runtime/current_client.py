"""The name of the client whose work is running. Queues and budgets are shared out by it."""

from contextvars import ContextVar

CLIENT = ContextVar("client", default="the server itself")


def current_client() -> str:
    return CLIENT.get()
