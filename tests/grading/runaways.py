"""Answers that never end by themselves. Plain Python, so that they can be tried in a kernel or a browser too."""

import asyncio
import re
import time
from contextlib import suppress

from kora_home.grading import run_async


def spins(*_):
    while True:
        pass


def sleeps(*_):
    time.sleep(30)


def backtracks(*_):
    re.match(r"(a+)+$", "a" * 60 + "!")


def retrying(work):
    def retries(*_):
        while True:
            try:
                work()
            except:  # noqa: E722
                print("again")

    return retries


def retries_twice_over(*_):
    while True:
        try:
            while True:
                with suppress(BaseException):
                    spins()
        except BaseException:
            continue


def retries_by_recursion(*_):
    try:
        spins()
    except BaseException:
        retries_by_recursion()


def ignores_cancellation(*_):
    async def wait():
        while True:
            with suppress(BaseException):
                await asyncio.sleep(30)

    async def all_three():
        await asyncio.gather(wait(), wait(), wait())

    run_async(all_three())


def gives_up_quietly(*_):
    with suppress(BaseException):
        spins()


RUNAWAYS = {
    **{each.__name__: each for each in (spins, sleeps, backtracks, retries_twice_over, retries_by_recursion)},
    **{each.__name__: each for each in (ignores_cancellation, gives_up_quietly)},
    **{f"retries_and_{each.__name__}": retrying(each) for each in (spins, sleeps, backtracks, retrying(spins))},
    "retries_a_crash": retrying(lambda: 1 / 0),
}
