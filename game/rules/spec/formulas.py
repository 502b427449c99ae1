"""Whole-number formulas such as `target.life / 4`, checked as content loads. Nothing here runs a pack's text."""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from game.rules.spec.bounds import MOST_AMOUNT, Parsed

LONGEST_FORMULA = 200

# The names that a formula can use, with their meanings. The first lot go after `user.` or `target.`.
FIGHTER_VALUES = {
    "life": "Their life, with all that is pending counted.",
    "max_life": "Their maximum life.",
    "mana": "Their mana.",
    "max_mana": "Their maximum mana.",
    "points": "Their banked action points.",
    "barrier": "Their barrier.",
    "poise": "The poise that they have left.",
    **dict.fromkeys(
        ("strength", "defence", "agility", "magic", "accuracy", "evasion", "critical"),
        "The stat, with gear and effects.",
    ),
    "allies": "How many others on their side are standing.",
    "foes": "How many on the other side are standing.",
    "fallen": "How many on their side have fallen.",
    "turns": "How many turns they have had.",
    "level": "Their level.",
    "ailments": "How many `harmful` effects they bear.",
    "boons": "How many other effects they bear, `quiet` ones left out.",
    "luck": "A number from 0 to 99, dealt afresh for each of their moves.",
}
# These go after `user.` or `target.`, and before an id.
NAMED_VALUES = {
    "count": "How much they have of a counter.",
    "layers": "The layers of an effect on them, or 0.",
    "power": "The power of an effect on them, or 0.",
    "turns": "The turns left of an effect on them, or 0.",
    "has": "1 if they have this effect or tag, or are this kind of fighter; or else 0.",
    "allies": "How many others who stand on their side have this effect or tag, or are this kind of fighter.",
    "foes": "The same, for the other side.",
}
_TABLES = {"count": "counter", "layers": "effect", "power": "effect", "turns": "effect"}
PLAIN_VALUES = {
    "amount": "In a trigger, the occasion's amount.",
    "power": "In an effect, its power.",
    "layers": "In an effect, its layers.",
    "seconds": "Whole seconds since the battle began. Held ticks do not count.",
}

Name = tuple[str, ...]  # Such as ("power",), ("user", "life") or ("target", "count", "limit").
Node = int | tuple[Any, ...]  # A number, ("name", Name), or an operator followed by its operands.

_OPERATORS: dict[str, Callable[..., int]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": lambda a, b: a // b if b else 0,
    "Mod": lambda a, b: a % b if b else 0,
    "USub": operator.neg,
    "UAdd": operator.pos,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Not": operator.not_,
    "And": lambda *tests: all(tests),
    "Or": lambda *tests: any(tests),
    "If": lambda test, yes, no: yes if test else no,
    "min": min,
    "max": max,
}
_ALLOWED = "a formula has whole numbers, names, + - * / %, comparisons, and, or, not, if-else, min and max"


@dataclass(frozen=True)
class Formula(Parsed):
    """Division rounds down, anything divided by zero is 0, and the result is kept within ±99,999."""

    written: int | str
    tree: Node = field(compare=False, repr=False)

    @classmethod
    def parse(cls, written: int | str) -> Self:
        """Raises ValueError, with the position of the fault."""
        if isinstance(written, int):
            if abs(written) > MOST_AMOUNT:
                raise ValueError(f"it should be between -{MOST_AMOUNT} and {MOST_AMOUNT}")
            return cls(written, written)
        if len(written) > LONGEST_FORMULA:
            raise ValueError(f"a formula is at most {LONGEST_FORMULA} characters long")
        text = " ".join(written.split())
        # Python counts positions in bytes, drops what follows a # and folds look-alike letters.
        if stray := re.search(r"[^ -~]|#", text):
            raise _fault(text, stray.start(), f"{stray[0]!r} has no meaning; {_ALLOWED}")
        if percentage := re.search(r"(\d+) ?%(?= ?($|[*/),]|of\b))", text):
            advice = f"% is the remainder; for a percentage, write `x * {percentage[1]} / 100`"
            raise _fault(text, percentage.end() - 1, advice)
        try:
            with warnings.catch_warnings(action="ignore"):  # Python has opinions on text that we refuse anyway.
                return cls(written, _node(ast.parse(text, mode="eval").body, text))
        except SyntaxError as error:
            raise _fault(
                text, min((error.offset or len(text) + 1) - 1, len(text)), "this cannot be read as a formula"
            ) from None
        except (MemoryError, RecursionError):  # How Python's parser refuses very deep nesting.
            raise _fault(text, 0, "it is nested too deeply") from None

    def dump(self) -> int | str:
        return self.written

    def check_ids(self, known: Mapping[str, Collection[str]]) -> None:
        for who, value, thing in sorted(name for name in self.names() if len(name) == 3):
            if (kind := _TABLES.get(value)) and thing not in known[f"{kind}s"]:
                text = " ".join(str(self.written).split())
                found = re.search(rf"{who}\W+{value}\W+{re.escape(thing)}\b", text)
                advice = f"mend its name, or add [{kind}s.{thing}]"
                raise _fault(text, found.start() if found else 0, f'there is no {kind} "{thing}"; {advice}')

    def __str__(self) -> str:
        return str(self.written)

    def value(self, look_up: Callable[[Name], int]) -> int:
        return max(-MOST_AMOUNT, min(_value(self.tree, look_up), MOST_AMOUNT))

    def names(self) -> set[Name]:
        return _names(self.tree)


