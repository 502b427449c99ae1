"""Playing the Stair through its real screens, with a driver's one device."""

import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.runs.stair_player import pick
from game.screens.battle.hints import HintScreen
from game.screens.battle.result import ResultScreen
from game.screens.campaign.equipment import UpgradePage
from game.screens.campaign.page import Pick
from game.screens.stair.battle import StairBattle
from game.screens.stair.foot import FootScreen
from game.screens.stair.map_page import ActMapPage
from game.screens.stair.offers import LevelUpPage, OffersPage
from game.screens.stair.run import RunScreen
from game.screens.stair.scenes import LanternPage, MerchantPage
from game.screens.stair.summary import SummaryScreen
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button, Device
from game.shell.loop import MOST_TICKS_A_FRAME, TICK
from game.stair.climb import LEAVE, Climb
from game.stair.saves import StairSave, encode, stair_slot
from game.world.saves import pack_names
from tests.support import built_in, climbing, fighting
from tests.support.driver import Driver
from tests.support.stair import TRIO

SHORT_STAIR = """
[encounters.one_rat]
enemies = ["rat"]

[stair_acts.short]
order = 1
first_level = 2
boss_level = 4
rows = [["event"], ["easy"], ["merchant"], ["lantern"]]
gold = { easy = 200 }
goods = { potion = true }
encounters.easy = { one_rat = 1 }
encounters.boss = { one_rat = 1 }

[stair_events.purse.choices]
take = { result = { gold = 9, offer = "upgrade" } }
"""


@cache
def short_stair():
    """The game's content, but with one act of five rooms, one of each kind."""
    content = built_in.content()
    unwanted = [f"stair_acts.{name}.order = 0" for name in content.stair_acts]
    unwanted += [f"stair_events.{name}.weight = 0" for name in content.stair_events]
    with tempfile.TemporaryDirectory() as folder:
        pack = built_in.write_pack(Path(folder), SHORT_STAIR)
        (pack / "content/unwanted.toml").write_text("\n".join(unwanted), encoding="utf-8")
        return load_content(PackFiles.with_packs([pack]))


@contextmanager
def fast_driver():
    """Nothing drawn, nothing heard, and battles at top speed."""
    with Driver(draw=False) as driver:
        driver.app.audio.audible = False
        driver.app.change_settings(speed=400)
        yield driver


def run_screen(driver):
    return next(screen for screen in driver.app.screens if isinstance(screen, RunScreen))


def foot(driver, content=None):
    driver.choose(climbing.title(driver, content).menu, "stair")
    assert isinstance(driver.top, FootScreen)
    return driver.top


def pick_heroes(driver, heroes=TRIO):
    row = driver.top.row
    for hero in heroes:
        driver.choose(row.cards, hero)
    press_button(driver, row)


def press_button(driver, row):
    if driver.device is Device.MOUSE:
        driver.click(row.button.box)
    else:
        driver.press(*[Button.DOWN] * (not row.on_button), Button.CONFIRM)


def put_in_slot(climb, packs=()):
    """No earlier visit may have left the slot locked."""
    slot = stair_slot()
    slot.open()
    slot.write(encode(StairSave(packs=list(packs), began_at=5.0, state=climb.state)))
    slot.close()


def resume(driver, climb):
    """Continue this run from the title."""
    put_in_slot(climb, pack_names(driver.app.pack_files))
    driver.choose(foot(driver, climb.content).menu, "continue")
    return run_screen(driver)


def hurry(driver, until):
    for _ in range(20_000):
        if until():
            return
        if isinstance(driver.top, HintScreen):
            fighting.read_hint(driver)
        driver.wait(elapsed=MOST_TICKS_A_FRAME * TICK)
    raise AssertionError(f"Still waiting on {driver.app.screens}.")


def let_a_bot_fight(driver, policy="tactics"):
    screen = driver.top
    screen.attempt.hand_to(policy)
    screen.party_input.follow_battle(again=True)
    hurry(driver, lambda: screen not in driver.app.screens or isinstance(driver.top, ResultScreen))


def play_to_the_end(driver, policy="tactics", look=lambda: None):
    """Choose as the simulator's player does. A defeat ends the run."""
    climb = run_screen(driver).climb
    for _ in range(500):
        look()
        if isinstance(driver.top, SummaryScreen):
            return climb.state
        act(driver, climb, policy)
    raise AssertionError(f"The run does not end, on {driver.app.screens}.")


def act(driver, climb, policy="tactics"):
    match top := driver.top:
        case StairBattle():
            let_a_bot_fight(driver, policy)
        case HintScreen():
            fighting.read_hint(driver)
        case ResultScreen():
            fighting.leave_result(driver, "end_run")
        case Dialog() | UpgradePage() | Pick():
            driver.choose(top.menu, top.menu.rows[0].value)
        case LevelUpPage():
            climbing.press(driver, Button.CONFIRM)
        case ActMapPage():
            enter_room(driver, pick(climb).room)
        case OffersPage():
            hurry(driver, lambda: top.listening)
            offer = pick(climb)
            press_button(driver, top.row) if offer == LEAVE else driver.choose(top.row.cards, offer)
        case MerchantPage() if pick(climb) != LEAVE:
            driver.choose(top.menu, None)
            shop = driver.top
            while (ware := pick(climb)) != LEAVE:
                driver.choose(shop.stock, ware.id if ware.kind == "goods" else ware)
                if driver.top is not shop:
                    act(driver, climb)
            fighting.back(driver)
        case LanternPage() if pick(climb).kind == "upgrade":
            driver.choose(top.menu, None)
        case _:
            driver.choose(top.menu, pick(climb))


def enter_room(driver, index):
    page = driver.top
    place = (len(page.state.path), index)
    if driver.device is Device.MOUSE:
        driver.click(page.view.boxes[place])
        return
    for _ in page.view.next_rooms:
        if page.cursor != place:
            driver.press(Button.DOWN)
    driver.press(Button.CONFIRM)


def on_disk(player):
    """What a kill would leave, a moment from now."""
    autosave = run_screen(player).autosave
    for _ in range(2):
        autosave.wait()
        autosave.tick()
    autosave.wait()
    return stair_slot().peek().state


def fresh():
    return Climb.begin(built_in.content(), 1, TRIO)
