"""While a check runs, nothing reaches a client or a server that the check did not make."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

own_ports: set[int] = set()  # of the loopback servers that this process started
current: object | None = None  # stands for the check that is running


class Trespass(BaseException):
    """Graded code reached outside its check. Not an Exception, which the SDK would retry and rename."""


@contextmanager
def sealed() -> Iterator[None]:
    """Shut out older clients, and every server but our own."""
    global current
    outer, dial = current, socket.create_connection

    def dial_own_servers(address: tuple[str, int], *arguments: Any, **options: Any) -> socket.socket:
        if address[0] not in ("127.0.0.1", "localhost") or address[1] not in own_ports:
            raise Trespass(f"tried to contact {address[0]}, and a check is always offline")
        return dial(address, *arguments, **options)

    current, socket.create_connection = object(), dial_own_servers  # type: ignore[assignment]
    try:
        yield
    finally:
        current, socket.create_connection = outer, dial
