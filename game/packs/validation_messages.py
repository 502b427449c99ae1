"""Pydantic's errors in the words of someone who writes TOML."""

import re
from collections.abc import Collection
from dataclasses import fields, is_dataclass
from types import NoneType
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic_core import ErrorDetails

from game.packs.problems import Key
from game.packs.spelling import did_you_mean
from game.rules.spec.bounds import UnknownName

_FEW = 25  # Up to this many choices are listed, when none is close to what was typed.
_EXPECTED = {
    "a table": ("dataclass_type", "dict_type", "model_attributes_type"),
    "a list in [ ]": ("tuple_type", "list_type"),
    "a whole number": ("int_type", "int_parsing", "int_from_float"),
    "true or false": ("bool_type",),
    "text in quotes": ("string_type",),
}


def explain(shape: Any, error: ErrorDetails) -> tuple[Key, str]:
    """Where in the data of a `shape` the fault is, and what to tell its author."""
    key = tuple(part for part in error["loc"] if part != "[key]")
    given, context = error["input"], error.get("ctx", {})
    match error["type"]:
        case "unexpected_keyword_argument":
            keys = _fields_at(shape, key[:-1])
            listed = f" The keys here are {', '.join(keys)}." if 0 < len(keys) <= _FEW else ""
            return key, f"There is no such key.{did_you_mean(str(key[-1]), keys) or listed}"
        case "missing":
            return key, "This is needed, and missing."
        case "value_error":
            return key, _sentence(context["error"])
        case "literal_error":
            options = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return key, f"It should be {context['expected']}, not {_shown(given)}.{did_you_mean(str(given), options)}"
        case "string_too_short" if not given:
            return key, "It is empty."
        case "string_too_long":
            return key, f"It is over the limit of {context['max_length']} characters."
        case "too_long":
            return key, f"It should list at most {context['max_length']}."
        case "recursion_loop" | "recursion_depth_exceeded":
            return key[:1], "It is nested too deeply."
    for expected, kinds in _EXPECTED.items():
        if error["type"] in kinds:
            return key, f"It should be {expected}, not {_shown(given)}.{_unit_hint(error)}"
    return key, f"{error['msg'].replace('Input', 'It').split(',')[0]}, not {_shown(given)}."


def no_percent_sign(number: str) -> str:
    return f" Numbers have no % sign: write {number} for {number} %."


def _unit_hint(error: ErrorDetails) -> str:
    given = error["input"]
    if error["type"] == "int_from_float" and abs(given) < 10:
        return f" If it is a percentage, write {round(given * 100)}."
    if error["type"] == "int_parsing" and (percent := re.fullmatch(r"(-?\d{1,4}) ?%", str(given))):
        return no_percent_sign(percent[1])
    return ""


def _sentence(error: ValueError) -> str:
    message = str(error) or "it is not allowed"
    message = message[0].upper() + message[1:] + ("" if message[-1] in ".?" else ".")
    if isinstance(error, UnknownName):
        guess = did_you_mean(error.name, error.known)
        message += guess
        if error.listed or (not guess and 0 < len(error.known) <= _FEW):
            message += f" They are {', '.join(error.known)}."
    return message


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()[:40]


def _fields_at(hint: Any, key: Key) -> Collection[str]:
    """The fields of the dataclass that a key leads to. Pydantic says where a stray key is, but not what is near it."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated or NoneType in args:
        return _fields_at(args[0], key)
    if isinstance(hint, type) and is_dataclass(hint):
        return _fields_at(get_type_hints(hint).get(str(key[0])), key[1:]) if key else [f.name for f in fields(hint)]
    if key and origin in (dict, tuple, list):
        return _fields_at(args[1] if origin is dict else args[0], key[1:])
    return ()
