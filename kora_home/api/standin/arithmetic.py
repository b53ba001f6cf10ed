"""Handing a sum to tools, one operation at a time; the stand-in works nothing out itself."""

import ast
import re
from typing import Any

from kora_home.api.standin.conversation import Call
from kora_home.api.standin.mentions import DATE, numbers
from kora_home.api.standin.tools import Tool
from kora_home.api.standin.words import related, stem

SPOKEN = {r"plus": "+", r"minus": "-", r"times|multiplied by|x|×": "*", r"divided by|÷": "/"}
OPERATIONS = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide"}
OPERAND = r"\({0,9}\d{1,30}(?:\.\d{1,30})?\){0,9}"
EXPRESSION = re.compile(rf"(?<![\w.-]){OPERAND}(?:(?: ?[+*/] ?| - ){OPERAND}){{1,30}}")


def expressions(text: str) -> list[str]:
    """The sums in some text, written with symbols."""
    text = re.sub(rf"{DATE}|\d+/\d+/\d+|(?<=\d),(?=\d{{3}})", "", text)
    for spoken, symbol in SPOKEN.items():
        text = re.sub(rf"(?<=[\d)]) (?:{spoken}) (?=[\d(])", f" {symbol} ", text)
    return EXPRESSION.findall(text)


def _step(node: ast.expr, tools: list[Tool], made: list[Call], wanted: list[Call]) -> Any:
    """The value of part of a sum if it is known yet; otherwise the calls that lead to it go into `wanted`."""
    if not isinstance(node, ast.BinOp):
        return node.value if isinstance(node, ast.Constant) else None
    operands = [_step(side, tools, made, wanted) for side in (node.left, node.right)]
    operation = related(stem(OPERATIONS[type(node.op)]))
    binary = [tool for tool in tools if [field.kind for field in tool.required] == ["number", "number"]]
    tool = next((tool for tool in binary if operation.intersection(tool.title)), None)
    if tool is None or None in operands:
        return None
    call = Call(tool.name, {field.name: operand for field, operand in zip(tool.required, operands, strict=True)})
    done = next((each for each in made if (each.name, each.input) == (call.name, call.input)), None)
    if done is None:
        wanted.append(call)
    return next((number for number, _ in numbers(str(done.result))), None) if done and not done.failed else None


def calculation(text: str, tools: list[Tool], made: list[Call]) -> list[Call]:
    """The calls that take the sums in some text a step further."""
    wanted: list[Call] = []
    calculator = next((tool for tool in tools if [field.kind for field in tool.required] == ["expression"]), None)
    for expression in expressions(text):
        if calculator:
            wanted.append(Call(calculator.name, {calculator.required[0].name: expression}))
            continue
        try:
            _step(ast.parse(expression, mode="eval").body, tools, made, wanted)
        except SyntaxError:
            continue
    return wanted