def _value(node: Node, look_up: Callable[[Name], int]) -> int:
    if isinstance(node, int):
        return node
    if node[0] == "name":
        return look_up(node[1])
    operands = [_value(operand, look_up) for operand in node[1:]]
    return int(_OPERATORS[node[0]](*operands))


def _names(node: Node) -> set[Name]:
    if isinstance(node, int):
        return set()
    if node[0] == "name":
        return {node[1]}
    return {name for operand in node[1:] for name in _names(operand)}


def _node(syntax: ast.expr, text: str) -> Node:
    operands: list[ast.expr]
    match syntax:
        case ast.Constant(value=int(number)):
            return int(number)
        case ast.Constant(value=float()):
            raise _fault(text, syntax.col_offset, "numbers are whole, so write `x * 3 / 2` for `x * 1.5`")
        case ast.Name() | ast.Attribute():
            return ("name", _name(syntax, text))
        case ast.BinOp():
            kind, operands = type(syntax.op).__name__.removeprefix("Floor"), [syntax.left, syntax.right]
        case ast.UnaryOp():
            kind, operands = type(syntax.op).__name__, [syntax.operand]
        case ast.BoolOp():
            kind, operands = type(syntax.op).__name__, syntax.values
        case ast.Compare(ops=[comparison]):
            kind, operands = type(comparison).__name__, [syntax.left, *syntax.comparators]
        case ast.Compare():
            raise _fault(text, syntax.col_offset, "compare two things at a time, as in `1 < x and x < 5`")
        case ast.IfExp():
            kind, operands = "If", [syntax.test, syntax.body, syntax.orelse]
        case ast.Call(func=ast.Name(id="min" | "max" as function), args=[_, _, *_], keywords=[]):
            kind, operands = function, syntax.args
        case _:
            kind, operands = "", []
    if kind not in _OPERATORS:
        raise _fault(text, syntax.col_offset, _ALLOWED)
    return (kind, *[_node(operand, text) for operand in operands])


def _name(syntax: ast.expr, text: str) -> Name:
    name = tuple(ast.unparse(syntax).split("."))
    match name:
        case (plain,) if plain in PLAIN_VALUES:
            return name
        case ("user" | "target", value) if value in FIGHTER_VALUES:
            return name
        case ("user" | "target", value, thing) if value in NAMED_VALUES and thing.isidentifier():
            return name
        case ("user" | "target", *_):
            known = f"{name[0]}. goes before {', '.join(FIGHTER_VALUES)} or {'.NAME, '.join(NAMED_VALUES)}.NAME"
        case _:
            known = f"the names are {', '.join(PLAIN_VALUES)}, user.SOMETHING and target.SOMETHING"
    raise _fault(text, syntax.col_offset, f"there is no `{'.'.join(name)}`; {known}")


def _fault(text: str, offset: int, problem: str) -> ValueError:
    return ValueError(f'at character {offset + 1} of "{text}", {problem}')
