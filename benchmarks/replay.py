"""A replayed call, against the bare SDK on an instant transport and against stock vcrpy."""

import io
import json
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout
from itertools import cycle
from pathlib import Path

import anthropic
import httpx2
import vcr

from benchmarks.timing import medians
from kora_home import MODEL, connect, serve
from kora_home.api.wire import JSON
from kora_home.assistant import shop_definitions


def plain(number: int) -> JSON:
    return {"model": MODEL, "max_tokens": 200, "messages": [{"role": "user", "content": f"Where is order {number}?"}]}


def with_tools(number: int) -> JSON:
    """Three finished rounds, with all 13 tools on offer."""
    request = {**plain(number), "tools": shop_definitions()}
    for id in ("a", "b", "c"):
        call = {"type": "tool_use", "id": id, "name": "get_order_status", "input": {"order_id": str(number)}}
        result = {"type": "tool_result", "tool_use_id": id, "content": json.dumps({"order_id": number, "status": id})}
        request["messages"] += [{"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]
    return request


def calling(client: anthropic.Anthropic, requests: list[JSON]) -> Callable[[], object]:
    upcoming = cycle(requests)
    return lambda: client.messages.create(**next(upcoming))


def compare(make: Callable[[int], JSON], entries: int, path: Path) -> str:
    requests = [make(1000 + number) for number in range(entries)]
    with serve() as url, vcr.use_cassette(str(path)):
        stock = anthropic.Anthropic(base_url=url, api_key="none")
        body = [stock.messages.create(**request) for request in requests][0].to_json(indent=None).encode()
    instant = httpx2.MockTransport(
        lambda _: httpx2.Response(200, content=body, headers={"content-type": "application/json"})
    )
    bare = anthropic.Anthropic(api_key="none", http_client=httpx2.Client(transport=instant, trust_env=False))
    [opening] = medians(lambda: connect(path, mode="replay"), runs=3)
    with redirect_stdout(io.StringIO()):
        ours = connect(path, mode="offline")
    sdk, replayed = medians(calling(bare, requests), calling(ours, requests), runs=2000)
    [missed] = medians(calling(ours, [make(9000 + number) for number in range(200)]), runs=200)
    # The same job as ours: the answer to this request, whatever the order and however often it is asked.
    with vcr.use_cassette(
        str(path), record_mode="none", match_on=["method", "uri", "body"], allow_playback_repeats=True
    ):
        [by_body] = medians(calling(stock, requests[:: entries // 10]), runs=10)
    # vcrpy's defaults ignore the body, and hand out each entry once, in order.
    with vcr.use_cassette(str(path), record_mode="none"):
        [in_order] = medians(calling(stock, requests), runs=min(entries, 50))
    return (
        f"{make.__name__:<11}{entries:>7}{sdk:>7.2f}{replayed:>8.2f}{replayed / sdk:>7.2f}x{by_body:>9.2f}"
        f" ({by_body / replayed:>5.1f}x){in_order:>9.2f} ({in_order / replayed:>4.1f}x){missed:>7.2f}{opening:>9.0f}"
    )


def main() -> None:
    print("ms a call  entries    SDK  replay    /SDK    vcrpy, by body  vcrpy, in order   miss  connect")
    with tempfile.TemporaryDirectory() as scratch:
        for make, entries in [
            (plain, 10),
            (plain, 50),
            (plain, 1000),
            (with_tools, 10),
            (with_tools, 50),
            (with_tools, 1000),
        ]:
            print(compare(make, entries, Path(scratch, f"{make.__name__}-{entries}.yaml")))


if __name__ == "__main__":
    main()
