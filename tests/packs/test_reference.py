"""docs/reference.md is written from the content's own dataclasses: `python -m tests.packs.test_reference`."""

import json
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin

from game.files.folders import BUILT_IN
from game.packs.content import Content
from game.packs.schemas import descriptions
from game.packs.shapes import hints
from game.rules.spec.bounds import Names

PAGE = BUILT_IN / "docs/reference.md"
INTRODUCTION = """# Content reference

Every field of every table in `content/`. [Making packs](packs.md) says how the files fit together. A field with no
default is needed in a new entry; an entry that changes one of the game's gives only what differs.
60 ticks are a second.

This page is written from the code by `python -m tests.packs.test_reference`.
"""
PLAIN = {int: "whole number", float: "number", bool: "true or false", str: "text"}


def describe(hint, found):
    """A type in a designer's words. Dataclasses that it mentions are added to `found`."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, mark = args
        if isinstance(mark, Names):
            return f"one of the {mark.table.replace('_', ' ')}".replace("goods", "items or gear")
        span = f"{mark.least:,} to {mark.most:,}"
        return span if inner in (int, float) else describe(inner, found).replace("list of", f"list of {span}:", 1)
    if NoneType in args:
        return describe(args[0], found)
    if origin is Literal:
        return ", ".join(f"`{option}`" for option in args)
    if origin in (tuple, list):
        return f"list of {describe(args[0], found)}"
    if origin is dict:
        return f"table from {describe(args[0], found)} to a value of {describe(args[1], found)}"
    if is_dataclass(hint):
        found += [] if hint in found else [hint]
        return f"[{hint.__name__}](#{hint.__name__.lower()})"
    return PLAIN[hint]


def default(field):
    if field.default is MISSING and field.default_factory is MISSING:
        return "needed"
    return f"`{json.dumps(field.default)}`" if isinstance(field.default, int | float | str) else "none"


def page():
    found, lines = [], [INTRODUCTION, "| Table | Holds |", "|---|---|"]
    for name, hint in hints(Content).items():
        many = get_origin(hint) is dict
        lines.append(f"| `[{name}{'.ID' if many else ''}]` | {describe(get_args(hint)[1] if many else hint, found)} |")
    for shape in found:
        lines += ["", f"## {shape.__name__}", ""]
        parent = shape.__base__ if shape.__base__ in found else None
        lines += [f"All the fields of {describe(parent, found)}, and:", ""] if parent else []
        lines += ["| Field | Takes | Default | Meaning |", "|---|---|---|---|"]
        for field in fields(shape)[len(fields(parent)) if parent else 0 :]:
            takes = describe(hints(shape)[field.name], found)
            lines.append(f"| `{field.name}` | {takes} | {default(field)} | {descriptions(shape)[field.name]} |")
    return "\n".join(lines) + "\n"


def test_the_reference_describes_every_field_as_the_code_now_has_it():
    assert PAGE.read_text(encoding="utf-8") == page()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
