"""The parts of a script for `connect(replies=[...])`."""

from kora_home.api.scripted.lines import call, outage, reply, thinking

__all__ = ["call", "outage", "reply", "thinking"]
