"""Building the floors must not lose what somebody has drawn in Tiled."""

import shutil
from pathlib import Path

import pytest

from assets.src import floors
from assets.src.floors.hand_edits import is_edited, map_path

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    for folder in ("content/floors", "assets/tiles/floors"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    return tmp_path


def test_edited_floors_are_left_alone_and_named(checkout, monkeypatch, capsys):
    monkeypatch.setattr(floors, "write_fixtures", lambda _: None)
    monkeypatch.setattr(floors, "materials", dict)
    in_an_editor, in_tiled = map_path(checkout, "floor1"), map_path(checkout, "floor2")
    in_an_editor.write_bytes(in_an_editor.read_bytes().replace(b"potion", b"bomb", 1))
    in_tiled.write_bytes(in_tiled.read_bytes().partition(b"<!--")[0])  # It keeps no comments.
    (checkout / "assets/tiles/floors/floor3_light.png").write_bytes(b"repainted")
    before = {file: file.read_bytes() for file in checkout.rglob("*.*")}
    floors.build(checkout)
    assert {file: file.read_bytes() for file in checkout.rglob("*.*")} == before
    assert capsys.readouterr().err.count("Left alone") == 3


def test_other_line_endings_are_no_edit_and_a_missing_floor_is_built(checkout):
    for file in [*checkout.rglob("floor1.tmx"), *checkout.rglob("floor1_*.tsx")]:
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    map_path(checkout, "floor2").unlink()
    assert not any(is_edited(checkout, name) for name in ("floor1", "floor2", "floor3"))
