"""What a blank game has of the built-in content, and what `[remove]` takes out."""

import pytest

from game.audit.report import audit
from game.cli import main
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.load import known_ids, load_content, read_content
from game.packs.setups import build_setup
from game.packs.skill_trees import learning_order
from game.packs.translations import load_words
from tests.support import built_in

HERO = '[fighters.ann]\nsprite = "mira"\nlife = 50\n[campaign]\nheroes = ["ann"]\n'


@pytest.fixture
def pack(tmp_path):
    def make(content, name="mod", blank=None):
        (tmp_path / name / "content").mkdir(parents=True, exist_ok=True)
        (tmp_path / name / "content/all.toml").write_text(content, encoding="utf-8")
        if blank is not None:
            manifest = f'name = "{name}"\ntitle = "{name.title()}"\nblank = {str(blank).lower()}'
            (tmp_path / name / "game.toml").write_text(manifest, encoding="utf-8")
        return tmp_path / name

    return make


def load(*packs):
    return load_content(PackFiles.with_packs(packs))


def error_of(*packs):
    with pytest.raises(BadInput) as error:
        load(*packs)
    return str(error.value)


def test_an_empty_blank_game_has_the_rules_and_nothing_of_the_tower(pack, capsys):
    folder = pack("", "moth", blank=True)
    content, ours = load(folder), built_in.content()
    assert (content.commands, content.items, content.sequences) == (ours.commands, ours.items, ours.sequences)
    assert not (content.fighters or content.encounters or content.parties or content.scenes or content.relics)
    assert not (content.has_campaign or content.has_stair)
    assert not known_ids(PackFiles.with_packs([folder]), content.tables)["floors"]
    assert main(["list", "--pack", str(folder)]) == 0
    for command, said in ((["stair"], "no Stair"), (["simulate", "--mode", "tower"], "no campaign")):
        assert main([*command, "--pack", str(folder)]) == 2
        assert said in capsys.readouterr().err


def test_it_borrows_what_it_names_with_all_that_that_needs(pack):
    content = load(pack(HERO + '[encounters.rats]\nenemies = ["alpha"]', "moth", blank=True))
    assert set(content.fighters) == {"ann", "alpha", "wolf"}  # He summons wolves.
    assert content.fighters["wolf"] == built_in.content().fighters["wolf"]
    assert "maul" in content.skills and "bash" not in content.skills
    assert [member.fighter for member in content.parties[content.encounters["rats"].party].members] == ["ann"]


def test_the_default_party_has_spent_its_skill_points_as_a_run_would(pack):
    game = """
        campaign = { heroes = ["ann"], bot_skills = ["third", "other"] }
        levels = { experience = [10, 20, 30], skill_points = [2, 3, 4] }
        fighters.ann = { sprite = "bryn", role = "cook", life = 50, strength = 5 }
        encounters = { one = { enemies = ["rat"] }, three = { enemies = ["rat"], level = 3 } }
    """
    for name, branch, step in (("first", 1, 1), ("third", 1, 2), ("last", 2, 1), ("other", 3, 1)):
        game += f'skills.{name} = {{ kind = "buff", target = "self", steps = "bash", role = "cook"'
        game += f", branch = {branch}, step = {step} }}\n"
    content = load(pack(game, "moth", blank=True))
    assert build_setup(content, "one", 1).party[0].spec.skills == ()
    assert build_setup(content, "three", 1).party[0].spec.skills == ("other", "first")
    assert list(learning_order(content, "ann", ())) == ["other", "first", "third", "last"]


def test_every_built_in_enemy_can_be_borrowed(pack):
    enemies = [name for name, fighter in built_in.content().fighters.items() if not fighter.role]
    encounters = "".join(f'[encounters.e_{name}]\nenemies = ["{name}"]\n' for name in enemies)
    assert set(load(pack(HERO + encounters, "moth", blank=True)).fighters) == {"ann", *enemies}


