import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.files.folders import BUILT_IN
from tests.support.built_in import write_pack

FIELDS = {
    "joined": {"fighter", "side", "life", "max_life"},
    "committed": {"action", "fighter", "command"},
    "foretold": {"entry", "action", "fighter", "life"},
    "step": {"action", "step"},
    "landed": {"entry", "fighter", "life"},
    "told": {"action", "text"},
    "fell": {"fighter"},
    "ended": {"outcome"},
}
RECORD = ("battle", "skirmish", "--headless", "--seed", 1, "--record", "a.replay")


def test_headless_json_has_the_fields_that_scripts_rely_on(foretold):
    events = [
        json.loads(line)
        for line in foretold("battle", "skirmish", "--headless", "--overlay", "--json").out.splitlines()
    ]
    for kind, fields in FIELDS.items():
        assert {"tick", "type", *fields} <= next(event for event in events if event["type"] == kind).keys()
    assert events[-1]["type"] == "ended"


@pytest.mark.parametrize("manner", [(), ("--json",)])
def test_log_prints_what_the_battle_printed(foretold, manner):
    battle = foretold(*RECORD, *manner)
    assert foretold("log", "a.replay", *manner) == battle
    assert "Victory!" in battle.out


def test_verify_exits_0_on_a_match_and_1_with_the_first_difference(foretold, tmp_path):
    foretold(*RECORD)
    assert foretold("verify", "a.replay").status == 0
    changed = foretold("verify", "a.replay", "--pack", write_pack(tmp_path / "pack", "numbers.gauge_rate = 21"))
    tick, recorded, new = changed.out.splitlines()
    assert (changed.status, tick) == (1, "The replay first differs from the rules on tick 0.")
    assert json.loads(new.split(": ", 1)[1])["rate"] == json.loads(recorded.split(": ", 1)[1])["rate"] + 1


def test_a_replay_reads_and_draws_after_its_pack_is_removed(foretold):
    foretold("new-pack", "pack")
    battle = foretold("battle", "chimney", "--pack", "pack", "--headless", "--seed", 1, "--record", "a.replay")
    assert "Cinder A winds up Soot Cloud." in battle.out
    assert foretold("log", "a.replay") == battle
    assert foretold("replay", "a.replay", "--tick", 400, "--overlay", "--png", "a.png").status == 0
    assert Image.open("a.png").size == (640, 360)
    assert foretold("verify", "a.replay").status == 1


def test_braces_and_brackets_reach_the_terminal_as_typed_and_control_codes_do_not(foretold, tmp_path):
    text = 'names.rat.name = "[red]{actor}[/] \\u001b[2J"'
    pack = write_pack(tmp_path / "pack", 'encounters."[/b]{0}".enemies = ["rat"]', text)
    assert "[red]{actor}[/] \\x1b[2J falls." in foretold("battle", "[/b]{0}", "--headless", "--pack", pack).out
    assert foretold("simulate", "[/b]{0}", "--battles", 1, "--pack", pack).out.count("[/b]{0}") == 2


def test_list_gives_floor_and_boss(foretold):
    listed = json.loads(foretold("list", "--json", "--pack", Path(__file__).parents[1] / "packs/arena").out)
    assert {"id": "warden", "floor": 3, "boss": True} in listed
    assert {"id": "arena", "floor": None, "boss": False} in listed


def test_list_gives_the_ids_of_any_table_even_of_a_pack_with_faults(foretold, tmp_path):
    pack = write_pack(tmp_path / "pack", "damage_types.acid.colour = 3")
    assert {"acid", "fire"} <= set(foretold("list", "damage_types", "--pack", pack).out.split())
    assert "falls" in json.loads(foretold("list", "crawl", "--json").out)
    assert "sword" in foretold("list", "icons").out.split()


