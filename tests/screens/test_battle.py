"""A battle from its opening to its result: devices, pace, pauses and recordings."""

import pytest
from pygame.image import tobytes

from game.packs.bot_match import bot_match
from game.packs.setups import build_setup
from game.replay.file import load_replay
from game.replay.recent import recordings
from game.replay.resimulate import first_difference
from game.rules.protocol.commands import Command, Hold, PerformAttack, PerformSkill
from game.rules.protocol.events import Committed
from game.rules.report.recorder import EventRecorder
from game.rules.spec.operations import EffectApplication
from game.screens.battle.attempt import Attempt
from game.screens.battle.attribute_rows import StatBreakdown, stat_breakdowns
from game.screens.battle.attribute_sheet import SheetScreen
from game.screens.battle.pause import PauseScreen
from game.screens.battle.result import ResultScreen, battle_summary
from game.screens.battle.screen import BattleScreen
from game.screens.battle.takeover import open_replay
from game.screens.battle.turn_back.screen import TurnBackScreen
from game.screens.viewer.viewer import Viewer
from game.screens.widgets.crawl_history import HistoryScreen
from game.shell.buttons import Button, Device
from tests.support.cuts import watch_cuts
from tests.support.driver import Driver
from tests.support.fighting import battle_screen, fight, give, leave_result
from tests.support.sparring import content, foe, hero, setup, start


@pytest.fixture
def player():
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        yield driver


def easy():
    return setup(enemies=[foe(life=70, tactics="brute"), foe("rat", life=90), foe(life=60)], bag={"bomb": 1})


def hopeless():
    return setup([hero(life=25)], [foe(tactics="brute", agility=60)])


def quick(player, **manner):
    """A battle that has just been won with one blow."""
    screen = start(player, setup(enemies=[foe(life=7)]), **manner)
    give(player, PerformAttack(0, 3))
    return screen


@pytest.mark.parametrize("device", Device)
def test_a_whole_battle_is_played_with_one_device_and_its_replay_verifies(device):
    with Driver(device=device, draw=False) as player:
        start(player, easy())
        assert fight(player) == "victory"
        leave_result(player, "continue")
        [result] = player.answers
    assert (result.outcome, result.defeats) == ("victory", 0)
    given = {each.order.TYPE for each in result.replay.inputs if getattr(each.order, "actor", 3) < 3}
    assert given == {"skill", "item"}
    [recording] = recordings()
    assert load_replay(recording.path) == result.replay
    assert first_difference(content(), result.replay) is None


def test_the_real_skirmish_is_played_to_its_end_with_the_keyboard(player):
    screen = player.show(BattleScreen(player.app, content(), build_setup(content(), "skirmish", 1)))
    assert fight(player) in ("victory", "defeat")
    assert screen.attempt.battle.ended and recordings()[0].encounter == "skirmish"


@pytest.mark.parametrize(
    ("fps", "speed", "fast"), [(30, 100, False), (144, 100, False), (60, 400, False), (60, 75, True)]
)
def test_frame_rate_speed_and_pauses_do_not_change_the_events(player, fps, speed, fast):
    recorder = EventRecorder()
    bot_match(content(), easy(), "tactics", recorder).play_out()
    player.app.change_settings(speed=speed)
    screen = player.show(BattleScreen(player.app, content(), easy(), policy="tactics"))
    if fast:
        player.hold(Button.FAST)
    while not screen.attempt.battle.ended:
        player.press(Button.PAUSE, Button.STEP, Button.PAUSE)
        player.wait(50, elapsed=1 / fps)
    assert screen.attempt.events == recorder.events


def test_the_same_presses_on_the_same_ticks_give_the_same_events_at_any_frame_rate():
    def events(fps):
        with Driver(draw=False) as player:
            screen = player.show(BattleScreen(player.app, content(), easy()))
            for tick in range(101, 400, 20):
                while screen.view.tick < tick:
                    player.wait(elapsed=1 / fps)
                player.switch("enter", down=True)
                player.switch("enter", down=False)
            return [event for event in screen.attempt.events if event.tick < 380]

    at_60 = events(60)
    assert any(isinstance(event, Committed) and event.fighter == 2 and event.command for event in at_60)
    assert events(30) == at_60 == events(144)


def test_speed_and_fast_forward_set_the_ticks_that_a_frame_is_worth(player):
    screen = start(player)
    player.app.change_settings(speed=50)
    tick = screen.view.tick
    player.wait(20)
    assert screen.view.tick == tick + 10
    player.hold(Button.FAST)
    player.wait(9)
    assert screen.view.tick == tick + 30


