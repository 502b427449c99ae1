"""What the menus preview is what then happens, and the screen says so."""

from dataclasses import replace

import pytest

from game.packs.setups import build_setup
from game.rules import foresight
from game.rules.protocol import events as ev
from game.rules.spec.fighters import Phase
from game.rules.spec.operations import Operation
from game.rules.spec.triggers import Trigger
from game.screens.battle.button_prompts import notice_box
from game.screens.battle.foresight_text import ForesightText
from game.screens.battle.info_card import InfoCard
from game.screens.battle.previews import Previews, order_preview
from game.screens.battle.screen import BattleScreen
from game.shell.buttons import Button, Device
from game.stage.hud.headlines import OPENING_TICKS
from tests.screens.test_battle_menus import card, pick
from tests.support import built_in
from tests.support.driver import Driver
from tests.support.sparring import foe, hero, setup, start


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        yield driver


def doomed_bryn(player, mode="full_wait", hurt_to=3, tactics="looming"):
    """A wolf winds up a blow that Bryn will not survive. She has the menu."""
    party = [hero(hurt_to=hurt_to, agility=0)]
    screen = start(player, setup(party, [foe(tactics=tactics)]), mode="active")
    player.until(lambda: screen.attempt.battle.fighters[1].winding_up)
    player.app.change_settings(mode=mode)
    screen.follow_settings()
    player.wait(2)
    return screen


@pytest.mark.parametrize("encounter", ["skirmish", "goblins", "gang", "warden"])
def test_every_preview_comes_true_when_it_is_confirmed(player, encounter):
    content = built_in.content()
    player.app.change_settings(mode="full_wait")
    player.app.audio.audible = False
    screen = player.show(BattleScreen(player.app, content, build_setup(content, encounter, 2)))
    battle, event_index, tried = screen.attempt.battle, screen.view.event_index, set()
    for page in ("attack", "skills", "guard", "items", "row", "skills", "rest", "attack", "skills"):
        player.until(lambda: screen.party_input.open or battle.outcome)
        if battle.outcome:
            break
        player.wait(2)
        menu = screen.party_input.open
        menu.menu.select(page)
        if page in ("skills", "items") and not menu.menu.row.refusal:
            player.press(Button.CONFIRM)
            menu.menu.select(next((row.value for row in menu.menu.rows if not row.refusal), menu.menu.row.value))
        if menu.order is None:
            player.press(*[Button.BACK] * menu.picking)
            menu.menu.select("attack")
        order, preview, told = menu.order, menu.preview(), len(screen.attempt.events)
        blows_before = event_index.future(battle.tick).blows
        player.press(Button.CONFIRM)
        if menu.picker and screen.party_input.open is menu:
            assert menu.preview() == preview, "the picker starts where the list was previewed"
            player.press(Button.CONFIRM)
        player.until(
            lambda order=order: any(each.order is not None and each.order == order for each in battle.inputs[-3:])
        )
        given = next(each.tick for each in reversed(battle.inputs) if each.order == order)
        events = [event for event in screen.attempt.events[told:] if event.tick == given]
        tried.add(order.name)

        if not preview.winds_up:
            action = next(each for each in events if isinstance(each, ev.Committed) and each.move == order.name)
            entries = [each for each in events if isinstance(each, ev.Foretold) and each.action == action.action]
            for slot in range(len(battle.fighters)):
                change = preview.order.change_to(slot)
                assert sum(each.life for each in entries if each.fighter == slot) == (change.life if change else 0)
        after = event_index.future(given)
        assert after.life == preview.future.life
        assert all(after.blows[slot] == preview.future.blows[slot] for slot in blows_before if slot in after.blows)
    assert len(tried) >= 4


def test_a_foreseen_death_is_sounded_and_an_order_that_averts_it_says_so_first(player):
    screen = doomed_bryn(player, tactics="looming_once")
    assert "omen" in player.heard
    assert "Bryn still falls" in card(screen)
    pick(player, screen, "skills").menu.select("jab")
    assert "Will cancel | Bryn lives, with 3 | " in card(screen) and card(screen).endswith(
        ": stopped | Instead: Saving up"
    )
    assert "averted" not in player.heard


def test_healing_past_a_foreseen_death_is_celebrated(player):
    screen = doomed_bryn(player)
    battle = screen.attempt.battle
    battle.state.bag.add("potion")
    screen.party_input.follow_battle(again=True)
    pick(player, screen, "items", "potion")
    assert "Bryn lives" in card(screen)
    player.press(Button.CONFIRM)
    player.wait(2)
    assert "averted" in player.heard


