"""Chips, tags, icons and labels each stay plainly their own fighter's, however full the field."""

from dataclasses import replace
from itertools import product
from unittest.mock import patch

import pygame
import pytest

from game.screens.overlay.action_log import ActionLog
from game.screens.overlay.field_brackets import draw_field_brackets
from game.shell.canvas import new_canvas
from game.shell.text import Font
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.hud.chip_pictures import ChipPictures
from game.stage.layout import FIELD
from game.stage.stage import Stage
from tests.stage.scenes import battle, gap
from tests.support.built_in import content, words

PACKED = [("procession", "en"), ("procession", "de"), ("wisps", "bg"), ("spiders", "es"), ("dawn_chorus", "de")]


def staged_in(art, encounter, language="en"):
    return Stage(art, words(language), content(), EventIndex(battle(encounter)), Comfort())


def moments(stage, count=16):
    """Through the first half of the fight, while most are standing."""
    half = stage.event_index.events[-1].tick // 2
    return range(100, half, half // count)


@pytest.mark.parametrize(("encounter", "language"), PACKED)
def test_a_chip_is_against_its_fighter_and_nearer_to_them_than_to_any_other_or_has_their_face(art, encounter, language):
    stage, signed, plain, faces = staged_in(art, encounter, language), [], 0, 0
    sign = ChipPictures.signed
    with patch.object(ChipPictures, "signed", lambda *given: signed.append(sign(*given)) or signed[-1]):
        for tick in moments(stage):
            chips, bodies = stage._chips_at(tick), stage._other_chips.footprints.bodies
            assert {chip.fighters[0] for chip in chips if chip.blow} >= set(stage.outlooks.at(tick).blows) & set(bodies)
            for chip in chips:
                if chip.picture in signed:
                    faces += 1
                    continue
                gaps = {slot: gap(chip.box, body) for slot, body in bodies.items()}
                assert gaps.pop(chip.fighters[0]) <= 5 < min(gaps.values())
                plain += 1
    assert plain > 10 * faces and plain > 40


@pytest.mark.parametrize("encounter", ["procession", "spiders", "bat_cloud", "sexton", "gang"])
def test_effect_icons_lie_on_no_neighbour_and_under_no_chip(art, encounter):
    stage = staged_in(art, encounter)
    for tick in moments(stage, 4):
        chips, footprints, state = stage._chips_at(tick), stage._other_chips.footprints, stage._other_state(tick)
        for slot in footprints.bodies.keys() & stage.event_index.enemies:
            room = footprints.icon_room(state, slot, stage._movement.home(slot, tick))
            assert FIELD.contains(room)
            assert room.collidelist([body for other, body in footprints.bodies.items() if other != slot]) < 0
            assert state.crowded or room.collidelist([chip.box for chip in chips]) < 0


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_back_rows_label_touches_no_hero_and_no_choosers_ring_or_arrow(art, language):
    stage = staged_in(art, "skirmish", language)
    marks, lanes = stage._row_marks, stage._row_marks._formation.lanes["party"]
    for rows in list(product(("front", "back"), repeat=3))[1:]:
        heroes = [
            (lane.place(row), name, "party", row)
            for name, lane, row in zip(("bryn", "mira", "oren"), lanes, rows, strict=False)
        ]
        (label,) = marks._lay_out(heroes)[1]
        for (x, y), name, _, _ in heroes:
            body = art.sprite(name).body
            shadow = round(body.width * 0.85)
            ring = pygame.Rect(0, 0, shadow + 14, shadow // 5 + 9).move_to(center=(x, y + 1))
            arrow = pygame.Rect(x - 31, y - 36, 13, 21)
            assert label.collidelist([ring, arrow, body.move(x, y)]) < 0


@pytest.mark.parametrize("encounter", ["alpha", "procession"])
def test_the_overlays_action_number_covers_no_chip(art, encounter):
    stage, canvas, drawn = staged_in(art, encounter), new_canvas(), 0
    records = ActionLog(stage.event_index.events)
    for tick in moments(stage, 6):
        stage.draw(canvas, tick)
        chips = [chip.box for chip in stage._placed]
        for slot in stage._chips.footprints.bodies:
            record = replace(records[3], action=replace(records[3].action, fighter=slot))
            with patch.object(art.text, "draw", wraps=art.text.draw) as draw:
                draw_field_brackets(canvas, art.text, stage, record, tick)
            for call in draw.call_args_list:
                _, number, at, _ = call.args
                assert pygame.Rect(at, (art.text.measure(number, Font.SMALL), 8)).collidelist(chips) < 0
                drawn += 1
    assert drawn > 25
