"""The save file: whole after anything, and never written over when it cannot be read."""

import errno
import json
import os
import random
import subprocess
import sys
import time
from dataclasses import fields, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.pack_files import PackFiles
from game.maps.floors import load_floor
from game.world import saves
from game.world.floor import Gate
from game.world.party import Party
from game.world.run import Figures, Pile, Survivor
from game.world.saves import Damaged, Save, SaveFile, TakenOver, TooNew, decode, encode
from game.world.settling import missing_from
from game.world.walk import Walk
from tests.support import soak, tower
from tests.support.built_in import content
from tests.support.damage import damaged_bytes, damaged_data

FIXTURE = Path(__file__).parents[1] / "sturdiness/format-1/saves/early.json"
FLOOR = load_floor(PackFiles(), "floor1")[0]


def numbered(gold):
    save = decode(FIXTURE.read_bytes())
    save.run.gold = gold
    return encode(save)


def saved(*golds):
    file = SaveFile()
    for gold in golds:
        file.write(numbered(gold))
    return file


def test_a_save_of_format_1_still_opens_and_can_be_played():
    run = decode(FIXTURE.read_bytes()).run
    assert missing_from(content(), run) == []
    walk = Walk(Party(content(), run), FLOOR)
    assert run.beaten == ["rats", "skirmish"]
    assert "rats" not in [prowler.lair.encounter for prowler in walk.prowlers]
    assert run.heroes[0].learnt and run.traces.blood and run.traces.piles and run.traces.survivors


def test_a_run_comes_back_exactly_as_it_was_saved():
    save = decode(FIXTURE.read_bytes())
    assert decode(encode(save)) == save


@pytest.mark.parametrize("bagged", [9_999, 9_998])
def test_one_more_than_a_save_can_hold_still_saves_and_no_potion_is_lost(bagged):
    save = decode(FIXTURE.read_bytes())
    run, most = save.run, 2**53
    walk = Walk(Party(content(), run), FLOOR)
    run.bag, run.traces.piles = {"potion": bagged, "ether": 1}, [Pile(at=run.at, goods={"potion": 9_999})]
    run.gold = run.experience = most
    all_at_most = Figures(**{field.name: most for field in fields(Figures)})
    run.figures = replace(all_at_most)
    walk.belongings.receive(["potion"] * 2, gold=1)
    walk.belongings.sell("ether")
    walk.party.gain(1)
    tower.go(walk, "l")
    again = decode(encode(save)).run
    assert (again.gold, again.experience, again.figures) == (most, most, all_at_most)
    assert again.bag["potion"] + sum(pile.goods["potion"] for pile in again.traces.piles) == bagged + 9_999 + 2


def test_a_byte_order_mark_and_crlf_are_fine():
    text = json.dumps(json.loads(FIXTURE.read_bytes()), indent=2).replace("\n", "\r\n")
    assert decode(text.encode("utf-8-sig")) == decode(FIXTURE.read_bytes())


def test_the_previous_save_is_kept():
    file = saved(1, 2, 3)
    assert [decode(path.read_bytes()).run.gold for path in (file.path, file.previous)] == [3, 2]


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": "foretold-save", "vers', b"\xff\xfe", b"[" * 10**5, b"{}"], ids=len
)
def test_a_damaged_save_is_set_aside_and_the_previous_one_opens(damage):
    saved(1, 2).path.write_bytes(damage)
    file = SaveFile()
    opened = file.open()
    file.write(numbered(3))
    assert opened.save.run.gold == 1
    assert [path.read_bytes() for path in opened.set_aside] == [damage]


def test_what_is_set_aside_never_takes_the_place_of_anything_set_aside_before(home):
    for damage in (b"one", b"two"):
        home.mkdir(exist_ok=True)
        SaveFile().path.write_bytes(damage)
        assert SaveFile().open().save is None
    assert sorted(path.read_bytes() for path in home.iterdir()) == [b"one", b"two"]


def test_a_save_damaged_while_the_game_runs_is_set_aside_too():
    file = saved(1)
    file.path.write_bytes(b"oops")
    assert file.write(numbered(2)).read_bytes() == b"oops"


