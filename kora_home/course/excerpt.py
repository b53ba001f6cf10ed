"""The statements of a notebook that one of its names depends on, as a program."""

import ast
import symtable
from collections.abc import Iterator
from contextlib import suppress

_DEFINITION = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_IMPORT = ast.Import | ast.ImportFrom
_ALTERING = {"add", "append", "clear", "discard", "extend", "insert", "pop", "remove", "setdefault", "sort", "update"}


def excerpt(cells: list[str], name: str) -> str:
    """What gave a name its present value, and all that this needs, from cells in the order that they were run."""
    statements = list(_statements(cells))
    latest: dict[str, int] = {}  # the statement that last set or altered each name
    before, later = [], []  # for each statement: those that it built on, and the names that its functions look up
    for place, (node, text) in enumerate(statements):
        table = symtable.symtable(text, "<cell>", "exec")
        altered = _altered(node) | {each.get_name() for each in table.get_symbols() if each.is_imported()}
        read = altered | {each.get_name() for each in table.get_symbols() if each.is_referenced()}
        later.append(set(_globals_inside(table)))
        read |= set() if isinstance(node, _DEFINITION) else later[place]
        before.append([latest[each] for each in read & latest.keys()])
        latest |= dict.fromkeys(
            altered | {each.get_name() for each in table.get_symbols() if each.is_assigned()}, place
        )

    waiting, kept = [latest[name]] if name in latest else [], set()
    while waiting:
        if (place := waiting.pop()) not in kept:
            kept.add(place)
            waiting += [*before[place], *(latest[each] for each in later[place] & latest.keys())]
    chosen = [statements[place] for place in sorted(kept)]
    imports = "\n".join(dict.fromkeys(text for node, text in chosen if isinstance(node, _IMPORT)))
    return "\n\n\n".join([imports, *(text for node, text in chosen if not isinstance(node, _IMPORT))]).strip()


def _statements(cells: list[str]) -> Iterator[tuple[ast.stmt, str]]:
    for cell in cells:
        with suppress(SyntaxError, ValueError):  # such a cell never ran
            symtable.symtable(cell, "<cell>", "exec")
            for node in ast.parse(cell).body:
                decorators = [f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", [])]
                yield node, "".join([*decorators, ast.get_source_segment(cell, node) or ""])


def _globals_inside(table: symtable.SymbolTable) -> Iterator[str]:
    for child in table.get_children():
        yield from (each.get_name() for each in child.get_symbols() if each.is_global())
        yield from _globals_inside(child)


def _altered(node: ast.AST) -> set[str]:
    """The names whose values a statement changes in place, as `x += y`, `x[key] = y` and `x.append(y)` do."""
    match node:
        case ast.AugAssign(target):
            pass
        case ast.Call(ast.Attribute(target, method)) if method in _ALTERING:
            pass
        case ast.Subscript(target, ctx=ast.Store() | ast.Del()) | ast.Attribute(target, ctx=ast.Store() | ast.Del()):
            pass
        case _:
            inside = [] if isinstance(node, _DEFINITION) else ast.iter_child_nodes(node)
            return {name for child in inside for name in _altered(child)}
    while isinstance(target, ast.Subscript | ast.Attribute):
        target = target.value
    return {target.id} if isinstance(target, ast.Name) else set()