def test_simulate_counts_seeds_up_from_the_one_given(foretold):
    def ticks(*options):
        return json.loads(foretold("simulate", "gang", "--json", *options).out)["results"][0]["ticks"]

    assert ticks("--seed", 7, "--battles", 2) == ticks("--seed", 7, "--battles", 1) + ticks("--seed", 8, "--battles", 1)


def test_simulate_tells_damage_from_a_fighters_triggers_from_that_of_their_moves(foretold, tmp_path):
    pack = write_pack(tmp_path, 'fighters.rat.triggers = [{ on = "turn", do = [{ do = "damage", flat = 5 }] }]')
    assert "rat's triggers " in foretold("simulate", "rats", "--battles", 1, "--pack", pack).out


def test_simulate_compares_a_pack_on_the_same_seeds_and_draws_a_chart(foretold, tmp_path):
    pack = write_pack(tmp_path / "pack", "fighters.rat = { life = 999, strength = 99 }")
    options = ("simulate", "rats", "--battles", 5, "--pack", pack, "--compare")
    (result,) = json.loads(foretold(*options, "--json", "--plot", "wins.png").out)["results"]
    assert (result["wins"], result["built_in"]["wins"]) == (0, 5)
    assert Image.open("wins.png").width == 1200
    assert f"foretold battle rats --seed {result['worst_seeds'][0]} --policy tactics --pack" in foretold(*options).out


def test_map_draws_a_maps_own_area(foretold):
    assert foretold("map", BUILT_IN / "content/arenas/cellar.tmx", "--png", "a.png").status == 0
    assert Image.open("a.png").size == (640, 360)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("battle skirmsh", 'There is no encounter called "skirmsh". Did you mean "skirmish"?'),
        ("battle rats --json", "--json goes with --headless."),
        ("battle rats --watch", "needs a pack"),
        ("battle rats --headless --seed x", "not a whole number"),
        ("battle rats --headless --record text/a", "cannot be written"),
        ("battle rats --pack nowhere", "no such pack folder"),
        ("list --pack .", "no content folder, assets folder or game.toml"),
        ("simulate nothing", 'no encounter called "nothing"'),
        ("simulate --battles 0", "not a whole number from 1"),
        ("simulate --compare", "add --pack"),
        ("simulate --plot chart.docx", "should end in .png"),
        ("log missing", "No such file"),
        ("log .", "directory"),
        ("verify text", "not a Foretold replay"),
        ("replay", "No battle has been recorded yet"),
        ("replay text --until 3", "--until goes with --gif."),
        ("map text --png a.png", "text"),
        ("new-pack text", "cannot be written"),
    ],
)
def test_bad_input_gets_exit_2_and_its_cause(foretold, arguments, cause):
    Path("text").write_text("Some words.")
    ran = foretold(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_a_picture_never_replaces_the_replay_that_it_is_made_from(foretold):
    foretold(*RECORD)
    assert foretold("replay", "a.replay", "--png", "./a.replay").status == 2
    assert foretold("verify", "a.replay").status == 0


def test_commands_with_no_window_never_import_pygame(tmp_path):
    commands = [list(map(str, RECORD)), ["log", "a.replay"], ["verify", "a.replay"], ["list"], ["new-pack", "pack"]]
    commands.append(["simulate", "rats", "--battles", "1"])
    script = f"""if True:
        import sys
        sys.path.insert(0, {str(BUILT_IN)!r})
        from game.cli import main
        sys.exit(any(main(command) for command in {commands!r}) or "pygame" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True).returncode == 0


def test_the_debuggers_manual_quotes_its_battle_rightly(foretold):
    page = (BUILT_IN / "docs/debugger.md").read_text(encoding="utf-8")
    quoted = page.split("```text\n")[1].split("```")[0].splitlines()
    foretold("battle", "warden", "--headless", "--seed", 1, "--record", "warden.replay")
    assert quoted and set(quoted) <= set(foretold("log", "warden.replay", "--why").out.splitlines())
