"""Telling an answer that was never attempted from one that is wrong. This never decides that an answer is right."""

import ast
import inspect
import textwrap
from contextlib import suppress
from typing import Any


def has_blank(value: Any, depth: int = 8) -> bool:
    """Whether a value still holds a `...` to fill in."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple | set):
        return depth > 0 and any(has_blank(part, depth - 1) for part in value)
    return value is ...


def code_has_blank(answer: Any) -> bool:
    """Whether a function still has a `...` in its body. One in its hints, as in `tuple[int, ...]`, is meant."""
    body = [line for function in _parsed(answer).body for line in getattr(function, "body", [])]
    return any(isinstance(node, ast.Constant) and node.value is ... for line in body for node in ast.walk(line))


def untouched(answer: Any, name: str, starter: str) -> bool:
    """Whether the answer, and each function and literal that the starter defines beside it, is as it came."""
    scope = getattr(_function(answer), "__globals__", {}) | {name: answer}
    same = {}
    for given in ast.parse(starter).body:
        if isinstance(given, ast.FunctionDef | ast.AsyncFunctionDef) and given.name in scope:
            same[given.name] = any(_alike(typed, given) for typed in _parsed(scope[given.name]).body)
        elif isinstance(given, ast.Assign) and (target := ast.unparse(given.targets[0])) in scope:
            with suppress(ValueError):  # not a literal
                same[target] = repr(ast.literal_eval(given.value)) == repr(scope[target])
    return name in same and all(same.values())


def _alike(typed: Any, given: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """Whether two functions differ at most in extra parameters, which an earlier release's starter may lack."""
    if not isinstance(typed, ast.FunctionDef | ast.AsyncFunctionDef) or len(typed.body) != len(given.body):
        return False
    pairs = [*zip(typed.body, given.body, strict=True), *zip(typed.args.args, given.args.args, strict=False)]
    pairs += zip(typed.args.defaults, given.args.defaults, strict=False)
    return all(ast.dump(ours) == ast.dump(theirs) for ours, theirs in pairs)


def _function(answer: Any) -> Any:
    """A function itself, or the one inside a decorator's object."""
    return inspect.unwrap(getattr(answer, "func", answer))


def _parsed(answer: Any) -> ast.Module:
    """A function's source, which is empty if Python has not kept it."""
    try:
        return ast.parse(textwrap.dedent(inspect.getsource(_function(answer))))
    except (OSError, TypeError, SyntaxError):
        return ast.Module([], [])
