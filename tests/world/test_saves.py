"""The save file: whole after anything, and never written over when it cannot be read."""

import errno
import json
import os
import random
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import MISSING, asdict, dataclass, fields, is_dataclass, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.envelope import TooNew
from game.files.pack_files import PackFiles
from game.files.save_slot import MOST_BYTES, Damaged, InUse
from game.maps.floors import load_floor
from game.rules.spec.operations import EffectApplication
from game.world.floor import Gate
from game.world.party import Party
from game.world.reconcile import missing_ids
from game.world.run import Pile, Statistics, Survivor
from game.world.saves import Save, decode, encode, save_slot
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
    file = save_slot(1)
    for gold in golds:
        file.write(numbered(gold))
    file.close()
    return file


def files_in(home):
    return [path for path in home.iterdir() if path.suffix != ".lock"]


def test_a_save_of_format_1_still_opens_and_can_be_played():
    run = decode(FIXTURE.read_bytes()).run
    assert missing_ids(content(), run) == []
    walk = Walk(Party(content(), run), FLOOR)
    assert run.beaten == ["rats", "skirmish"]
    assert "rats" not in [enemy.spawn.encounter for enemy in walk.enemies]
    assert run.heroes[0].learnt and run.floor_state.blood and run.floor_state.piles and run.floor_state.survivors


def records_in(value):
    if is_dataclass(value):
        yield value
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from records_in(each)


def test_every_field_of_a_run_comes_back_as_it_was_saved():
    save = decode(FIXTURE.with_name("floor3.json").read_bytes())
    save.saved_at, save.run.facing = 1_798_000_000.5, "up"
    survivor = save.run.floor_state.survivors["foundry"][1]
    survivor.phase, survivor.died_unseen, survivor.robbed, survivor.dismissed = 1, True, True, True
    save.run.heroes[0].accessory, save.run.heroes[0].row = "ring", "back"
    assert decode(encode(save)) == save

    # A field that held only its default would come back even if it were not saved.
    every, tried = set(), set()
    for record in records_in(save):
        for field in fields(record) if type(record).__module__.startswith("game.world") else ():
            default = field.default if field.default_factory is MISSING else field.default_factory()
            every.add((type(record), field.name))
            if getattr(record, field.name) != default:
                tried.add((type(record), field.name))
    assert every - tried == set()


def test_a_field_that_the_rules_gain_does_not_reach_the_file():
    @dataclass(frozen=True, kw_only=True)
    class Grown(EffectApplication):
        source: int = 3

    save = decode(FIXTURE.read_bytes())
    before, hero = encode(save), save.run.heroes[0]
    hero.effects = tuple(Grown(**asdict(each)) for each in hero.effects)
    assert hero.effects and encode(save) == before


def test_a_save_of_format_1_is_upgraded_and_written_in_format_2():
    written = json.loads(encode(decode(FIXTURE.read_bytes())))
    survivor = written["run"]["floors"]["floor1"]["survivors"]["goblins"][0]
    assert (written["version"], written["saved_at"], survivor["phase"]) == (2, None, 0)


@pytest.mark.parametrize("bagged", [9_999, 9_998])
def test_one_more_than_a_save_can_hold_still_saves_and_no_potion_is_lost(bagged):
    save = decode(FIXTURE.read_bytes())
    run, most = save.run, 2**53
    walk = Walk(Party(content(), run), FLOOR)
    run.bag, run.floor_state.piles = {"potion": bagged, "ether": 1}, [Pile(at=run.at, goods={"potion": 9_999})]
    run.gold = run.experience = most
    all_at_most = Statistics(**{field.name: most for field in fields(Statistics)})
    run.statistics = replace(all_at_most)
    walk.inventory.receive(["potion"] * 2, gold=1)
    walk.inventory.sell("ether")
    walk.party.gain(1)
    tower.go(walk, "l")
    again = decode(encode(save)).run
    assert (again.gold, again.experience, again.statistics) == (most, most, all_at_most)
    assert again.bag["potion"] + sum(pile.goods["potion"] for pile in again.floor_state.piles) == bagged + 9_999 + 2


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
    file = save_slot(1)
    opened = file.open()
    file.write(numbered(3))
    assert opened.save.run.gold == 1
    assert [path.read_bytes() for path in opened.set_aside] == [damage]


