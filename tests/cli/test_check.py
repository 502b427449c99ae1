import json
import tomllib
from pathlib import Path

import jsonschema
import pytest

from game.files.folders import BUILT_IN
from tests.support.built_in import write_pack


def test_the_built_in_content_and_the_reference_arena_have_no_problems(foretold):
    assert foretold("check", "--pack", Path(__file__).parents[1] / "packs/arena") == (0, "No problems.\n", "")


def test_every_kind_of_problem_is_reported_at_once(foretold, tmp_path):
    toml = """
        fighters.wolf.strenght = 3
        fighters.newt = { sprite = "rat", life = 5, skills = ["peck"] }
        skills.peck = { kind = "weapon", target = "foe", steps = "peck" }
        sequences.peck.steps = [{ do = "wait", pose = "atack" }]
        encounters.rats.enemies = ["rat", "rat", "rat", "rat", "rat", "rat", "rat"]
        encounters.gang.formation = "croud"
    """
    text = """
        names.pek.name = "Peck"
        crawl.miss = "{Actor} misses {targt}."
        crawl.scratchs = "Ouch."
    """
    pack = write_pack(tmp_path / "pack", toml, text)
    for broken in ("content/arenas/void.tmx", "assets/icons/void.png"):
        (pack / broken).parent.mkdir(parents=True)
        (pack / broken).write_text("?")
    ran = foretold("check", "--pack", pack)
    assert ran.status == 2
    for expected in (
        'pack.toml: fighters.wolf.strenght: There is no such key. Did you mean "strength"?',
        'sequences.peck.steps: The sequence "peck" never strikes',
        "fighters.newt: It has no text. Add names.newt.name",
        "skills.peck: It has no text.",
        'names.pek.name: Nothing has the id "pek". Did you mean "peck"?',
        'crawl.miss: The game does not fill {targt} in this line. Did you mean "target"?',
        'crawl.scratchs: The game has no such line. Did you mean "crawl.scratches"?',
        'no animation tag "atack", which the sequence "peck" of the skill "peck" needs. Did you mean "attack"?',
        'The layer "enemies" of cellar.tmx has 6 slots, and 7 are needed.',
        'has 0 slots, and 19 are needed. Did you mean "crowd"?',
        "void.tmx: not a whole Tiled map",
        "void.png",
        "void.tmx: Nothing uses it.",
        "void.png: Nothing uses it.",
        "\n14 problems.",
    ):
        assert expected in ran.err


def test_what_could_never_take_effect_is_reported_even_beside_a_broken_table_and_font(foretold, tmp_path):
    toml = """
        numbers.acuracy = 3
        skills.sweep.role = "knigth"
        gear.knives.roles = ["rouge"]
        fighters.wolf.skills = []
        effects.burn.repeat = "stack"
        scenes.chat.speakers = ["brin"]
        difficulties.nightmare = {}
        commands.guard.restores = 5
        sequences.potion.steps = [{ do = "strike", pose = "sip" }]
    """
    pack = write_pack(tmp_path / "pack", toml)
    junk = ["more.toml", "content/text/en.toml", "content/b.toml.txt", "content/title.tmx", "assets/ui/logo.png"]
    junk += ["assets/sounds/slash.ogg", "assets/fonts/foretold.ttf"]
    for name in junk:
        (pack / name).parent.mkdir(parents=True, exist_ok=True)
        (pack / name).write_text("junk")
    (pack / "content/arenas").mkdir()
    cellar = (BUILT_IN / "content/arenas/cellar.tmx").read_text()
    (pack / "content/arenas/cellar.tmx").write_text(cellar.replace('type="slot" x="', 'type="slot" x="2', 1))
    report = foretold("check", "--pack", pack).err
    for expected in (
        'Did you mean "accuracy"?',
        'No hero has the role "knigth". Did you mean "knight"?',
        'No hero has the role "rouge". Did you mean "rogue"?',
        'Nobody with these tactics knows "maul"',
        "only up to 1 layer",
        'no fighter or walker "brin". Did you mean "bryn"?',
        "difficulties.nightmare: It can never be chosen",
        'no animation tag "sip"',
        "is out of sight",
        *(str(pack / name) for name in junk),
    ):
        assert expected in report


def test_one_syntax_error_is_one_problem(foretold):
    foretold("new-pack", "pack")
    with Path("pack/content/pack.toml").open("a") as file:
        file.write("life = ")
    assert foretold("check", "--pack", "pack").err.endswith("\n1 problem.\n")


def test_new_pack_writes_a_pack_that_checks_and_fights(foretold):
    assert foretold("new-pack", "Mein Päckchen").status == 0
    assert foretold("check", "--pack", "Mein Päckchen").status == 0
    assert "Soot Cloud" in foretold("battle", "chimney", "--headless", "--seed", 1, "--pack", "Mein Päckchen").out


def test_new_pack_never_overwrites_a_file(foretold, tmp_path):
    pack = write_pack(tmp_path / "pack", "# Mine.")
    before = sorted(pack.rglob("*"))
    assert foretold("new-pack", pack).status == 2
    assert (sorted(pack.rglob("*")), (pack / "content/pack.toml").read_text()) == (before, "# Mine.")


def test_the_schemas_take_our_content_and_partial_entries_and_refuse_slips(foretold):
    foretold("check", "--schemas", "out")
    content, text = (
        jsonschema.Draft7Validator(json.loads(Path(f"out/{name}.schema.json").read_text()))
        for name in ("content", "text")
    )
    for validator, files in ((content, "content/*.toml"), (text, "content/text/en/*.toml")):
        for path in BUILT_IN.glob(files):
            validator.validate(tomllib.loads(path.read_text(encoding="utf-8")))
    content.validate({"fighters": {"rat": {"life": 5}}})
    for slip in ({"life": 0}, {"lief": 5}, {"boss": "yes"}, {"effects": [{"power": 1}]}):
        with pytest.raises(jsonschema.ValidationError):
            content.validate({"fighters": {"rat": slip}})
