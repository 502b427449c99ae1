"""JSON Schemas, with which an editor completes and checks a pack's TOML."""

import ast
import inspect
import json
from dataclasses import MISSING, fields
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from game.files.atomic import write_atomically
from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.load import known_ids, read_layers
from game.packs.shapes import Known, hints
from game.rules.spec.bounds import Names, Within

Schema = dict[str, Any]

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_PLAIN = {int: "integer", float: "number", bool: "boolean", str: "string"}
_RANGES = {"array": ("minItems", "maxItems"), "object": ("minProperties", "maxProperties")}


def write_schemas(pack_files: PackFiles, folder: Path) -> list[Path]:
    written = []
    for name, schema in schemas(pack_files).items():
        written.append(folder / name)
        write_atomically(folder / name, json.dumps(schema, indent=1).encode())
    return written


def schemas(pack_files: PackFiles) -> dict[str, Schema]:
    """By file name. They offer the ids on this shelf as completions, and allow others, which a pack may yet add."""
    content = _schema(Content, known_ids(pack_files, read_layers(pack_files).merged), partial=True)
    text = {"type": "object", "additionalProperties": {"anyOf": [{"type": "string"}, {"$ref": "#"}]}}
    return {
        "content.schema.json": _DRAFT | {"title": "Foretold content"} | content,
        "text.schema.json": _DRAFT | {"title": "Foretold text"} | text,
    }


@cache
def descriptions(shape: Any) -> dict[str, str]:
    """The docstring under each of a dataclass's fields."""
    found = {}
    for ancestor in reversed(shape.__mro__[:-1]):
        (definition,) = ast.parse(inspect.getsource(ancestor)).body
        assert isinstance(definition, ast.ClassDef)
        for line, following in pairwise(definition.body):
            match line, following:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[name] = " ".join(text.split())
    return found


def _schema(hint: Any, known: Known, partial: bool) -> Schema:
    """A table may be `partial`, since a pack gives only what differs. One inside a list has to be whole."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _marked(_schema(args[0], known, partial), args[1], known)
    if NoneType in args:
        return _schema(args[0], known, partial)
    if origin is Literal:
        return {"enum": list(args)}
    if origin in (tuple, list):
        return {"type": "array", "items": _schema(args[0], known, partial=False)}
    if origin is dict:
        keys, values = (_schema(arg, known, partial) for arg in args)
        if "enum" in keys:
            return {"type": "object", "properties": dict.fromkeys(keys["enum"], values), "additionalProperties": False}
        return {"type": "object", "additionalProperties": values}
    return {"type": _PLAIN[hint]} if hint in _PLAIN else _record(hint, known, partial)


def _marked(schema: Schema, mark: Within | Names, known: Known) -> Schema:
    if isinstance(mark, Names):
        return {"anyOf": [{"enum": sorted(known[mark.table])}, schema]} if known[mark.table] else schema
    least, most = _RANGES.get(schema["type"], ("minimum", "maximum"))
    return schema | {least: mark.least, most: mark.most}


def _record(shape: Any, known: Known, partial: bool) -> Schema:
    properties, required = {}, []
    for field in fields(shape):
        schema = properties[field.name] = dict(_schema(hints(shape)[field.name], known, partial))
        if field.name in descriptions(shape):
            schema["description"] = descriptions(shape)[field.name]
        if isinstance(field.default, int | float | str):
            schema["default"] = field.default
        if field.default is MISSING and field.default_factory is MISSING and not partial:
            required.append(field.name)
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