def test_an_oversized_save_is_refused_unread():
    with pytest.raises(Damaged, match="4 MB"):
        decode(FIXTURE.read_bytes() + b" " * saves.MOST_BYTES)


def test_a_newer_save_is_left_where_it_is():
    file, newer = saved(1, 2), b'{"format": "foretold-save", "version": 2, "moons": 3}'
    file.path.write_bytes(newer)
    with pytest.raises(TooNew):
        SaveFile().open()
    with pytest.raises(TakenOver):
        file.write(numbered(3))
    assert file.path.read_bytes() == newer


def test_two_windows_do_not_write_over_one_another():
    first, second = saved(1), SaveFile()
    second.open()
    second.write(numbered(2))
    with pytest.raises(TakenOver):
        first.write(numbered(3))
    assert SaveFile().peek().run.gold == 2


def test_a_new_run_keeps_the_old_one_under_another_name():
    file = saved(1, 2)
    retired = file.retire()
    file.write(numbered(3))
    assert [decode(path.read_bytes()).run.gold for path in (*retired, file.path)] == [2, 1, 3]


@pytest.mark.parametrize("good_writes", [0, 1])
def test_a_full_disk_leaves_the_last_save_whole_and_saving_resumes_afterwards(monkeypatch, home, good_writes):
    file, calls = saved(1, 2), iter(range(9))

    def fsync(_):
        if next(calls) >= good_writes:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(os, "fsync", fsync)
        file.write(numbered(3))
    assert (SaveFile().peek().run.gold, len(list(home.iterdir()))) == (2, 2)
    file.write(numbered(4))
    assert SaveFile().peek().run.gold == 4


@settings(max_examples=soak.amount(120, 3000))
@given(
    st.one_of(
        damaged_bytes(FIXTURE.read_bytes()),
        damaged_data(json.loads(FIXTURE.read_bytes())).map(lambda data: json.dumps(data).encode()),
    )
)
def test_any_damage_is_either_refused_or_harmless(data):
    try:
        run = decode(data).run
    except (Damaged, TooNew):
        return
    if run.floor == FLOOR.name and not missing_from(content(), run):
        walk = Walk(Party(content(), run), FLOOR)
        tower.go(walk, "udlr")
        walk.use()
        tower.wait(walk, 5)
        assert walk.leader.cell in FLOOR.ground
        assert decode(encode(Save(packs=[], level=walk.party.level, run=run))).run == run


def test_after_a_floor_is_edited_the_party_and_its_loot_are_somewhere_that_they_can_be_reached():
    walk = tower.walk("@.......E", E={"habit": "sleep"})
    tower.go(walk, "rrrrr")
    walk.traces.piles.append(Pile(at=(3, 0), goods={"potion": 1}))
    walk.traces.survivors["pair"] = [Survivor(id="rat", life=3, mana=0)]
    again = Walk(walk.party, tower.floor("@..G...E", G=Gate("pair"), E={"habit": "sleep"}))
    assert (again.leader.cell, again.traces.piles[0].at, again.traces.survivors) == ((2, 0), (2, 0), {})


SAVER = """
import sys
from pathlib import Path
from game.world.saves import SaveFile, decode, encode
file = SaveFile()
save = file.open().save or decode(Path(sys.argv[1]).read_bytes())
while True:
    save.run.gold += 1
    file.write(encode(save))
    print(save.run.gold, flush=True)
"""


def test_a_game_killed_while_saving_loses_nothing_that_it_had_saved(home):
    dice = random.Random(8)
    for _ in range(soak.amount(3, 200)):
        command = [sys.executable, "-c", SAVER, FIXTURE]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as game:
            first = game.stdout.readline()
            time.sleep(dice.random() * 0.02)
            game.kill()
            confirmed = int((first + game.stdout.read()).split(b"\n")[-2])
        opened = SaveFile().open()
        assert opened.set_aside == ()
        assert opened.save.run.gold in (confirmed, confirmed + 1)
        assert {path.name for path in home.iterdir()} <= {"save.json", "save-previous.json"}
