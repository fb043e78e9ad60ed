"""Whose work is running. Time, queues and budgets are all shared out by this name."""

from contextvars import ContextVar

CLIENT = ContextVar("client", default="the server itself")


def current_client() -> str:
    return CLIENT.get()
