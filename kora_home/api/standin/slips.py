"""Deliberate mistakes, for lessons on evaluation."""

from random import Random

from kora_home.api.standin.conversation import Call


def slipped(calls: list[Call], random: Random) -> list[Call]:
    """The same calls with one of them skipped, or with one argument garbled."""
    victim = random.choice(calls)
    keys = [key for key, value in victim.input.items() if type(value) in (str, int, float) and value != ""]
    if not keys or random.random() < 0.5:
        return [call for call in calls if call is not victim]
    key = random.choice(keys)
    value = victim.input[key]
    if isinstance(value, str):
        swapped = value[:-2] + value[-2:][::-1]
        value = swapped if swapped != value else value + value[-1]
    else:
        value = value * 10 or 1
    return [Call(call.name, call.input | {key: value}) if call is victim else call for call in calls]