def test_its_own_entry_inherits_nothing_from_ours_of_that_id(pack):
    folder = pack(HERO + '[fighters.wolf]\nsprite = "rat"\nlife = 5\n[encounters.rats]\nenemies = ["wolf"]', "m", True)
    assert load(folder).fighters["wolf"].skills == ()
    assert not load_words(PackFiles.with_packs([folder])).help("rats")


def test_naming_one_of_our_heroes_says_why_they_are_gone(pack):
    assert "A blank game has none of the built-in heroes" in error_of(pack('campaign.heroes = ["bryn"]', "m", True))


def test_a_broken_table_does_not_bring_the_tower_back(pack):
    assert error_of(pack("fighters = 3", "m", True)).endswith("fighters: It should be a table, not 3.")
    assert not read_content(PackFiles.with_packs([pack("goals = 1\nscenes = 2", "m", True)]))[0].scenes


def test_a_game_that_is_not_blank_keeps_the_tower_under_its_own_title(pack):
    folder = pack("", "moth", blank=False)
    assert load(folder) == built_in.content()
    assert load_words(PackFiles.with_packs([folder])).say("game.title") == "Moth"


def test_a_pack_lies_over_a_game_but_a_second_game_does_not(pack):
    game = pack(HERO + '[encounters.one]\nenemies = ["rat"]', "moth", blank=True)
    content = load(game, pack('[remove]\nencounters = ["one"]\n[encounters.two]\nenemies = ["wisp"]'))
    assert (set(content.encounters), set(content.fighters)) == ({"two"}, {"ann", "wisp"})
    assert "two games" in error_of(game, pack("", "other", blank=False))


def test_entries_and_keys_are_removed_and_an_id_can_be_used_afresh(pack):
    removals = '[remove]\nrelics = ["tinkers_scales"]\nencounters = ["gang"]\ncampaign.bag = ["potion"]\n'
    content = load(pack(removals + 'fighters = ["wolf"]\n[fighters.wolf]\nsprite = "rat"\nlife = 5'))
    assert "tinkers_scales" not in content.relics and "gang" not in content.encounters
    assert "potion" not in content.campaign.bag and "potion" in content.items
    assert content.fighters["wolf"].skills == ()


@pytest.mark.parametrize(
    ("removal", "said"),
    [
        ('remove.fighters = ["wolff"]', 'remove.fighters[1]: There is no "wolff" in fighters to remove. Did you mean'),
        ('remove.fighter = ["wolf"]', 'There is no fighter. Did you mean "fighters"?'),
        ('remove.fighters = "wolf"', "remove.fighters: It should be a list"),
        ('remove = ["wolf"]', "remove: It should be a table"),
        ('remove.commands = ["flee"]', "needs all its commands"),
        ('remove.tactics = ["brute"]', "whoever has no others"),
        ('remove.fighters.wolf.skills = ["maul"]', "To shorten a list"),
        ('remove.fighters.wolf = ["life"]', "fighters.wolf.life: This is needed"),
        ('remove.fighters = ["wolf"]', "all.toml removes it, under remove.fighters."),
        ('remove.floors = ["floor1"]', 'campaign.first_floor: There is no "floor1" among the floors.'),
        ('remove.parties = ["novices"]\nencounters.x.enemies = ["rat"]', "encounters.x: It names no `party`"),
    ],
)
def test_a_removal_that_cannot_be_is_explained(pack, removal, said):
    assert said in error_of(pack(removal))


def test_the_starter_game_is_clean_until_a_pack_removes_what_its_floor_names(tmp_path, pack, capsys):
    folder = str(tmp_path / "моя игра")
    assert main(["new-pack", folder, "--blank"]) == 0
    assert main(["check", "--pack", folder]) == 0, capsys.readouterr().err
    assert load_words(PackFiles.with_packs([tmp_path / "моя игра"])).say("game.title") == "Моя Игра"
    [problem] = audit(PackFiles.with_packs([tmp_path / "моя игра", pack('[remove]\nencounters = ["larder"]')]))
    assert "well.tmx: the enemy at column 4, row 16" in problem and "all.toml removes it" in problem
