import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs import starter
from game.packs.bot_match import bot_match
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.packs.toml_layers import MOST_BYTES
from game.rules.report.recorder import EventRecorder
from tests.support.built_in import content, write_pack
from tests.support.damage import damaged_bytes, damaged_data
from tests.support.soak import amount

STARTER = (Path(starter.__file__).parent / "pack/content/pack.toml").read_text().replace('"loft"', '"cellar"')

REDIRECT = 'gear.tunic.triggers = [{ on = "targeted", do = [{ do = "redirect", %s }] }]'


def load(folder, toml):
    return load_content(PackFiles.with_packs([write_pack(folder, toml)]))


def problems(folder, toml):
    with pytest.raises(BadInput) as error:
        load(folder, toml)
    return str(error.value)


def test_a_pack_gives_only_the_fields_that_differ(tmp_path):
    wolf = load(tmp_path, "[fighters.wolf]\nlife = 7\ntakes.frost = 200").fighters["wolf"]
    assert (wolf.life, wolf.strength) == (7, content().fighters["wolf"].strength)
    assert wolf.takes == content().fighters["wolf"].takes | {"frost": 200}


def test_a_later_pack_wins(tmp_path):
    packs = [write_pack(tmp_path / name, f"fighters.rat.life = {life}") for name, life in (("z", 1), ("a", 2))]
    assert load_content(PackFiles.with_packs(packs)).fighters["rat"].life == 2


def test_a_file_works_as_people_save_it(tmp_path):
    pack = write_pack(tmp_path / "Meine Päcks [neu]")
    (pack / "content/Ratten.TOML").write_bytes(b"\xef\xbb\xbf# R\xc3\xa4tten\r\n[fighters.rat]\r\nlife = 12.0\r\n")
    (pack / "content/._Ratten.toml").write_bytes(b"\x00\x05\x16\x07\xff")
    life = load_content(PackFiles.with_packs([pack])).fighters["rat"].life
    assert (life, type(life)) == (12, int)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("fighters.rat.strenght = 1", 'fighters.rat.strenght: There is no such key. Did you mean "strength"?'),
        ("figters.rat.life = 1", 'figters: There is no such table. Did you mean "fighters"?'),
        ('fighters.rat.skills = ["mawl"]', 'skills[1]: There is no "mawl" among the skills. Did you mean "maul"?'),
        ('fighters.rat.sprite = "Wolf"', 'among the sprites. Did you mean "wolf"?'),
        ("fighters.rat.takes.fier = 2", 'takes.fier: There is no "fier" among the damage types. Did you mean "fire"?'),
        ('fighters.rat.life = "lots"', 'life: It should be a whole number, not "lots".'),
        ("fighters.rat.life = 1.5", "life: It should be a whole number, not 1.5."),
        ("fighters.rat.life = true", "life: It should be a whole number."),
        ("fighters.rat.life = 0", "life: It should be greater than or equal to 1, not 0."),
        ('fighters.rat.skills = "maul"', 'skills: It should be a list in [ ], not "maul".'),
        ('fighters.rat.weapon = "tunic"', 'weapon: "tunic" is worn in the slot "armour".'),
        ("fighters.newt.life = 5", "fighters.newt.sprite: This is needed, and missing."),
        ('skills.maul.kind = "wepon"', 'Did you mean "weapon"?'),
        ("skills.maul.hits = 17", "hits: It should be less than or equal to 16, not 17."),
        ("skills.mend.most = 1", "skills.mend: `most` (1) is under `least`"),
        (
            'tactics.wolf.rules = [{ command = "attack", when.fos = 2 }]',
            'when.fos: There is no such key. Did you mean "foes"',
        ),
        ('sequences.maul.steps = [{ do = "wait" }]', 'The sequence "maul" never strikes'),
        ('sequences.maul.steps = [{ do = "jump" }, { do = "strike" }]', "It jumps and never comes home."),
        ("sequences.maul.steps = [" + '{ do = "strike" },' * 33 + "]", "It should list at most 32."),
        ("encounters.rats.enemies = [" + '"rat",' * 62 + "]", "over the limit of 64 fighters"),
        (REDIRECT % 'steps = "spell"', "gear.tunic.triggers[1].do[1].steps: It is played around another's blow"),
        (REDIRECT % 'steps = "cover"', "gear.tunic.triggers[1].do[1]: Its user jumps and never comes home"),
        (REDIRECT % 'steps_after = "uncovr"', 'Did you mean "uncover"?'),
        (
            'effects.haste.on_end = [{ do = "use", skill = "mnd" }]',
            'on_end[1].skill: There is no "mnd" among the skills',
        ),
        ('skills.mend.amount = "user.life +* 2"', 'skills.mend.amount: At character 12 of "user.life +* 2"'),
        ('skills.mend.amount = "1 + user.count.ki"', 'At character 5 of "1 + user.count.ki", there is no counter "ki"'),
        ("skills.bash.power = 50%", "line 1, column 23). Numbers have no % sign: write 50 for 50 %."),
        ("fighters.rat.takes = { fire = 50 % }", "write 50 for 50 %."),
        ('fighters.rat.takes = { fire = "50%" }', "write 50 for 50 %."),
        ("fighters.rat.takes = { fire = 1.5 }", "not 1.5. If it is a percentage, write 150."),
        ("parties.novices.bag.potion = 500", "It does not fit in the bag's 16 slots."),
        ("[fighters.rat\nlife = 1", "It is not valid TOML: Expected ']' at the end of a table declaration (at line 1"),
        ("a = " + "[" * 5000 + "]" * 5000, "nested more than 12 levels deep"),
        ("a" + ".a" * 20 + " = 1", "nested more than 12 levels deep"),
        ("#" * (MOST_BYTES + 1), "over the limit of 4 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_reported_with_its_file_entry_and_field(tmp_path, toml, message):
    report = problems(tmp_path, toml)
    assert message in report
    assert report.startswith(str(tmp_path / "content/pack.toml"))


def test_every_problem_is_reported_at_once(tmp_path):
    toml = 'fighters.rat = { life = 0, sprite = "x", wings = 2 }\nskills.maul.points = 4'
    assert len(problems(tmp_path, toml).splitlines()) == 4


def test_a_value_given_twice_in_one_pack_is_ambiguous(tmp_path):
    (write_pack(tmp_path) / "content/copy.toml").write_text("fighters.rat.life = 2")
    assert "also given in copy.toml" in problems(tmp_path, "fighters.rat.life = 1")


def test_a_file_in_another_encoding_is_told_so(tmp_path):
    (write_pack(tmp_path) / "content/old.toml").write_bytes("# Rätten".encode("utf-16"))
    assert "old.toml: It is not UTF-8 text." in problems(tmp_path, "")


def test_a_pack_reads_no_file_outside_itself(tmp_path):
    (tmp_path / "secret.toml").write_text("fighters.rat.life = 1")
    (write_pack(tmp_path / "pack") / "content/link.toml").symlink_to(tmp_path / "secret.toml")
    assert "a link to a file outside its pack" in problems(tmp_path / "pack", "")


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(inner)}" for key, inner in value.items()) + "}"
    return "[" + ", ".join(map(as_toml, value)) + "]" if isinstance(value, list) else json.dumps(value)


