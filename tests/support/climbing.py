"""A player of the campaign: it reads the screens, and answers only with its driver's one device."""

from dataclasses import dataclass, replace
from functools import cache

from game.files.pack_files import PackFiles
from game.maps.floors import load_floor
from game.screens.battle.screen import BattleScreen
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.ending import EndingScreen
from game.screens.campaign.equipment import UpgradePage
from game.screens.campaign.floor import FloorScreen
from game.screens.campaign.page import Pick
from game.screens.campaign.rewards import RewardsPage
from game.screens.campaign.shop import ShopPage
from game.screens.campaign.skills import SkillsPage
from game.screens.campaign.story import NoteScreen, SceneScreen
from game.screens.title.screen import TitleScreen
from game.screens.widgets.dialog import Dialog
from game.shell.buttons import Button, Device
from game.shell.loop import TICK
from game.world import story
from game.world.floor import Chest, Merchant, Note, Rest
from game.world.grid import beside, distance, path, way_towards
from game.world.party import Party, new_run
from game.world.saves import save_slot
from tests.support import built_in, fighting, tower

STOCK_UP = {"potion": 4, "revival": 2, "ether": 2}


@dataclass
class Entry:
    """How the party stood as a fight began."""

    encounter: str
    opening: str
    level: int
    life_percent: int
    mana_percent: int
    potions: int
    gold: int


def floor_screen(driver):
    return next(screen for screen in driver.app.screens if isinstance(screen, FloorScreen))


def title(driver, content=None):
    return driver.show(TitleScreen(driver.app, lambda: content or built_in.content()))


def press(driver, button):
    """With the mouse, that is a click on its prompt."""
    if driver.device is not Device.MOUSE:
        driver.press(button)
    else:
        driver.click_prompt(
            driver.top.hud.prompts if isinstance(driver.top, FloorScreen) else driver.top.prompts, button
        )


def new_game(driver, content=None, difficulty="normal"):
    """From nothing to the first step, skipping the story."""
    driver.choose(title(driver, content).menu, "new_game")
    driver.choose(driver.top.menu, difficulty)
    driver.choose(driver.top.menu, "wait")
    for _ in range(2):
        driver.until(lambda: isinstance(driver.top, SceneScreen))
        press(driver, Button.BACK)
    driver.wait()
    return floor_screen(driver)


def set_down(driver, plan, **legend):
    """The floor screen on a plan drawn as `tower.floor` reads it, with the story out of the way."""
    from unittest.mock import patch  # It brings asyncio with it, which the memory benchmark should not be charged for.

    content = tower.content(("bryn", "mira", "oren"))
    party = Party(content, new_run(content, seed=1))
    party.run.scenes += content.scenes
    blank = replace(_first_map(), layers=())
    with patch("game.screens.campaign.floor_loader.load_floor", return_value=(tower.floor(plan, **legend), blank)):
        return driver.show(FloorScreen(driver.app, party, Autosave(driver.app, party, save_slot(1))))


@cache
def _first_map():
    return load_floor(PackFiles(), "floor1")[1]


def save_and_quit(driver):
    press(driver, Button.MENU)
    driver.choose(driver.top.menu, "quit")


def pick_skill(driver, skill):
    page = driver.top
    node = next(node for node in page.nodes if node.skill == skill)
    if driver.device is Device.MOUSE:
        driver.click(node.box)
        return
    for _ in page.nodes:
        (x, y), (to_x, to_y) = page.node.box.center, node.box.center
        if page.node is not node:
            across = Button.RIGHT if to_x > x else Button.LEFT
            driver.press(across if to_y == y else Button.DOWN if to_y > y else Button.UP)
    driver.press(Button.CONFIRM)