def test_lost_focus_pauses_and_a_paused_battle_steps_one_tick(player):
    screen = start(player)
    tick = screen.view.tick
    player.lose_focus()
    player.lose_focus()
    player.wait(30)
    assert [type(each) for each in player.app.screens] == [BattleScreen, PauseScreen]
    player.press(Button.STEP, Button.STEP)
    assert screen.attempt.battle.tick == tick + 2
    player.press(Button.PAUSE)
    assert player.top is screen


def test_a_mouse_alone_can_pause_step_and_resume(player):
    screen = start(player)
    player.click_prompt(screen.prompts, Button.PAUSE)
    tick = screen.view.tick
    for button in (Button.STEP, Button.STEP, Button.PAUSE):
        assert screen.view.tick - tick <= 2
        player.click_prompt(next(bar for bar in player.top.bars if bar.box_of(button)), button)
    assert player.top is screen and screen.view.tick > tick + 2


def test_with_the_overlay_on_a_pause_leaves_the_fight_as_it_was(player):
    start(player, overlay=True)
    player.press(Button.PAUSE)
    paused = player.screenshot()
    running = paused.copy()
    battle_screen(player).draw(running)
    field = (0, 0, 640, 276)
    assert tobytes(paused.subsurface(field), "RGB") == tobytes(running.subsurface(field), "RGB")


def test_auto_battle_takes_the_party_releases_the_hold_and_hands_back(player):
    screen = start(player)
    battle = screen.attempt.battle
    player.press(Button.CONFIRM)
    assert battle.held
    player.press(Button.AUTO)
    player.wait(100)
    given = [each.order for each in battle.inputs if isinstance(each.order, Command)]
    assert screen.party_input.open is None and not battle.held and len(given) == 3
    player.press(Button.AUTO)
    player.wait(500)
    assert screen.party_input.open and len([each for each in battle.inputs if isinstance(each.order, Command)]) == 3


def test_the_sheet_opens_on_the_target_stops_the_battle_and_turns_to_anybody(player):
    screen = start(player, setup(enemies=[foe(takes={"fire": 150}, immune=("bleed",))]), mode="active")
    player.press(Button.CONFIRM, Button.SHEET)
    sheet, tick = player.top, screen.view.tick
    assert isinstance(sheet, SheetScreen)
    assert [row.label for row in sheet.menu.rows] == ["Front row", "Weakness: Fire", "Immune: Bleed", "Daze", "Loom"]
    player.press(Button.RIGHT)
    assert sheet.fighter.id == "bryn"
    player.click(sheet.tabs()[2])
    assert sheet.fighter.id == "oren" and screen.view.tick == tick


def test_a_stat_is_shown_as_base_gear_and_effects():
    rage = content().effects["rage"]
    dose = EffectApplication(effect="rage", power=4)
    bryn = Attempt.fresh(content(), setup([hero(weapon="grave_blade", effects=(dose,))])).battle.fighters[0]
    gear, effect = content().gear["grave_blade"].stats["strength"], 4 * rage.per_power["strength"]
    assert stat_breakdowns(content(), bryn)[0] == StatBreakdown("strength", 10, gear, effect, 10 + gear + effect)


def test_the_history_opens_on_the_latest_line(player):
    screen = start(player)
    give(player, PerformSkill(0, 3, skill="jab"))
    player.until(lambda: screen.attempt.battle.landed_life(3) < 500)
    player.press(Button.HISTORY)
    assert isinstance(player.top, HistoryScreen)
    assert player.top.menu.rows[0].label == "First strike!" and "Wolf A" in player.top.menu.row.label
    player.press(Button.HISTORY)
    assert player.top is screen


def test_everyone_is_home_before_the_result_which_ignores_a_late_press(player):
    screen = quick(player)
    home = screen.view.bounds(0)
    player.until(lambda: isinstance(player.top, ResultScreen))
    assert not screen.attempt.battle.held, "the last order came from the picker, which held the gauges"
    assert screen.view.bounds(0) == home and not screen.attempt.battle.runner.queue
    player.press(Button.CONFIRM)
    assert isinstance(player.top, ResultScreen)
    assert dict(battle_summary(player.app.words, load_replay(recordings()[0].path)))["Damage dealt"] == "7"
    player.press(Button.REPLAY)
    assert isinstance(player.top, Viewer)


def test_in_the_campaign_a_victory_is_reported_at_once_and_needs_no_press(player):
    decided = []
    screen = start(player, setup(enemies=[foe(life=7)], encounter="own"), campaign=True, on_decided=decided.append)
    give(player, PerformAttack(0, 3))
    player.until(lambda: screen.attempt.battle.ended)
    assert decided == [screen.attempt.battle] and not player.answers
    player.until(lambda: player.answers)
    assert player.answers[0].outcome == "victory"