def loads_and_plays_or_is_refused(pack):
    try:
        loaded = load_content(PackFiles.with_packs([pack]))
    except BadInput as error:
        return "pack.toml" in str(error)
    match = bot_match(loaded, build_setup(loaded, list(loaded.encounters)[-1], 1), "random", EventRecorder())
    match.skip(2_000)
    return match.battle.tick > 0


@settings(max_examples=amount(60, 3_000))
@given(tables=damaged_data(tomllib.loads(STARTER)))
def test_a_pack_with_damaged_values_plays_or_is_refused(tmp_path, tables):
    toml = "\n".join(f"{name} = {as_toml(table)}" for name, table in tables.items())
    assert loads_and_plays_or_is_refused(write_pack(tmp_path, toml))


@settings(max_examples=amount(30, 1_000))
@given(data=damaged_bytes(STARTER.encode()))
def test_a_pack_with_damaged_bytes_plays_or_is_refused(tmp_path, data):
    (write_pack(tmp_path) / "content/pack.toml").write_bytes(data)
    assert loads_and_plays_or_is_refused(tmp_path)


@pytest.mark.parametrize(
    "toml",
    [
        'encounters.rats.enemies = ["rta"]',
        'tactics.wolf.rules = [{ command = "atack" }]',
        'parties.novices.members = [{ fighter = "brin" }]',
        "levels.experience = [-1]",
        "encounters.rats.enemies = []",
    ],
)
def test_one_bad_entry_in_a_list_gives_one_message(tmp_path, toml):
    assert len(problems(tmp_path, toml).splitlines()) == 1


def test_a_whole_entry_takes_the_place_of_the_stairs_and_any_other_is_laid_over_it(tmp_path):
    toml = """
    fighters.bat = { sprite = "rat", life = 5 }
    fighters.toad.life = 5
    fighters.wolf = { sprite = "rat", life = 5 }
    skills.glacier = { kind = "buff", target = "self", steps = "guard" }
    """
    loaded = load(tmp_path, toml)
    assert (loaded.fighters["bat"].skills, loaded.fighters["bat"].tactics) == ((), "brute")
    assert all(loaded.fighters[name].skills == content().fighters[name].skills != () for name in ("toad", "wolf"))
    assert loaded.skills["glacier"].mana == 0 and "glacier" not in loaded.upgrades