class Climber:
    """It reads everything, opens every chest, fights every fight, and buys the upgrades that it can afford."""

    def __init__(self, driver, reading_ticks=0):
        self.driver = driver
        self.entries = []
        self.shopping = []  # For each visit: the floor, the gold brought, what was bought, and the gold left.
        self.scenes = []
        self._reading_ticks = reading_ticks  # For each character.
        self._visited = set()

    @property
    def walk(self):
        return floor_screen(self.driver).walk

    def play(self, until, turns=20_000):
        for _ in range(turns):
            if until():
                return
            self.act()
        raise AssertionError(f"Stuck on {self.driver.app.screens} at {self.walk.leader.cell}.")

    def act(self):
        driver = self.driver
        match top := driver.top:
            case FloorScreen() if top.has_control and not top.walk.busy:
                self._explore()
            case SceneScreen():
                self.scenes += [top.scene] * (top.number == 1 and top.scene not in self.scenes)
                self._read(top.words.say(f"story.{top.scene}.{top.number}"))
                driver.until(lambda: top.line_is_whole)
                press(driver, Button.CONFIRM)
            case NoteScreen():
                self._read(top.words.say(f"notes.{top.note}.text"))
                press(driver, Button.CONFIRM)
            case RewardsPage():
                driver.until(lambda: top.filled)
                press(driver, Button.CONFIRM)
            case EndingScreen():
                driver.until(lambda: top.figures_shown == len(top.figures))
                press(driver, Button.CONFIRM)
            case BattleScreen():
                self._fight(top)
            case SkillsPage():
                self._learn(top)
            case UpgradePage() | Pick() | Dialog():
                driver.choose(top.menu, top.menu.rows[0].value)
            case ShopPage():
                self._shop(top)
            case _:
                driver.wait(elapsed=2 * TICK)

    def _read(self, text):
        self.driver.wait(len(text) * self._reading_ticks // 6, elapsed=6 * TICK)

    def _fight(self, screen):
        setup, party = screen.attempt.battle.setup, self.walk.party
        life, mana = (
            100
            * sum(getattr(hero, gauge) for hero in setup.party)
            // sum(getattr(hero.spec, gauge) for hero in setup.party)
            for gauge in ("life", "mana")
        )
        potions = setup.bag.get("potion", 0)
        self.entries.append(Entry(setup.encounter, setup.opening, party.level, life, mana, potions, party.run.gold))
        fighting.win(self.driver, tries=30)

    def _learn(self, page):
        """The skills that the last fight is tuned for."""
        content = page.content
        tuned = content.parties[content.encounters[content.campaign.last_fight].party].members
        wanted = [
            (hero, skill) for hero, member in zip(page.party.heroes, tuned, strict=True) for skill in member.skills
        ]
        wanted += [(node.hero, node.skill) for node in page.nodes]
        skill = next((skill for hero, skill in wanted if page.party.skill_state(hero, skill) == "open"), None)
        pick_skill(self.driver, skill) if skill else press(self.driver, Button.BACK)

    def _shop(self, page):
        driver, inventory, run = self.driver, page.inventory, page.run
        brought, bought = run.gold, []
        for spare in [goods for goods in run.bag if goods in page.content.gear]:
            while spare in run.bag:
                if driver.device is not Device.MOUSE:
                    driver.press(Button.RIGHT)
                driver.choose(page.bag, spare)
        if driver.device is not Device.MOUSE:
            driver.press(Button.LEFT)

        def worth_buying(goods):
            upgrade = any(inventory.is_worth_offering(hero, goods) for hero in run.heroes)
            return upgrade or run.bag.get(goods, 0) < STOCK_UP.get(goods, 0)

        while offers := [row.value for row in page.stock.rows if row.refusal is None and worth_buying(row.value)]:
            bought.append(offers[0])
            driver.choose(page.stock, offers[0])
            if driver.top is not page:
                driver.choose(driver.top.menu, driver.top.menu.rows[0].value)
        self.shopping.append((run.floor, brought, bought, run.gold))
        press(driver, Button.BACK)

    def _explore(self):
        walk = self.walk
        here, beaten = walk.leader.cell, walk.run.beaten
        within_reach = walk.floor.within_reach(beaten)
        sights = [
            cell
            for cell, fixture in walk.floor.fixtures.items()
            if isinstance(fixture, Chest | Note | Rest | Merchant)
            and (walk.run.floor, cell) not in self._visited
            and not within_reach.isdisjoint(beside(cell))
        ]
        enemies = [each for each in walk.enemies if each.cell in within_reach]
        lesser = [each.cell for each in enemies if not walk.content.encounters[each.spawn.encounter].boss]
        wanted = [*sights, *lesser] or [each.cell for each in enemies] or [story.goal_cell(walk)]
        ways = [path(here, cell, within_reach.__contains__) for cell in wanted if cell]
        way = min(filter(None, ways), key=len, default=None)
        if way is None:
            self.driver.wait()
            return
        # Nothing that is more than a few steps off needs thinking about again until then.
        for cell in way[: max(1, len(way) // 2)]:
            if not floor_screen(self.driver).has_control or distance(walk.leader.cell, cell) != 1:
                return
            if cell == way[-1] and cell in sights:
                self._visited.add((walk.run.floor, cell))
            step(self.driver, cell)


def step(driver, cell):
    """One step, to a cell beside the party."""
    screen = floor_screen(driver)
    walk = screen.walk
    if driver.device is Device.MOUSE:
        # The camera may still be on its way back from a gate, with the party under the display in the corner.
        driver.until(lambda: driver.top is not screen or screen.view.box_of(cell).top < screen.hud.nudge_box.top)
        box = screen.view.box_of(cell)
        points = [(x, y) for y in range(box.top + 2, box.bottom, 4) for x in range(box.left, box.right, 4)]
        driver.click(next((at for at in points if screen.view.cell_at(screen.art, at) == cell), box.center))
    else:
        driver.press(Button(way_towards(walk.leader.cell, cell)))
    driver.until(lambda: driver.top is not screen or not screen.walk.busy)
