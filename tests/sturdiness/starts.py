"""Places to set a monkey down, since by itself it would take hours to reach the last floor."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.files.pack_files import PackFiles
from game.maps.floors import load_floor
from game.packs.setups import build_setup
from game.replay.recent import save_recording
from game.screens.battle.hints import HintScreen
from game.screens.battle.live_reload import ReloadScreen
from game.screens.battle.pack_errors import ErrorScreen
from game.screens.battle.result import ResultScreen
from game.screens.battle.screen import BattleScreen
from game.screens.battle.takeover import open_replay
from game.screens.campaign.floor import FloorScreen
from game.screens.campaign.rewards import RewardsPage
from game.shell.buttons import Button
from game.shell.crash_screen import CrashScreen
from game.shell.loop import MOST_TICKS_A_FRAME, TICK
from game.world.floor import Chest, Merchant, Note, Rest, Stairs
from game.world.grid import beside, way_towards
from game.world.party import Party, new_run
from game.world.saves import SLOT_FILES, Save, encode, pack_names, save_slot
from tests.support import built_in, climbing, fighting, stair, stair_screens
from tests.support.fighting import leave_result
from tests.support.lost import risky

FLOORS = PackFiles().names("content/floors", ".tmx")


def from_title(*rows):
    def start(driver, dice):
        climbing.title(driver)
        for row in rows:
            driver.choose(driver.top.menu, row)

    return start


def new_game(driver, dice):
    _fill_slots(_run_at(dice, FLOORS[0], _cells(FLOORS[0], Rest)[0]), dice.randrange(len(SLOT_FILES) + 1))
    from_title("new_game", "normal", "wait")(driver, dice)


def load_game(driver, dice):
    _fill_slots(_run_at(dice, FLOORS[0], _cells(FLOORS[0], Rest)[0]), dice.randint(1, len(SLOT_FILES)))
    from_title("load_game")(driver, dice)


def rebinding(driver, dice):
    from_title("options", dice.choice(("keyboard", "gamepad")), dice.choice(list(Button)))(driver, dice)


def recent_battles(driver, dice):
    save_recording(_any_replay(dice))
    from_title("replays")(driver, dice)


def viewer(*buttons):
    def start(driver, dice):
        replay = _any_replay(dice)
        driver.show(open_replay(driver.app, built_in.content(), replay, dice.randint(0, replay.last_tick), True))
        driver.press(*buttons)

    return start


def battle(*buttons):
    def start(driver, dice):
        driver.show(BattleScreen(driver.app, built_in.content(), _any_setup(dice), overlay=dice.randrange(2)))
        _hurry(driver, lambda: fighting.battle_screen(driver).party_input.open)
        driver.press(*buttons)

    return start


def result(losers):
    def start(driver, dice):
        setup = _any_setup(dice)
        setup = replace(setup, **{losers: (replace(getattr(setup, losers)[0], life=1),)})
        driver.show(BattleScreen(driver.app, built_in.content(), setup, policy="mash"))
        _hurry(driver, lambda: isinstance(driver.top, ResultScreen))

    return start


def turning_back(driver, _dice):
    driver.show(BattleScreen(driver.app, built_in.content(), risky(), policy="mash"))
    _hurry(driver, lambda: isinstance(driver.top, ResultScreen))
    leave_result(driver, "turn_back")


def broken_edit(driver, dice):
    pack = built_in.write_pack(driver.app.pack_files.packs[0])
    driver.show(ReloadScreen(driver.app, built_in.content(), _any_setup(dice).encounter, seed=1))
    built_in.write_pack(pack, "".join(f"[fighters.f{number}]\n" for number in range(dice.randint(1, 30))))
    _hurry(driver, lambda: isinstance(driver.top, ErrorScreen))
    built_in.write_pack(pack) if dice.random() < 0.5 else None


def at_fixture(kind, floor=None):
    def start(driver, dice):
        name = floor or dice.choice([name for name in FLOORS if _cells(name, kind)])
        _continue(driver, _run_at(dice, name, dice.choice(_cells(name, kind))))
        driver.press(Button.CONFIRM)

    return start


def upgrade(driver, dice):
    """At a chest with gear in it, wearing none."""
    gear = built_in.content().gear
    chests = [(name, cell) for name in FLOORS for cell in _cells(name, Chest)]
    name, cell = dice.choice([at for at in chests if gear.keys() & _floor(at[0]).fixtures[at[1]].loot])
    run = _run_at(dice, name, cell)
    run.bag = {}
    for hero in run.heroes:
        hero.weapon = hero.shield = hero.armour = None
    _continue(driver, run)
    driver.press(Button.CONFIRM)


def party_menu(row, *buttons):
    def start(driver, dice):
        name = dice.choice(FLOORS)
        _continue(driver, _run_at(dice, name, dice.choice(_cells(name, Rest))))
        driver.press(Button.MENU)
        driver.choose(driver.top.menu, row)
        driver.press(*buttons)

    return start


def at_enemy(boss):
    def start(driver, dice):
        encounters = built_in.content().encounters
        spawns = [(name, spawn) for name in FLOORS for spawn in _floor(name).spawns]
        name, spawn = dice.choice([pair for pair in spawns if encounters[pair[1].encounter].boss == boss])
        _continue(driver, _run_at(dice, name, spawn.cell))
        driver.press(Button.CONFIRM)

    return start


def first_fight(until):
    def start(driver, dice):
        spawn = min(_floor(FLOORS[0]).spawns, key=lambda spawn: _order().index(spawn.encounter))
        _continue(driver, _run_at(dice, FLOORS[0], spawn.cell, level=6))
        driver.press(Button.CONFIRM)
        _hurry(driver, lambda: isinstance(driver.top, HintScreen))
        if until is not HintScreen:
            fighting.win(driver)

    return start


def ending(driver, dice):
    run = _run_at(dice, FLOORS[-1], _cells(FLOORS[-1], Rest)[0])
    run.beaten.append(built_in.content().campaign.last_fight)
    _continue(driver, run)


def stair_foot(*rows):
    def start(driver, dice):
        climb = _any_climb(dice, "lantern")
        climb.state.phase = dice.choice(("won", "lost"))
        stair_screens.put_in_slot(climb)
        from_title("stair", *rows)(driver, dice)

    return start


def stair_room(kind, *buttons):
    def start(driver, dice):
        stair_screens.resume(driver, _any_climb(dice, kind))
        driver.press(*buttons)

    return start


def stair_party_menu(row):
    def start(driver, dice):
        stair_room("lantern", Button.CONFIRM, Button.MENU)(driver, dice)
        driver.choose(driver.top.menu, row)

    return start


def stair_victory(driver, dice):
    """With a level gained."""
    climb = stair.enter("easy", dice.randrange(1000), tables=stair_screens.short_stair())
    climb.state.run.experience = 0
    stair_screens.resume(driver, climb)
    stair_screens.let_a_bot_fight(driver)


def stair_offers(driver, dice):
    climb = stair.enter("easy", dice.randrange(1000), tables=stair_screens.short_stair())
    stair.fight(climb)
    stair_screens.resume(driver, climb)


def stair_defeat(driver, dice):
    climb = stair.enter("elite", dice.randrange(1000))
    climb.party.recover(-100, 0)
    stair.lose(climb)
    stair_screens.resume(driver, climb)
    stair_screens.hurry(driver, lambda: isinstance(driver.top, ResultScreen))


def crash(driver, dice):
    from_title()(driver, dice)
    driver.show(CrashScreen(driver.app, Path("crash.txt"), ["The battle so far is saved."]))


STARTS = {
    "title": from_title(),
    "load game": load_game,
    "new game": new_game,
    "battles": from_title("battles"),
    "options": from_title("options"),
    "rebinding": rebinding,
    "recent battles": recent_battles,
    "viewer": viewer(),
    "viewer's help": viewer(Button.HELP),
    "battle": battle(),
    "pause": battle(Button.PAUSE),
    "sheet": battle(Button.SHEET),
    "history": battle(Button.HISTORY),
    "victory": result(losers="enemies"),
    "defeat": result(losers="party"),
    "turning back": turning_back,
    "broken edit": broken_edit,
    **{f"chest on {floor}": at_fixture(Chest, floor) for floor in FLOORS},
    "shop": at_fixture(Merchant),
    "note": at_fixture(Note),
    "stairs": at_fixture(Stairs),
    "upgrade": upgrade,
    "skills": party_menu("skills"),
    "equipment": party_menu("equipment"),
    "bag": party_menu("bag", Button.CONFIRM),
    "map": party_menu("map"),
    "enemy": at_enemy(boss=False),
    "boss": at_enemy(boss=True),
    "hint": first_fight(until=HintScreen),
    "rewards": first_fight(until=RewardsPage),
    "ending": ending,
    "stair's seed": stair_foot("typed"),
    "stair's heroes": stair_foot("new"),
    "stair's history": stair_foot("history", 0),
    "stair's fight": stair_room("ordinary"),
    "stair's event": stair_room("event", Button.MAP),
    "stair's shop": stair_room("merchant", Button.CONFIRM),
    "stair's lantern": stair_room("lantern", Button.DOWN, Button.CONFIRM),
    "stair's skills": stair_party_menu("skills"),
    "stair's relics": stair_party_menu("relics"),
    "stair's victory": stair_victory,
    "stair's offers": stair_offers,
    "stair's defeat": stair_defeat,
    "crash": crash,
}


def _hurry(driver, until):
    for _ in range(3000):
        if until():
            return
        driver.wait(elapsed=MOST_TICKS_A_FRAME * TICK)
    raise AssertionError(f"Still waiting on {driver.app.screens}.")


def _any_setup(dice):
    return build_setup(built_in.content(), dice.choice(list(built_in.content().encounters)), dice.randrange(1000))


def _any_climb(dice, kind):
    climb = stair.enter(kind, dice.randrange(1000), relics=dice.sample(list(built_in.content().relics), 5))
    climb.state.run.gold = dice.choice((0, 100, 5000))
    return climb


def _any_replay(dice):
    return built_in.played(_any_setup(dice).encounter, dice.randrange(1000), dice.choice(("random", "tactics")))


@cache
def _floor(name):
    return load_floor(PackFiles(), name)[0]


def _cells(name, kind):
    return [cell for cell, fixture in _floor(name).fixtures.items() if isinstance(fixture, kind)]


def _order():
    return [name for name, encounter in built_in.content().encounters.items() if encounter.floor]


def _run_at(dice, name, cell, level=None):
    """A run that has come just far enough to stand facing a cell, with odds and ends in its bag."""
    content, floor = built_in.content(), _floor(name)
    run = new_run(content, dice.randrange(1000))
    for encounter in _order():
        if floor.within_reach(run.beaten).intersection(beside(cell)):
            break
        run.beaten.append(encounter)
    run.floor, run.at = name, min(floor.within_reach(run.beaten).intersection(beside(cell)))
    run.facing = way_towards(run.at, cell)
    run.floor_state.walked.append(run.at)
    run.floor_state.corpses = {spawn.key: spawn.cell for spawn in floor.spawns if spawn.encounter in run.beaten}
    run.scenes = [scene for scene in content.scenes if scene != content.campaign.ending]
    run.experience = content.levels.experience[level - 2] if level else dice.randint(0, content.levels.experience[-1])
    run.gold = dice.choice((0, 100, 5000))
    goods = dice.sample([*content.items, *content.gear], dice.randint(1, min(16, content.numbers.bag_slots)))
    run.bag = dict.fromkeys(goods, 1)
    Party(content, run).restore()
    return run


def _continue(driver, run):
    _fill_slots(run, 1, pack_names(driver.app.pack_files))
    from_title("continue")(driver, None)
    assert isinstance(driver.app.screens[1], FloorScreen)


def _fill_slots(run, count, packs=()):
    """The first so many hold the run, and the rest are empty. No earlier visit may have left one locked."""
    for number in SLOT_FILES:
        slot = save_slot(number)
        slot.lock()
        slot.path.unlink(missing_ok=True)
        slot.previous.unlink(missing_ok=True)
        if number <= count:
            slot.write(encode(Save(packs=list(packs), level=1, run=run)))
        slot.close()