def test_what_is_set_aside_never_takes_the_place_of_anything_set_aside_before(home):
    for damage in (b"one", b"two"):
        home.mkdir(exist_ok=True)
        save_slot(1).path.write_bytes(damage)
        with closing(save_slot(1)) as slot:
            assert slot.open().save is None
    assert sorted(path.read_bytes() for path in files_in(home)) == [b"one", b"two"]


def test_a_save_damaged_while_the_game_runs_is_set_aside_too():
    file = saved(1)
    file.path.write_bytes(b"oops")
    assert file.write(numbered(2)).read_bytes() == b"oops"


def test_an_oversized_save_is_refused_unread():
    saved(1).path.write_bytes(FIXTURE.read_bytes() + b" " * MOST_BYTES)
    with pytest.raises(Damaged, match="4 MB"):
        save_slot(1).peek()


def test_what_could_not_be_read_back_is_not_written():
    file = saved(1)
    with pytest.raises(Damaged, match=r"run\.gold"):
        file.write(numbered(-1))
    assert file.peek().run.gold == 1


NEWER = b'{"format": "foretold-save", "version": 99, "moons": 3}'


def test_a_newer_save_is_left_where_it_is():
    file = saved(1, 2)
    file.path.write_bytes(NEWER)
    with pytest.raises(TooNew):
        file.open()
    assert file.path.read_bytes() == NEWER


def test_a_slot_is_open_in_one_window_at_a_time():
    first, second = saved(1), save_slot(1)
    first.open()
    for attempt in (second.open, second.retire, lambda: second.write(numbered(9))):
        with pytest.raises(InUse):
            attempt()
    assert save_slot(2).write(numbered(5)) is None
    assert first.write(numbered(2)) is None
    first.close()
    assert second.open().save.run.gold == 2


@pytest.mark.parametrize("other", [numbered(7), NEWER], ids=["a run", "a newer run"])
def test_a_save_put_there_while_the_game_runs_is_kept_and_so_is_the_run_being_played(other):
    file = saved(1)
    file.path.write_bytes(other)
    moved = file.write(numbered(2))
    assert (moved.name, moved.read_bytes(), file.peek().run.gold) == ("save-replaced-1.json", other, 2)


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
    assert (save_slot(1).peek().run.gold, len(files_in(home))) == (2, 2)
    file.write(numbered(4))
    assert save_slot(1).peek().run.gold == 4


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
    if run.floor == FLOOR.name and not missing_ids(content(), run):
        walk = Walk(Party(content(), run), FLOOR)
        tower.go(walk, "udlr")
        walk.use()
        tower.wait(walk, 5)
        assert walk.leader.cell in FLOOR.ground
        assert decode(encode(Save(packs=[], level=walk.party.level, run=run))).run == run


def test_after_a_floor_is_edited_the_party_and_its_loot_are_somewhere_that_they_can_be_reached():
    walk = tower.walk("@.......E", E={"habit": "sleep"})
    tower.go(walk, "rrrrr")
    walk.floor_state.piles.append(Pile(at=(3, 0), goods={"potion": 1}))
    walk.floor_state.survivors["pair"] = [Survivor(id="rat", life=3, mana=0)]
    again = Walk(walk.party, tower.floor("@..G...E", G=Gate("pair"), E={"habit": "sleep"}))
    assert (again.leader.cell, again.floor_state.piles[0].at, again.floor_state.survivors) == ((2, 0), (2, 0), {})


SAVER = """
import sys
from pathlib import Path
from game.world.saves import save_slot, decode, encode
file = save_slot(1)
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
            with pytest.raises(InUse):
                save_slot(1).open()
            time.sleep(dice.random() * 0.02)
            game.kill()
            confirmed = int((first + game.stdout.read()).split(b"\n")[-2])
        with closing(save_slot(1)) as slot:  # The lock has gone with the game.
            opened = slot.open()
        assert opened.set_aside == ()
        assert opened.save.run.gold in (confirmed, confirmed + 1)
    for path in home.iterdir():  # A draft is cleared away once it cannot be another window's.
        os.utime(path, (0, 0))
    slot.write(numbered(1))
    assert {path.name for path in files_in(home)} == {"save.json", "save-previous.json"}
