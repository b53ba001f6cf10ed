"""Telling an answer that was never attempted from one that is wrong. This never decides that an answer is right."""

import ast
import dis
import inspect
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

# Whether a call compiles to these depends on what else the cell imports.
_INCIDENTAL = {"PUSH_NULL", "EXTENDED_ARG", "NOP"}


def has_blank(value: Any, depth: int = 8) -> bool:
    """Whether a value still holds a `...` to fill in."""
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple | set):
        return depth > 0 and any(has_blank(part, depth - 1) for part in value)
    return value is ...


def code_has_blank(answer: Any) -> bool:
    """Whether a function still uses `...` as a value."""
    return any(has_blank(code.co_consts) for function in _functions(answer) for code in _nested(function.__code__))


def untouched(answer: Any, name: str, starter: str) -> bool:
    """Whether the answer, and everything that the starter defines for it, is as the starter left it."""
    literals = {}
    statements = ast.parse(starter).body
    for statement in statements:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            with suppress(ValueError):
                literals[statement.targets[0].id] = ast.literal_eval(statement.value)
    functions = _functions(answer)
    if not functions:
        return name in literals and repr(answer) == repr(literals[name])
    given = list(_nested(compile(starter, "<starter>", "exec")))
    scope = functions[0].__globals__
    functions += [helper for code in given if code.co_name != name for helper in _functions(scope.get(code.co_name))]
    shapes = [_shape(code) for code in given]
    same_values = all(repr(scope.get(each)) == repr(literals[each]) for each in literals.keys() & scope.keys())
    heads = {node.name: node for node in statements if isinstance(node, ast.FunctionDef)}
    same_heads = all(_same_head(each, heads[each.__name__]) for each in functions if each.__name__ in heads)
    return same_values and same_heads and all(_shape(function.__code__) in shapes for function in functions)


def _same_head(function: FunctionType, given: ast.FunctionDef) -> bool:
    """Whether the docstring, the hinted parameters and the literal defaults are the starter's."""
    hinted = {parameter.arg for parameter in given.args.args if parameter.annotation}
    defaults = zip(given.args.defaults, function.__defaults__ or (), strict=False)
    return (
        (function.__doc__ or "").split() == (ast.get_docstring(given) or "").split()
        and function.__annotations__.keys() - {"return"} == hinted
        and all(node.value == value for node, value in defaults if isinstance(node, ast.Constant))
    )


def _functions(answer: Any) -> list[FunctionType]:
    """A function, the methods of a class, or the functions in a list or inside a decorator's object."""
    if isinstance(answer, type):
        parts = list(vars(answer).values())
    else:
        parts = list(answer) if isinstance(answer, list | tuple) else [answer]
    unwrapped = [getattr(part, "func", part) for part in parts]
    return [inspect.unwrap(part) for part in unwrapped if isinstance(part, FunctionType)]


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _shape(code: CodeType) -> list[Any]:
    shape: list[Any] = []
    for step in dis.get_instructions(code):
        if step.opname not in _INCIDENTAL:
            value = None if step.opcode in dis.hasjrel else step.argval
            shape += [step.opname.replace("METHOD", "ATTR"), _shape(value) if isinstance(value, CodeType) else value]
    return shape
