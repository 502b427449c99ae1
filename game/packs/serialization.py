"""Plain data into plain dataclasses and back. Pydantic checks it against their type hints and marks (bounds.py).

The dataclasses are the only description of a file: content, replays and saves all come through here.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from functools import cache, partial
from typing import Any, NewType, TypeVar, overload

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import SchemaValidator, ValidationError, core_schema

from game.packs.problems import Key, dotted
from game.packs.validation_messages import explain
from game.rules.spec.bounds import MOST_CHARACTERS, Parsed, Schema

T = TypeVar("T")
Known = Mapping[str, Collection[str]]


class InvalidData(ValueError):
    def __init__(self, faults: list[tuple[Key, str]]) -> None:
        key, message = faults[0]
        super().__init__(f"{dotted(key)}: {message}" if key else message)
        self.faults = faults


def from_data(shape: Callable[..., T], data: object, known: Known | None = None) -> T:
    """Build a dataclass, or raise InvalidData with every fault. Ids are checked only if `known` lists them."""
    try:
        built: T = _validator(shape).validate_python(data, context=known)
    except ValidationError as error:
        raise InvalidData([explain(shape, details) for details in error.errors()]) from None
    return built


@overload
def as_data(value: Parsed) -> int | str: ...  # type: ignore[overload-overlap]
@overload
def as_data(value: object) -> dict[str, Any]: ...
def as_data(value: Any) -> dict[str, Any] | int | str:
    """One dataclass as a table; give this to `json.dumps` as its `default`."""
    layout = _layout(value.__class__)
    if layout is None:
        written: int | str = value.dump()
        return written
    tag, names = layout
    return tag | {name: getattr(value, name) for name in names}


def type_adapter(shape: Any, config: ConfigDict) -> TypeAdapter[Any]:
    """Pydantic takes no config for a dataclass itself. Under an alias it does, and hands it down to all inside."""
    alias = NewType("alias", shape)  # type: ignore[valid-newtype]
    return TypeAdapter(alias, config=ConfigDict(extra="forbid") | config)


@cache
def _layout(shape: Any) -> tuple[dict[str, Any], list[str]] | None:
    if issubclass(shape, Parsed):
        return None
    return {"type": shape.TYPE} if hasattr(shape, "TYPE") else {}, [field.name for field in fields(shape)]


@cache
def _validator(shape: Any) -> SchemaValidator:
    schema: Any = type_adapter(shape, ConfigDict()).core_schema
    shared = {definition["ref"]: definition for definition in schema.get("definitions", ())}
    return SchemaValidator(_adjusted(schema, shared))


def _adjusted(node: Any, shared: dict[str, Schema]) -> Any:
    """Pydantic's schema with our own conventions, for which it has no settings, applied throughout."""
    if isinstance(node, list):
        return [_adjusted(each, shared) for each in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "union" and (kinds := _tagged_kinds(node["choices"], shared)):
        return core_schema.tagged_union_schema({kind.TYPE: _nested(kind) for kind in kinds}, "type")
    # Metadata is only for writing JSON Schemas, and a validator would keep it in memory.
    node = {key: _adjusted(value, shared) for key, value in node.items() if key != "metadata"}
    match node:
        case {"type": "bool"}:
            return node | {"strict": True}
        case {"type": "str"}:
            return {"max_length": MOST_CHARACTERS} | node
        case {"type": "float"}:
            return node | {"allow_inf_nan": False}
        case {"type": "int"}:
            return core_schema.no_info_before_validator_function(_not_boolean, node)
        case {"type": "tuple" | "list" | "dict", "min_length": least} if least:
            # Pydantic counts only the sound entries, and would call a list with one bad entry too short as well.
            del node["min_length"]
            return core_schema.no_info_after_validator_function(partial(_long_enough, least), node)
        case {"type": "dataclass", "cls": kind} if hasattr(kind, "TYPE"):
            reference = node.pop("ref", None)
            return core_schema.no_info_before_validator_function(partial(_untagged, kind.TYPE), node, ref=reference)
    return node


def _tagged_kinds(choices: list[Schema], shared: dict[str, Schema]) -> list[Any]:
    """A union's classes, if each has a `TYPE`. A base class, such as Command, stands for all its kinds."""
    classes = [shared.get(choice.get("schema_ref", ""), choice).get("cls", type(None)) for choice in choices]
    kinds = [kind for each in classes for kind in each.__subclasses__() or [each]]
    return kinds if all(hasattr(kind, "TYPE") for kind in kinds) else []


def _nested(kind: type) -> core_schema.CoreSchema:
    return core_schema.with_info_plain_validator_function(
        lambda data, info: _validator(kind).validate_python(data, context=info.context)
    )


def _untagged(tag: str, data: object) -> object:
    """A class's `TYPE` is stored as "type", and is none of its fields."""
    if not isinstance(data, dict):
        return data
    values = dict(data)
    if values.pop("type", None) != tag:
        raise ValueError(f'its type should be "{tag}"')
    return values


def _not_boolean(value: object) -> object:
    """12.0 and "12" can only mean 12, but `true` is no number."""
    if isinstance(value, bool):
        raise ValueError("it should be a whole number")
    return value


def _long_enough(least: int, entries: Collection[object]) -> Collection[object]:
    if len(entries) < least:
        raise ValueError(f"it should list at least {least}")
    return entries
