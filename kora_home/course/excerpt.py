"""The statements of a notebook that one of its names depends on, as a program."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from symtable import SymbolTable, symtable

_DEFINITION = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_ALTERING = {"add", "append", "clear", "discard", "extend", "insert", "pop", "remove", "setdefault", "sort", "update"}


class _Statement:
    """One top-level statement, given the statement that last set each name before it."""

    def __init__(self, node: ast.stmt, cell: str, latest: dict[str, "_Statement"]) -> None:
        decorators = [f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", [])]
        self.text = "".join([*decorators, ast.get_source_segment(cell, node) or ""])
        self.is_import = isinstance(node, ast.Import | ast.ImportFrom)
        table = symtable(self.text, "<cell>", "exec")
        self.looks_up = set(_globals_inside(table))  # when its functions are called, which may be at the very end
        self.sets = {each.get_name() for each in table.get_symbols() if each.is_assigned() or each.is_imported()}
        reads = {each.get_name() for each in table.get_symbols() if each.is_referenced() or each.is_imported()}
        if not isinstance(node, _DEFINITION):
            self.sets.update(_altered(node))
            reads.update(_altered(node), self.looks_up)
        self.builds_on = [latest[name] for name in reads if name in latest]


def excerpt(cells: list[str], name: str) -> str:
    """What gave a name its present value, and all that this needs, from cells in the order that they were run."""
    statements = []
    latest: dict[str, _Statement] = {}
    for cell in cells:
        with suppress(SyntaxError, ValueError):  # such a cell never ran
            symtable(cell, "<cell>", "exec")
            for node in ast.parse(cell).body:
                statement = _Statement(node, cell, latest)
                statements.append(statement)
                latest.update(dict.fromkeys(statement.sets, statement))

    needed = [latest[name]] if name in latest else []
    for statement in needed:  # which grows as it is read
        looked_up = [latest[each] for each in statement.looks_up if each in latest]
        needed.extend({*statement.builds_on, *looked_up}.difference(needed))
    imports = dict.fromkeys(each.text for each in statements if each in needed and each.is_import)
    rest = [each.text for each in statements if each in needed and not each.is_import]
    return "\n\n\n".join(["\n".join(imports), *rest]).strip()


def _globals_inside(table: SymbolTable) -> Iterator[str]:
    for child in table.get_children():
        yield from (each.get_name() for each in child.get_symbols() if each.is_global())
        yield from _globals_inside(child)


def _altered(node: ast.stmt) -> Iterator[str]:
    """The names whose values a statement changes in place, as `x += y`, `x[key] = y` and `x.append(y)` do."""
    for part in ast.walk(node):
        is_method = isinstance(part, ast.Attribute) and part.attr in _ALTERING
        is_stored_in = isinstance(part, ast.Attribute | ast.Subscript) and not isinstance(part.ctx, ast.Load)
        if is_method or is_stored_in or isinstance(part, ast.AugAssign):
            owner = getattr(part, "target", part)
            while isinstance(owner, ast.Attribute | ast.Subscript):
                owner = owner.value
            if isinstance(owner, ast.Name):
                yield owner.id
