"""The one network guard: graded code reaches no client and no server that its own run did not make."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from kora_home.api.settings import GRADING

own_ports: set[int] = set()  # of the loopback servers that this process started
current: object | None = None  # stands for the check that is running

_LOOPBACK = ("127.0.0.1", "::1", "localhost", b"127.0.0.1", b"localhost")


class Trespass(BaseException):
    """Graded code reached outside its check. Not an Exception, which the SDK would retry and rename."""


@contextmanager
def sealed() -> Iterator[None]:
    """Make every new client offline, and shut out older clients and every server but our own."""
    global current
    _watch_sockets()
    outer, current = current, object()
    before, os.environ[GRADING] = os.environ.get(GRADING, ""), "1"
    try:
        yield
    finally:
        current, os.environ[GRADING] = outer, before


@cache
def _watch_sockets() -> None:
    sys.addaudithook(_stay_offline)


def _stay_offline(event: str, arguments: tuple[Any, ...]) -> None:
    if current is None:
        return
    if event == "socket.getaddrinfo":
        host, port = arguments[:2]
        allowed = host is None or (host in _LOOPBACK and (not port or port in own_ports))
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
        allowed = host in _LOOPBACK  # on any port, since Windows builds a socket pair this way
    else:
        return
    if not allowed:
        raise Trespass(f"tried to contact {host}, and a check is always offline")
