"""Rows on the field, and blows that go the wrong way."""

from dataclasses import replace

import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.maps.arenas import arena_of, load_arena
from game.packs.setups import build_setup
from game.rules.protocol import events as ev
from game.rules.spec.effects import Effect
from game.stage.fighters.formation import ROW_STEP
from game.stage.fighters.sprite_facing import SpriteFacing
from tests.support import built_in
from tests.support.fight import Fight, dose, hero, op, rat, skill

SHOVE = skill(do=(op("row"),))


@pytest.mark.parametrize(("formation", "distance"), [("enemies", 132), ("crowd", ROW_STEP)])
def test_a_shove_moves_its_target_from_the_strike_on_with_or_without_marked_rows(staged, formation, distance):
    fight = Fight([hero()], [rat()], {"shove": SHOVE}, arena="cellar", formation=formation)
    fight.use("shove", 0, 1)
    fight.settle()
    stage, strike = staged(fight.events), fight.all(ev.Landed, kind="row")[0].tick
    start, at_strike, midway, end = (stage.bounds(1, strike + later).x for later in (-20, 0, 8, 40))
    assert start == at_strike < midway < end == start + distance


def test_one_who_changes_row_while_away_returns_to_the_new_one(staged):
    retreat = skill(do=(op("row", whom="self"),))
    fight = Fight([hero()], [rat()], {"retreat": retreat}, arena="cellar")
    fight.use("retreat", 0, 1)
    fight.settle()
    stage, arena = staged(fight.events), load_arena(PackFiles(), "cellar")
    moved = stage.bounds(0, fight.battle.tick + 30).x - stage.bounds(0, fight.opened).x
    assert moved == arena.back_rows["party"][0][0] - arena.formations["party"][0][0]


def test_a_hidden_fighter_leaves_the_screen_and_comes_back(staged):
    soar = skill("buff", "self", effects=(dose("aloft", turns=1),))
    fight = Fight([hero()], [rat()], {"soar": soar}, {"aloft": Effect(hides=True)}, arena="cellar")
    fight.use("soar", 0)
    fight.turn(0)
    stage, left = staged(fight.events), fight.all(ev.Landed, kind="effect")[0].tick
    assert stage.bounds(0, left + 30).bottom < 0
    assert stage.bounds(0, fight.battle.tick + 30) == stage.bounds(0, left - 1)


def test_a_sprite_faces_as_it_is_drawn_whoever_uses_it(art):
    content = built_in.content()
    encounters = {"copies": replace(content.encounters["rats"], enemies=("bryn", "wolf"))}
    campaign = replace(content.campaign, heroes=("wolf",))
    facing = SpriteFacing(art, replace(content, encounters=encounters, campaign=campaign))
    assert [facing.drawn("bryn", "enemy"), facing.drawn("mira", "enemy"), facing.drawn("wolf", "party")] == [1, 1, -1]
    blank = SpriteFacing(art, replace(content, fighters={}))
    assert [blank.drawn("bryn", "enemy"), blank.drawn("wolf", "party")] == [1, -1]


def test_a_slots_row_is_front_or_back(monkeypatch):
    tiled = load_arena(PackFiles(), "cellar").map
    slot = next(each for each in tiled.objects if each.type == "slot")
    monkeypatch.setitem(slot.properties, "row", "rear")  # Loaded maps are shared with later tests.
    with pytest.raises(BadInput, match="must be front or back"):
        arena_of(tiled)


def test_every_hero_has_two_different_answers_after_the_first_floor():
    content = built_in.content()
    for member in build_setup(content, "bones", 1).party:
        learns = content.fighters[member.id].learns
        assert len(learns) == 2 and learns.keys() <= set(member.spec.skills)
    levels = sorted(level for name in content.campaign.heroes for level in content.fighters[name].learns.values())
    assert levels == [1, 1, 1, 2, 3, 4]  # One each from the start, and then one at a time.