def test_a_dying_blast_on_the_party_is_not_counted_as_the_blows_damage(player):
    bomb = built_in.content().fighters["tickbomb"]
    screen = start(player, setup(enemies=[foe(life=1, on_death=bomb.on_death), foe()]))
    assert "Wolf A: 1 damage" in card(screen)
    assert all(f"{name} loses" in card(screen) for name in ("Bryn", "Mira", "Oren"))


def test_a_preview_is_worked_out_once_while_nothing_changes(player, monkeypatch):
    screen = doomed_bryn(player)
    player.draw = True
    player.wait(4)
    asked, real = [], foresight.PartialPreview
    monkeypatch.setattr(foresight, "PartialPreview", lambda state, order: asked.append(order) or real(state, order))
    player.press(Button.RIGHT)
    player.wait(8)
    assert asked == [screen.party_input.open.order]


def test_while_the_clock_runs_a_preview_is_at_most_100_ms_late_and_never_gone_nor_another_orders(player, monkeypatch):
    content = built_in.content()
    player.app.change_settings(mode="active")
    screen = player.show(BattleScreen(player.app, content, build_setup(content, "gang", 1)))
    player.until(lambda: screen.party_input.open)
    screen.party_input.waits_for_orders = False
    menu, shown, late = pick(player, screen, "attack"), [], ""
    view = screen.view
    monkeypatch.setattr(view.stage, "draw", lambda _canvas, _tick, _hero, *aim: shown.append(aim[:2]))
    player.draw = True
    player.wait(7)
    futures = set()
    for frame in range(150):
        player.press(Button.RIGHT) if frame % 7 == 0 else player.wait()
        aimed, outlook = shown[-1]
        assert list(outlook.preview.order.targets) == aimed
        late += "." if aimed == [menu.picker.cursor] else "x"
        futures.add(tuple(outlook.before.blows))
    assert "x" in late and "x" * 7 not in late
    assert len(futures) > 3, "the preview follows the battle too"


@pytest.mark.parametrize("encounter", ["gang", "warden"])
def test_a_preview_made_in_two_goes_is_the_same(player, encounter):
    content = built_in.content()
    screen = player.show(BattleScreen(player.app, content, build_setup(content, encounter, 1)))
    player.until(lambda: screen.party_input.open)
    battle, order = screen.attempt.battle, screen.party_input.open.order
    previews = Previews(battle, screen.view)
    assert previews.begin(order)
    assert previews.of(order) == order_preview(battle, order)


def test_a_cancel_says_so_when_the_wind_up_has_not_begun(player):
    screen = start(player, setup([hero()], [foe(tactics="looming")]))
    pick(player, screen, "skills", "jab")
    assert "the wind-up has not begun" in card(screen)


def test_a_foe_who_dies_before_its_blow_is_said_to_fall(player):
    screen = start(player, setup([hero()], [foe(life=1, tactics="brute"), foe()]))
    assert "Wolf A falls before acting" in card(screen)


def test_a_blow_that_a_heavy_wound_spoils_is_said_to_miss_for_that(player):
    fought = setup([hero(strength=80)], [foe(life=100, accuracy=10, tactics="brute")])
    screen = start(player, replace(fought, seed=3))  # Its roll hits at full accuracy, and no longer with a wound.
    assert "Wolf: misses, since a heavy wound spoils the aim" in card(screen)


def test_a_new_phase_is_told_first_and_a_summon_leaves(player):
    summon = Trigger(on="battle_start", do=(Operation(do="summon", fighter="rat"),))
    phase = Phase(below=99, do=(Operation(do="dismiss", whom="summons"),))
    screen = start(player, setup([hero()], [foe(life=100, triggers=(summon,), phases=(phase,))]))
    player.wait(60)
    said = card(screen)
    assert said.index("Wolf enters a new phase") < said.index("damage") < said.index("Rat leaves the fight")


def test_a_cancel_shows_the_intent_that_takes_its_place(player):
    screen = doomed_bryn(player, hurt_to=50)
    menu, view = pick(player, screen, "skills", "jab"), screen.view
    blow = view.stage.outlooks.at(view.tick, menu.preview()).blows[1]
    assert blow.replaces.stopped and not blow.stopped
    assert f"Loom: stopped | Instead: Loom · {-blow.figures[0].after.life} damage" in card(screen)
    player.press(Button.CONFIRM)
    player.wait(2)
    real = view.stage.outlooks.at(view.tick).blows[1]
    assert (real.due, real.winds_up, real.figures[0].after) == (blow.due, True, blow.figures[0].after)


def test_a_preview_has_the_poise_that_the_blow_leaves(player):
    screen = start(player, setup([hero()], [foe(poise=90)]), mode="full_wait")
    said = card(screen)
    pick(player, screen, "attack")
    player.press(Button.CONFIRM)
    player.wait(2)
    left = screen.attempt.battle.fighters[1].poise
    assert left < 90 and f"Poise 90 → {left}" in said


