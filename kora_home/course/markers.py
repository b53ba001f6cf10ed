"""The solution markers in a lesson's cell, from which both the starter and the solution are made.

# BEGIN SOLUTION [dotted names of functions to take from the package]
the solution
# STARTER
# what the learner gets instead, commented out (without this part, a `...`)
# END SOLUTION
"""

import ast
import inspect
import pkgutil
import re
import textwrap

_REGION = re.compile(
    r"^(?P<indent> *)# BEGIN SOLUTION(?P<names>[^\n]*)\n(?P<solution>.*?)"
    r"(?:^ *# STARTER\n(?P<starter>.*?))?^ *# END SOLUTION\n",
    re.MULTILINE | re.DOTALL,
)


def starter(cell: str) -> str:
    """The cell as a learner first sees it."""

    def blank(region: re.Match[str]) -> str:
        if region["starter"] is None:
            return f"{region['indent']}...  # your code here\n"
        return re.sub(r"^( *)# ?", r"\1", region["starter"], flags=re.MULTILINE)

    return re.sub(r" +$", "", _REGION.sub(blank, cell + "\n"), flags=re.MULTILINE).strip("\n")


def solved(cell: str) -> str:
    """The cell with its solution."""

    def fill(region: re.Match[str]) -> str:
        shipped = [_without_annotations(inspect.getsource(pkgutil.resolve_name(n))) for n in region["names"].split()]
        return "\n\n".join(part for part in [*shipped, region["solution"]] if part.strip())

    return _REGION.sub(fill, cell + "\n").strip("\n")


def _without_annotations(source: str) -> str:
    """Source as a lesson would write it, comments intact: annotations name types that a notebook has not imported."""
    source = textwrap.dedent(source)
    lines = source.splitlines(keepends=True)
    typed = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef | ast.AnnAssign)]
    for node in sorted(typed, key=lambda node: node.lineno, reverse=True):
        first, indent = node.lineno - 1, " " * node.col_offset
        if isinstance(node, ast.FunctionDef):
            if node.decorator_list:  # such as @tool, which reads them
                continue
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            last = next(n for n in range(first, node.body[0].lineno) if lines[n].rstrip().endswith(":"))
            lines[first : last + 1] = [f"{indent}def {node.name}({ast.unparse(node.args)}):\n"]
        elif node.value:
            value = lines[first].encode()[node.annotation.end_col_offset :].decode()
            lines[first] = f"{indent}{ast.unparse(node.target)}{value}"
    return "".join(lines)