def test_a_retry_starts_afresh_and_each_attempt_is_recorded(player):
    screen = start(player, hopeless())
    assert fight(player) == "defeat"
    leave_result(player, "retry")
    assert screen.attempt.battle.tick < 3 and player.app.audio.track == "battle"
    assert fight(player) == "defeat"
    leave_result(player, "leave")
    assert (player.answers[0].outcome, player.answers[0].defeats, len(recordings())) == ("defeat", 2, 2)


def test_a_difficulty_changed_after_a_defeat_applies_to_the_retry(player):
    screen = start(player, hopeless())
    fight(player)
    player.app.change_settings(difficulty="easy")
    leave_result(player, "retry")
    (enemy,) = screen.attempt.battle.setup.enemies
    assert enemy.spec == build_setup(content(), "skirmish", 1, "easy").enemies[0].spec


def test_turning_back_the_clock_makes_a_new_replay_and_leaves_the_old(player):
    screen = start(player, hopeless())
    fight(player)
    [old] = recordings()
    before, lost = old.path.read_bytes(), load_replay(old.path)
    held_at = next(each.tick for each in lost.inputs if each.order == Hold(True))
    leave_result(player, "turn_back")
    assert isinstance(player.top, TurnBackScreen)
    player.top.finish(held_at)
    battle = screen.attempt.battle
    assert player.top is screen and battle.tick == held_at and battle.held
    clock = battle.clock
    player.wait(60)
    assert battle.clock == clock, "the clock waits for the first order"
    give(player, None)
    assert not battle.held
    player.press(Button.PAUSE)
    player.choose(player.top.menu, "leave")
    new = player.answers[0].replay
    shared = [event for event in lost.events if event.tick <= held_at]
    assert list(new.events[: len(shared)]) == shared and first_difference(content(), new) is None
    assert old.path.read_bytes() == before and [each.outcome for each in recordings()] == ["unfinished", "defeat"]


def test_taking_over_in_the_viewer_starts_a_battle_and_leads_back(player):
    quick(player)
    fight(player)
    leave_result(player, "continue")
    player.show(open_replay(player.app, content(), player.answers[0].replay, 20))
    player.press(Button.TAKE_OVER)
    assert isinstance(player.top, BattleScreen) and player.top.attempt.battle.tick == 20
    player.press(Button.PAUSE)
    player.choose(player.top.menu, "leave")
    assert isinstance(player.top, Viewer)
    player.press(Button.BACK)
    assert not player.app.screens


def test_closing_the_window_in_mid_fight_records_it(tmp_path):
    with Driver(draw=False) as player:
        tick = start(player, record_to=tmp_path / "é.replay").view.tick
    assert load_replay(tmp_path / "é.replay").last_tick == tick
    assert [(each.outcome, each.ticks) for each in recordings()] == [("unfinished", tick)]


def test_a_crash_says_where_the_battle_so_far_is():
    with pytest.raises(ZeroDivisionError) as crash, Driver(draw=False) as player:
        start(player)
        raise ZeroDivisionError
    assert str(recordings()[0].path) in crash.value.__notes__[0]


def test_a_replay_that_cannot_be_written_is_said_on_screen(player, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    said = []
    monkeypatch.setattr(player.app, "toast", said.append)
    quick(player, record_to=tmp_path / "file" / "fight.replay")
    fight(player)
    assert len(said) == 1 and "fight.replay" in said[0]
    assert len(recordings()) == 1


def test_no_line_of_the_last_fight_is_cut(player):
    screen = start(player, build_setup(content(), "warden", 1), mode="full_wait")
    battle = screen.attempt.battle
    player.press(Button.CONFIRM, Button.BACK)

    def draw_every_row(menu):
        for row in menu.rows:
            menu.select(row.value)
            player.screenshot()

    with watch_cuts() as cuts:
        draw_every_row(screen.party_input.open.menu)
        for page in ("skills", "items"):
            player.choose(screen.party_input.open.menu, page)
            draw_every_row(screen.party_input.open.menu)
            player.press(Button.BACK)
        player.press(Button.PAUSE)
        draw_every_row(player.top.menu)
        player.press(Button.SHEET)
        for _ in battle.fighters:
            draw_every_row(player.top.menu)
            player.press(Button.RIGHT)
    assert not cuts


def test_the_enemies_sprites_are_unloaded_after_a_battle_and_the_heroes_stay():
    with Driver(draw=False) as player:
        screen = player.show(BattleScreen(player.app, content(), build_setup(content(), "alpha", 1)))
        sheets = player.app.art._sheets  # Tests share the sheets themselves, so a fresh one cannot be told apart.
        before = set(sheets)
        screen.leave()
        assert before - set(sheets) == {"assets/sprites/alpha", "assets/sprites/wolf"}