def test_pointing_at_a_chip_says_what_it_is():
    with Driver(device=Device.MOUSE, draw=False) as player:
        screen = doomed_bryn(player)
        view = screen.view
        player.point(view.stage.chip(1, view.tick).center)
        player.screenshot()
        lines = ForesightText(player.app.words, view.event_index).blow(view.stage.pointed_blow)
        assert [line.text for line in lines[1:3]] == ["Bryn: 12 damage · Lethal", "10 more life would be enough"]
        player.point((320, 280))
        player.screenshot()
        assert view.stage.pointed_blow is None


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.MOUSE])
def test_a_blow_at_a_row_picks_previews_and_strikes_the_whole_row(device):
    with Driver(device=device, draw=False) as player:
        enemies = [foe(), foe(), foe(row="back"), foe(row="back")]
        screen = start(player, setup([hero(skills=("sweep",))], enemies), mode="full_wait")
        menu = pick(player, screen, "skills", "sweep")
        assert [each.number for each in menu.picker.targets] == [1, 2]
        assert card(screen).startswith("Front row")

        if device is Device.MOUSE:
            player.point(screen.view.bounds(4).center)
        else:
            player.press(Button.RIGHT)
        assert [each.number for each in menu.picker.targets] == [3, 4], "one step goes to the other row"
        assert card(screen).startswith("Back row")
        foreseen = {change.fighter: change.life for change in menu.preview().order.changes}

        player.press(Button.CONFIRM)
        player.wait(2)
        lost = {each.number: each.life - 500 for each in screen.attempt.battle.state.roster.enemies if each.life < 500}
        assert lost == foreseen and set(lost) == {3, 4}


def test_the_card_says_when_an_order_puts_the_heros_next_turn_after_a_blow(player):
    screen = start(player, setup([hero()], [foe(tactics="looming_once")]), mode="active")
    battle = screen.attempt.battle
    player.until(lambda: battle.fighters[1].winding_up)
    due = screen.view.event_index.future(battle.tick).blows[1].due
    said = set()
    while battle.clock < due - 10:
        player.wait(8)
        old, new = battle.fighters[0].gauge.due, screen.party_input.open.preview().future.turns[0][0]
        said.add(passes := old < due <= new)
        if old > battle.clock + 8:
            assert ("Bryn's next turn: after Loom" in card(screen)) == passes
    assert said == {True, False}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [(30, -30, "now before Loom"), (60, 0, "still after Loom"), (-10, -30, "before Loom anyway")],
)
def test_spur_says_whether_the_ally_gets_ahead_of_the_next_blow(player, old, new, said):
    screen = doomed_bryn(player, hurt_to=50)
    view = screen.view
    outlook = view.stage.outlooks.at(view.tick, pick(player, screen, "attack").preview())
    due = outlook.blows[1].due
    outlook.before = replace(outlook.before, turns={0: (due + old,)})
    outlook.after = replace(outlook.after, turns={0: (due + new,)})
    outlook.preview = replace(outlook.preview, order=replace(outlook.preview.order, targets=(0,)))
    lines = ForesightText(player.app.words, view.event_index).next_turns(built_in.content().skills["spur"], outlook, 0)
    assert [line.text for line in lines] == [f"Bryn's next turn: {said}"]


def test_a_blow_at_several_names_the_hero_whose_share_changes(player):
    screen = start(player, setup(enemies=[foe(tactics="mower", skills=("sweep",))]), mode="full_wait")
    screen.party_input.open.menu.select("row")
    assert "Sweep on Bryn: 11 → 0" in card(screen)


def test_the_card_waits_for_the_opening_banner(player, monkeypatch):
    screen, drawn = start(player), []
    monkeypatch.setattr(InfoCard, "draw", lambda *_: drawn.append(screen.view.tick))
    assert screen.view.tick < OPENING_TICKS
    for _ in range(2):
        player.screenshot()
        player.wait(OPENING_TICKS)
    assert len(drawn) == 1 and drawn[0] >= OPENING_TICKS


def test_the_card_keeps_clear_of_the_notice_that_the_clock_waits(player):
    player.app.change_settings(language="de")
    screen = doomed_bryn(player, mode="active")
    screen.party_input.wait_for_orders()
    player.wait(OPENING_TICKS)
    notice, card = notice_box(player.app.art.text, player.app.words.say("battle.poised")), screen.party_input.open._card
    player.draw = True
    player.wait(8)
    card.box = card.box.move_to(topright=notice.topright)  # As after making way for a chip.
    player.press(Button.RIGHT)
    player.wait(8)
    assert card.box.height and not card.box.colliderect(notice)
