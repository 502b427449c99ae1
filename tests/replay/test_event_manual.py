import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

from game.rules.protocol.events import Event


def test_the_manual_lists_every_event_and_only_fields_that_it_has():
    manual = (Path(__file__).parents[2] / "docs/file-formats.md").read_text(encoding="utf-8")
    table = manual.partition("## Events")[2].partition("\n## ")[0]
    listed = dict(re.findall(r"^\| `(\w+)` \| (`.*?) \|", table, re.MULTILINE))
    assert set(listed) == {kind.TYPE for kind in get_args(Event)}
    for kind in get_args(Event):
        assert set(re.findall(r"`(\w+)`", listed[kind.TYPE])) - {"text"} <= {field.name for field in fields(kind)}
