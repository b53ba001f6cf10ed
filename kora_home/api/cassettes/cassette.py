"""Finding a cassette, and looking requests up in it."""

import os
from collections import Counter, defaultdict
from functools import cached_property
from pathlib import Path

from kora_home.api.cassettes import matching, reading
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import MESSAGES, ORIGINS, Exchange
from kora_home.content import CourseError, folder, unknown


def shipped() -> dict[str, Path]:
    """The course's own cassettes, by name."""
    return {path.stem: path for path in sorted(folder("cassettes").glob("*.yaml"))}


class Cassette:
    """The recorded calls of one file, indexed by what each request means."""

    def __init__(self, source: str | os.PathLike[str]) -> None:
        self.path = _locate(source)
        self.name = self.path.stem
        calls = reading.calls(self.path)
        self.exchanges = [exchange for called, _, exchange in calls if called == MESSAGES]
        self._playable = [exchange.request for called, key, exchange in calls if called == MESSAGES and key]
        self._played: Counter[tuple[str, str]] = Counter()
        self._recordings: dict[tuple[str, str], list[Exchange]] = defaultdict(list)
        for called, key, exchange in calls:
            self._recordings[called, key].append(exchange)
        self.models = {str(exchange.request.get("model")) for exchange in self.exchanges if not exchange.failed}

    @property
    def origin(self) -> str:
        """Who gave the recorded answers."""
        return "; ".join(dict.fromkeys(ORIGINS[exchange.origin] for exchange in self.exchanges))

    def play(self, path: str, request: JSON) -> Exchange | None:
        """The next recording of this request. Several are served in turn, and they never run out."""
        key = path, matching.key(request)
        fitting = [exchange for exchange in self._recordings.get(key, ()) if _fits(exchange, request)]
        if not fitting:
            return None
        self._played[key] += 1
        return fitting[(self._played[key] - 1) % len(fitting)]

    def difference(self, request: JSON) -> str:
        """Where a request that is not recorded first differs from the nearest one that is."""
        if not self._playable:
            return "it holds only refused requests"
        ours = matching.words(request)

        def likeness(index: int) -> float:
            shared = len(ours & self._words[index])
            return shared / (len(ours) + len(self._words[index]) - shared)

        return matching.difference(request, self._playable[max(range(len(self._words)), key=likeness)])

    @cached_property
    def _words(self) -> list[set[str]]:
        return [matching.words(request) for request in self._playable]


def _fits(recorded: Exchange, request: JSON) -> bool:
    limit, written = request.get("max_tokens"), recorded.usage.get("output_tokens") or 1
    if limit == recorded.request.get("max_tokens"):
        return True
    return recorded.reply.get("stop_reason") != "max_tokens" and written <= (limit or 0)


def _locate(source: str | os.PathLike[str]) -> Path:
    names, path = shipped(), Path(os.path.expanduser(source))  # noqa: PTH111 (raises on ~typo)
    if source in names:
        return names[str(source)]
    if path.is_file():
        return path
    if path.suffix or len(path.parts) > 1:
        raise CourseError(f"There is no cassette file at {path}. Check the path, or list the course's: kora replay")
    raise unknown("cassette", source, names)
