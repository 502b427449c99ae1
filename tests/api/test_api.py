import gc
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from unittest import mock

import numpy
import pygame
import pytest

from game import api
from game.packs.content import Content
from game.replay.file import load_replay
from game.replay.resimulate import first_difference
from game.rules.protocol import events as ev
from game.rules.resolve.operations import HANDLERS
from game.rules.spec.operations import OPERATION_KINDS
from game.rules.spec.step_kinds import STEP_KINDS
from tests.support.built_in import content

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/api.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def registries_restored(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with mock.patch.dict(HANDLERS), mock.patch.dict(OPERATION_KINDS), mock.patch.dict(STEP_KINDS):
        yield


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def write_pack(toml):
    Path("leeches/content").mkdir(parents=True)
    Path("leeches/content/leeches.toml").write_text(toml, encoding="utf-8")
    return ["leeches"]


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def test_the_manual_runs_without_pygame_and_its_replay_plays_without_the_program():
    write_pack(*blocks("toml"))
    python("-c", "\n".join([*blocks("python"), "import sys; assert 'pygame' not in sys.modules"]))

    replay = load_replay(Path("leeches.replay"))
    assert "hover" not in STEP_KINDS
    assert "hover" in {step.step for step in of_kind(replay.events, ev.Stepped)}
    siphon = next(entry for entry in of_kind(replay.events, ev.Foretold) if entry.kind == "siphon")
    assert not [told for told in of_kind(replay.events, ev.Told) if told.key == "siphon"]
    python("-m", "game", "replay", "leeches.replay", "--tick", str(siphon.tick + 5), "--overlay", "--png", "a.png")
    assert pygame.image.load("a.png").size == (640, 360)
    assert first_difference(content(), load_replay(Path("warden.replay"))) is None


def test_a_new_operation_with_dice_is_foreseen_exactly():
    def gamble(op):
        for _ in range(6):
            if op.chance(50):
                op.do("damage", op.target, 1)

    api.register_operation("siphon", gamble)
    api.register_step_kind("hover")
    match = api.start("skirmish", packs=write_pack(*blocks("toml")), policy=None)
    match.run(until=2500)
    foreseen, harms = {}, []
    for event in match.events:
        if isinstance(event, ev.Foreseen):
            foreseen[event.fighter] = sum(change.life for change in event.changes)
        elif isinstance(event, ev.Committed) and event.move == "leech":
            harms.append(sum(each.life for each in of_kind(match.events, ev.Foretold) if each.action == event.action))
            assert harms[-1] == foreseen[event.fighter]
    assert set(harms) - {0, -6}, "each throw is a die of its own"


def test_a_new_kind_of_step_can_land_the_hit():
    api.register_step_kind("zap", lands=True)
    pack = write_pack('[sequences.attack]\nsteps = [{ do = "wait", ticks = 9 }, { do = "zap", ticks = 5 }]')
    match = api.start("skirmish", packs=pack)
    match.run(until=900)
    zaps = {(step.action, step.tick) for step in of_kind(match.events, ev.Stepped) if step.step == "zap"}
    assert zaps
    assert zaps <= {(entry.action, entry.tick) for entry in of_kind(match.events, ev.Landed)}


def test_a_pack_cannot_name_what_is_not_registered():
    with pytest.raises(api.BadInput, match="hover"):
        api.start("skirmish", packs=write_pack(*blocks("toml")))


@pytest.mark.parametrize("name", ["damage", "hit", "twice", "Two Words", ""])
def test_an_operations_name_must_be_a_free_id(name):
    api.register_operation("twice", print)
    before = dict(HANDLERS)
    with pytest.raises(ValueError, match=r"already|no id"):
        api.register_operation(name, print)
    assert before == HANDLERS


def test_a_step_kinds_name_must_be_free():
    with pytest.raises(ValueError, match="already"):
        api.register_step_kind("strike")
    assert STEP_KINDS["strike"].lands


@pytest.mark.parametrize(
    "wrong", [{"encounter": "nope"}, {"difficulty": "nope"}, {"policy": "nope"}, {"packs": ["nope"]}]
)
def test_an_unknown_name_is_bad_input(wrong):
    with pytest.raises(api.BadInput, match="nope"):
        api.start(**{"encounter": "skirmish"} | wrong)


@pytest.mark.parametrize("seed", [None, 1.5, "7"])
def test_a_seed_that_no_replay_could_hold_is_refused(seed):
    with pytest.raises(TypeError, match="integer"):
        api.start("skirmish", seed=seed)


def test_numbers_from_numpy_give_the_same_battle_and_a_replay_that_verifies():
    def play(number):
        match = api.start("skirmish", seed=number(3), policy=None)
        match.run(until=number(300))
        hero = next(fighter.number for fighter in match.fighters if fighter.ready)
        match.submit(match.legal_orders(number(hero))[0])
        match.run(until=number(900))
        match.submit(api.PerformAttack(number(hero), number(len(match.fighters) - 1)))
        match.save_replay("battle.replay")
        return load_replay(Path("battle.replay"))

    replay = play(numpy.int64)
    assert replay == play(int)
    assert first_difference(content(), replay) is None


def test_a_match_that_is_dropped_takes_its_content_with_it():
    def contents_alive():
        gc.collect()
        return sum(isinstance(each, Content) for each in gc.get_objects())

    before = contents_alive()
    api.start("skirmish").run()
    assert contents_alive() <= before


def first_order(battle, fighter):
    return next(iter(battle.legal_orders(fighter.number)), None)


def test_stepping_running_and_forking_agree_with_functions_on_both_sides():
    match = api.start("skirmish", seed=2, policy=first_order, enemies=first_order)
    match.run(until=400)
    known, twin = len(match.events), match.fork().fork()
    assert (twin.tick, twin.events) == (400, [])
    twin.run()
    stepped = []
    while not match.ended:
        stepped += match.step()
    assert stepped == match.events[known:] == twin.events
    assert (match.step(), match.tick) == ([], twin.tick)
    assert not of_kind(match.events, ev.Intended)
    assert any(match.fighters[each.fighter].side == "enemy" for each in of_kind(stepped, ev.Committed) if each.command)
    twin.save_replay("twin.replay")
    replay = load_replay(Path("twin.replay"))
    assert list(replay.events) == match.events
    assert first_difference(content(), replay) is None


def test_a_refused_order_raises_whoever_gives_it():
    with pytest.raises(api.OrderRefused) as refused:
        api.start("skirmish").submit(api.Guard(99))
    assert refused.value.reason is api.Refusal.CANNOT_ACT
    with pytest.raises(api.OrderRefused, match="no_such_target"):
        api.start("skirmish", policy=lambda battle, fighter: api.PerformAttack(fighter.number, 99)).run()


def test_a_replay_does_not_replace_a_file_of_another_kind():
    Path("notes.txt").write_text("mine")
    with pytest.raises(api.BadInput):
        api.start("skirmish").save_replay("notes.txt")
    assert Path("notes.txt").read_text() == "mine"


def test_the_rectangles_example_is_short_and_draws_a_battle_to_its_end(monkeypatch, capsys):
    example = ROOT / "examples/rectangles.py"
    assert len(example.read_text(encoding="utf-8").splitlines()) <= 60
    monkeypatch.setattr(sys, "argv", [str(example)])
    monkeypatch.setattr(pygame.time, "Clock", mock.Mock)
    screen = runpy.run_path(str(example))["screen"]
    assert capsys.readouterr().out == "victory\n"
    assert pygame.mask.from_threshold(screen, "green4", (1, 1, 1)).count() > 1000
