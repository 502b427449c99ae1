"""Plain data into plain dataclasses and back, checked by pydantic against their type hints and bounds.

The dataclasses are the only description of a file's shape: content, replays and saves all come through here.
The schema is built for pydantic's core rather than by `TypeAdapter`, which could not see the rules' own marks
(`Within`, `Names`) unless the rules imported pydantic.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, fields
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic_core import ErrorDetails, SchemaValidator, ValidationError
from pydantic_core import core_schema as cs

from game.packs.problems import Key, did_you_mean, dotted
from game.rules.spec.bounds import Names, Within

T = TypeVar("T")
Known = Mapping[str, Collection[str]]

MOST_CHARACTERS = 2_000


class Misshapen(ValueError):
    def __init__(self, faults: list[tuple[Key, str]]) -> None:
        key, message = faults[0]
        super().__init__(f"{dotted(key)}: {message}" if key else message)
        self.faults = faults


def from_data(shape: Callable[..., T], data: object, known: Known | None = None) -> T:
    """Build a dataclass, or raise Misshapen with every fault. Ids are checked only if `known` lists them."""
    try:
        built: T = _validator(shape).validate_python(data, context=known)
    except ValidationError as error:
        raise Misshapen([_fault(shape, details) for details in error.errors()]) from None
    return built


def as_data(value: Any) -> dict[str, Any]:
    """One dataclass as a table; give this to `json.dumps` as its `default`."""
    tag, names = _layout(value.__class__)
    return tag | {name: getattr(value, name) for name in names}


@cache
def _layout(shape: Any) -> tuple[dict[str, Any], list[str]]:
    return {"type": shape.TYPE} if hasattr(shape, "TYPE") else {}, [field.name for field in fields(shape)]


@cache
def hints(shape: Any) -> dict[str, Any]:
    found = get_type_hints(shape, include_extras=True)
    return {field.name: found[field.name] for field in fields(shape)}


@cache
def _validator(shape: Any) -> SchemaValidator:
    return SchemaValidator(schema(shape))


def schema(hint: Any) -> Any:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _marked(*args)
    if origin in (Union, UnionType):
        options = [arg for arg in args if arg is not NoneType]
        if len(options) < len(args):
            return cs.nullable_schema(schema(options[0]))
        # A base class, such as Command, stands for all its kinds.
        kinds = [kind for option in options for kind in option.__subclasses__() or [option]]
        return cs.tagged_union_schema({kind.TYPE: _record(kind) for kind in kinds}, "type")
    if origin is Literal:
        return cs.literal_schema(list(args))
    if origin is tuple:
        return cs.tuple_schema(
            [schema(arg) for arg in args if arg is not ...], variadic_item_index=0 if ... in args else None
        )
    if origin is list:
        return cs.list_schema(schema(args[0]))
    if origin is dict:
        return cs.dict_schema(schema(args[0]), schema(args[1]))
    if hasattr(hint, "__dataclass_fields__"):
        return _record(hint)
    return {
        int: _whole(),
        bool: cs.bool_schema(strict=True),
        float: cs.float_schema(allow_inf_nan=False),
        str: cs.str_schema(max_length=MOST_CHARACTERS),
    }[hint]


def _whole(least: int | None = None, most: int | None = None) -> Any:
    """12.0 and "12" can only mean 12, but `true` is no number."""

    def no_truth(value: object) -> object:
        if isinstance(value, bool):
            raise ValueError("it should be a whole number")
        return value

    return cs.no_info_before_validator_function(no_truth, cs.int_schema(ge=least, le=most))


def _marked(hint: Any, mark: Within | Names) -> Any:
    if isinstance(mark, Within):
        if hint is int:
            return _whole(mark.least, mark.most)
        limits = ("ge", "le") if hint is float else ("min_length", "max_length")
        return schema(hint) | dict(zip(limits, (mark.least, mark.most), strict=True))

    def exists(name: str, info: cs.ValidationInfo) -> str:
        if info.context is not None and name not in (names := info.context[mark.table]):
            raise ValueError(
                f'there is no "{name}" among the {mark.table.replace("_", " ")}.{did_you_mean(name, names)}'
            )
        return name

    return cs.with_info_after_validator_function(exists, schema(hint))


@cache
def _record(shape: Any) -> Any:
    needed = {field.name for field in fields(shape) if field.default is MISSING and field.default_factory is MISSING}
    table = {name: cs.typed_dict_field(schema(hint), required=name in needed) for name, hint in hints(shape).items()}
    if hasattr(shape, "TYPE"):
        table["type"] = cs.typed_dict_field(cs.literal_schema([shape.TYPE]))

    def build(values: dict[str, Any]) -> Any:
        if hasattr(shape, "TYPE"):
            del values["type"]
        return shape(**values)

    return cs.no_info_after_validator_function(build, cs.typed_dict_schema(table, extra_behavior="forbid"))


def _fault(shape: Any, error: ErrorDetails) -> tuple[Key, str]:
    key = tuple(part for part in error["loc"] if part != "[key]")
    given, context = error["input"], error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            return key, f"There is no such key.{did_you_mean(str(key[-1]), _keys_at(shape, key[:-1]))}"
        case "missing":
            return key, "This is needed, and missing."
        case "value_error":
            message = str(context["error"])
            return key, message[0].upper() + message[1:] + ("" if message[-1] in ".?" else ".")
        case "literal_error":
            options = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return key, f"It should be {context['expected']}, not {_shown(given)}.{did_you_mean(str(given), options)}"
        case "too_long" | "too_short":
            limit = (
                f"at most {context['max_length']}" if "max_length" in context else f"at least {context['min_length']}"
            )
            return key, f"It should list {limit}."
    message = error["msg"].replace("Input", "It").split(",")[0]
    for theirs, ours in (
        ("valid tuple", "list in [ ]"),
        ("valid dictionary", "table"),
        ("valid integer", "whole number"),
    ):
        message = message.replace(theirs, ours)
    return key, f"{message}, not {_shown(given)}."


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return f'"{value[:40]}"' if isinstance(value, str) else str(value).lower()[:40]


def _keys_at(hint: Any, key: Key) -> Collection[str]:
    """The fields of the dataclass that a key leads to."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated or NoneType in args:
        return _keys_at(args[0], key)
    if hasattr(hint, "__dataclass_fields__"):
        return _keys_at(hints(hint).get(str(key[0])), key[1:]) if key else hints(hint)
    return _keys_at(args[1] if origin is dict else args[0], key[1:]) if key and origin in (dict, tuple, list) else ()
