"""JSON Schemas, written by pydantic, with which an editor completes and checks a pack's TOML."""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Any

from pydantic import ConfigDict
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.load import known_ids, read_layers
from game.packs.manifest import Manifest, game_root
from game.packs.removals import REMOVABLE, REMOVE
from game.packs.serialization import Known, type_adapter
from game.rules.spec.bounds import Parsed, Schema

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_ABOUT_REMOVE = 'Lists of the entries to take out, by table, such as fighters = ["rat"].'


def schemas(pack_files: PackFiles) -> dict[str, Schema]:
    """By file name. They offer the ids in these packs as completions, and allow others, which a pack may yet add."""
    layers = read_layers(pack_files)
    known = known_ids(pack_files, layers.merged, layers.absent)
    content = json.loads(json.dumps(json_schema(Content)), object_hook=lambda node: _with_completions(node, known))
    _allow_partial(content, content["$defs"])
    lists = {table: {"items": _with_completions({"x-names": table}, known)} for table in REMOVABLE}
    content["properties"][REMOVE] = {"type": "object", "description": _ABOUT_REMOVE, "properties": lists}
    text = {"type": "object", "additionalProperties": {"anyOf": [{"type": "string"}, {"$ref": "#"}]}}
    manifest = {"game.schema.json": _DRAFT | json_schema(Manifest) | {"title": "Foretold game"}}
    return {
        "content.schema.json": _DRAFT | content | {"title": "Foretold content"},
        "text.schema.json": _DRAFT | {"title": "Foretold text"} | text,
        **(manifest if game_root(pack_files) else {}),
    }


def schema_files(pack_files: PackFiles) -> dict[str, bytes]:
    return {name: json.dumps(schema, indent=1).encode() for name, schema in schemas(pack_files).items()}


@cache  # A base class is asked for by each of its kinds. The answer is shared: copy it.
def json_schema(shape: Any) -> Schema:
    """A field's description is the docstring under it. A frozen build has no source to read, and goes without."""
    return type_adapter(shape, ConfigDict(use_attribute_docstrings=True)).json_schema(schema_generator=_TomlSchema)


class _TomlSchema(GenerateJsonSchema):
    def nullable_schema(self, schema: core_schema.NullableSchema) -> Schema:
        """TOML has no null: the key is left out."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        """Only a default that is one plain value is worth showing."""
        default = schema.get("default")
        default = default.dump() if isinstance(default, Parsed) else default
        written = self.generate_inner(schema["schema"])
        return written | {"default": default} if isinstance(default, int | float | str) else written

    def dataclass_schema(self, schema: core_schema.DataclassSchema) -> Schema:
        """Pydantic reads the docstrings of a class's own fields only, and a skill inherits most from a move."""
        written = super().dataclass_schema(schema)
        for base in filter(is_dataclass, schema["cls"].__bases__):
            inherited = json_schema(base)
            for name, field in _resolved(inherited, inherited.get("$defs", {}))["properties"].items():
                if "description" in field:
                    written["properties"][name].setdefault("description", field["description"])
        return written

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _with_completions(node: Schema, known: Known) -> Schema:
    if "x-names" in node and (ids := sorted(known[node.pop("x-names")])):
        return node | {"anyOf": [{"enum": ids}, {"type": "string"}]}
    if keys := node.get("propertyNames", {}).get("enum"):  # Editors complete only the keys under `properties`.
        values = node["additionalProperties"]
        return node | {"properties": dict.fromkeys(keys, values), "additionalProperties": False}
    return node


def _resolved(node: Schema, definitions: dict[str, Schema]) -> Schema:
    return definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node


def _allow_partial(node: Schema, definitions: Schema) -> None:
    """A pack gives only what differs in a table. Lists are replaced, so a table inside one has to be whole."""
    node = _resolved(node, definitions)
    if node.get("required") == []:  # Seen already: a table may hold its own kind.
        return
    if "properties" in node:
        node["required"] = []
    for inner in (*node.get("properties", {}).values(), node.get("additionalProperties")):
        if isinstance(inner, dict):
            _allow_partial(inner, definitions)
