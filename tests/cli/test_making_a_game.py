"""What the commands tell and give to someone who makes a game with only a text editor."""

import json
import tomllib
from pathlib import Path

import PIL.Image
import pytest

from game.cli.recolour import SKIN
from game.files import pack_files
from game.files.folders import BUILT_IN
from game.packs.load import read_layers
from game.packs.starter import write_blank_game


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "packs/000/dry-well"
    write_blank_game(folder)
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_an_entry_is_printed_as_toml_to_paste(foretold):
    tables = read_layers(pack_files.PackFiles()).merged
    for table, name in (("fighters", "warden"), ("skills", "mend")):
        shown = foretold("list", table, name).out
        assert tomllib.loads(shown) == {table: {name: tables[table][name]}}
    assert shown.startswith("# Mend: Heals")
    assert json.loads(foretold("list", "moves", "mend", "--json").out) == tables["skills"]["mend"]
    assert tomllib.loads(foretold("list", "lines", "ending").out)["ending"]["heading"] == "Morning"
    assert " Mend: Heals" in foretold("list", "skills", "--long").out
    assert 'Did you mean "mend"?' in foretold("list", "skills", "mnd").err


def test_an_exported_game_speaks_of_itself(foretold, game, monkeypatch):
    assert "Open the Stair" in foretold("--help").out
    monkeypatch.setattr(pack_files, "BUNDLED", game.parents[1])
    usage = foretold("--help").out
    assert "Dry Well" in usage and "Stair" not in usage
    version = foretold("--version").out
    assert version.startswith("Dry Well 0.1\nForetold ") and str(BUILT_IN) in version


def test_a_stray_quote_in_the_text_is_one_problem(foretold, game):
    edit(game / "content/text/en/story.toml", '= "', '= ""')
    assert foretold("check", "--pack", game).err.endswith("\n1 problem.\n")


def test_a_walled_in_chest_and_a_missing_pose_are_explained(foretold, game):
    chest = """<object id="99" type="chest" x="0" y="0" width="32" height="32">
    <properties><property name="gold" type="int" value="5"/></properties></object></objectgroup>"""
    edit(game / "content/floors/well.tmx", "</objectgroup>", chest)
    Path(game / "content/more.toml").write_text('fighters.ratking.skills = ["mend"]')
    report = foretold("check", "--pack", game).err
    assert "well.tmx: no way leads from its start to the chest at column 0, row 0." in report
    assert 'of the skill "mend" needs. Sprites that have it: ' in report and "that this one can play, such as" in report


def test_a_recoloured_hero_keeps_her_skin_and_spares_a_painted_file(foretold, game):
    assert foretold("recolour", "bryn", "marzi", game, "--hue", 200).status == 0
    edit(game / "content/heroes.toml", 'sprite = "', 'sprite = "marzi"  # "')
    assert foretold("check", "--pack", game).status == 0
    ours, theirs = (
        {bytes(colour[:3]).hex() for _, colour in PIL.Image.open(path).convert("RGBA").getcolors(4096)}
        for path in (BUILT_IN / "assets/walkers/bryn.png", game / "assets/walkers/marzi.png")
    )
    assert "b22a41" in ours - theirs and ours & set(SKIN.split()) == theirs & set(SKIN.split()) != set()

    PIL.Image.new("RGBA", (8, 8)).save(game / "assets/sprites/marzi.png")
    assert "already there" in foretold("recolour", "bryn", "marzi", game).err
