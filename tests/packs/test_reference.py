"""docs/reference.md is written from the content's JSON Schema: `python -m tests.packs.test_reference`."""

import json
from typing import get_args

from game.files.folders import BUILT_IN
from game.packs.content import Content
from game.packs.manifest import Manifest
from game.packs.schemas import json_schema
from game.rules.spec.formulas import FIGHTER_VALUES, NAMED_VALUES, PLAIN_VALUES
from game.rules.spec.operations import OPERATION_KINDS, WHOM, Whom
from game.rules.spec.triggers import OCCASIONS, WITH_A_MOVE, Occasion

PAGE = BUILT_IN / "docs/reference.md"
INTRODUCTION = """# Content reference

Every field of every table in `content/`. [Making packs](packs.md) says how the files fit together. A field with no
default is needed in a new entry; an entry that changes one of the game's gives only what differs.
60 ticks are a second. `[remove]` [takes entries out](packs.md#removing-things), and a game has a [Manifest](#manifest).

This page is written from the code by `python -m tests.packs.test_reference`.
"""
OPERATIONS = "An operation's `do`. Each may also have `whom`, `whose`, `pick`, `chance` and `option`."
WHOM_INTRODUCTION = "A trigger's or an operation's `whom`. These words ignore `turncoat` and `untargetable`."
FORMULAS = """A formula has whole numbers, these names, brackets, `+ - * / %`, `< <= == != >= >`, `and`, `or`, `not`,
`A if TEST else B`, `min(A, B)` and `max(A, B)`. A test that holds is 1, and one that does not is 0. `user` is the
move's performer or the trigger's owner (for an effect, its bearer), and `target` is whoever the amount is for."""
PLAIN = {"integer": "whole number", "number": "number", "boolean": "true or false", "string": "text"}


def describe(schema, found):
    """A type in a designer's words. The names of the tables that it mentions are added to `found`."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        found += [] if name in found else [name]
        return f"[{name}](#{name.lower()})"
    if "x-names" in schema:
        return f"one of the {schema['x-names'].replace('_', ' ')}".replace("goods", "items or gear")
    if "enum" in schema or "const" in schema:
        return ", ".join(f"`{option}`" for option in schema.get("enum") or [schema["const"]])
    if "minimum" in schema:
        return f"{schema['minimum']:,} to {schema['maximum']:,}"
    if "x-parsed" in schema:
        return f"whole number, or {schema['x-parsed'].lower()} in quotes"
    if schema["type"] == "array":
        span = f"{schema['minItems']:,} to {schema['maxItems']:,}: " if "maxItems" in schema else ""
        return f"list of {span}{describe(schema['items'], found)}"
    if schema["type"] == "object":
        keys = describe({"type": "string"} | schema.get("propertyNames", {}), found)
        return f"table from {keys} to a value of {describe(schema['additionalProperties'], found)}"
    return PLAIN[schema["type"]]


def parent_of(name, tables):
    """The table whose fields all come first in this one, as a move's do in a skill."""
    own = list(tables[name]["properties"].items())
    for other, table in tables.items():
        fields = list(table["properties"].items())
        if len(fields) < len(own) and own[: len(fields)] == fields:
            return other
    return None


def section(name, tables, found):
    lines, inherited = ["", f"## {name}", ""], {}
    if parent := parent_of(name, tables):
        lines += [f"All the fields of {describe({'$ref': parent}, found)}, and:", ""]
        inherited = tables[parent]["properties"]
    lines += ["| Field | Takes | Default | Meaning |", "|---|---|---|---|"]
    for field, schema in tables[name]["properties"].items():
        if field in inherited:
            continue
        default = f"`{json.dumps(schema['default'])}`" if "default" in schema else "none"
        default = "needed" if field in tables[name].get("required", ()) else default
        meaning = " ".join(schema["description"].split())
        lines.append(f"| `{field}` | {describe(schema, found)} | {default} | {meaning} |")
    return lines


def page(shape=Content):
    schema = json_schema(shape)
    found, lines = [], [INTRODUCTION, "| Table | Holds |", "|---|---|"]
    for name, table in schema["properties"].items():
        entry = table.get("additionalProperties")
        lines.append(f"| `[{name}{'.ID' if entry else ''}]` | {describe(entry or table, found)} |")
    for name in found:
        lines += section(name, schema["$defs"], found)
    return "\n".join(lines) + "\n"


def manifest():
    lines = section("Manifest", {"Manifest": json_schema(Manifest)}, [])
    lines[3:3] = ["`game.toml`, beside `content/`, which makes a pack [a game of its own](games.md).", ""]
    return "\n".join(lines) + "\n"


def listed(names):
    return ", ".join(f"`{name}`" for name in names)


def word_table(title, introduction, heads, rows):
    lines = [f"| {' | '.join(row)} |" for row in (heads, *rows)]
    return "\n".join(["", f"## {title}", "", introduction, "", lines[0], "|---" * len(heads) + "|", *lines[1:], ""])


def vocabulary():
    """The words that triggers, operations and formulas are made of."""
    occasions = [(f"`{name}`", *OCCASIONS[name], "yes" * (name in WITH_A_MOVE)) for name in get_args(Occasion)]
    operations = [
        (f"`{name}`", kind.summary + " It is done once." * kind.once, listed(kind.needs), listed(kind.takes))
        for name, kind in OPERATION_KINDS.items()
    ]
    values = [(f"`{name}`", meaning) for name, meaning in PLAIN_VALUES.items()]
    values += [(f"`user.{name}`, `target.{name}`", meaning) for name, meaning in FIGHTER_VALUES.items()]
    values += [(f"`user.{name}.ID`, `target.{name}.ID`", meaning) for name, meaning in NAMED_VALUES.items()]
    whom = [(f"`{name}`", WHOM[name]) for name in get_args(Whom)]
    return (
        word_table(
            "Occasions", "A trigger's `on`.", ("Occasion", "Meaning", "`other`", "`amount`", "Takes `by`"), occasions
        )
        + word_table("Operations", OPERATIONS, ("Operation", "Meaning", "Needs", "May have"), operations)
        + word_table("Whom", WHOM_INTRODUCTION, ("Word", "Names"), whom)
        + word_table("Formulas", FORMULAS, ("Name", "Meaning"), values)
    )


def test_the_reference_describes_every_field_as_the_code_now_has_it():
    assert PAGE.read_text(encoding="utf-8") == page() + manifest() + vocabulary()


if __name__ == "__main__":
    PAGE.write_text(page() + manifest() + vocabulary(), encoding="utf-8")
