"""Foundry's formulas, as far as they come to a fixed number."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

LONGEST = 200

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
}
_ARITHMETIC = re.compile(rf"([-+*/(),. 0-9]|{'|'.join(_FUNCTIONS)})+")


def evaluate(formula: str, known: Mapping[str, float]) -> float | None:
    """None for dice, an unknown @reference or nonsense."""
    if len(formula) > LONGEST:
        return None
    unlabelled = re.sub(r"\[[^\]]*\]", "", formula)
    plain = re.sub(r"@([\w.]+(?:-[a-z]+)*)", lambda at: f"({known.get(at[1])})", unlabelled).strip()
    if not _ARITHMETIC.fullmatch(plain):
        return None
    try:
        value = float(_value(ast.parse(plain, mode="eval").body))
    except (SyntaxError, ArithmeticError, LookupError, TypeError, ValueError):
        return None
    return value if abs(value) < 1e9 else None


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Constant(int() | float() as number):
            return number
        case ast.UnaryOp(sign, operand):
            return _OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(ast.Name(name), arguments, []):
            return _FUNCTIONS[name](*map(_value, arguments))
    raise ValueError(node)
