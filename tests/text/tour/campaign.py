"""The floor, the party's menus, the story and the saves."""

from dataclasses import replace
from itertools import repeat
from unittest.mock import patch

from game.files.envelope import TooNew
from game.files.save_slot import Damaged, InUse, Opened, SaveSlot
from game.screens.campaign.autosave import Autosave
from game.screens.campaign.bag import BagPage
from game.screens.campaign.ending import EndingScreen
from game.screens.campaign.equipment import EquipmentPage, UpgradePage
from game.screens.campaign.floor_map import MapPage
from game.screens.campaign.party import PartyPage
from game.screens.campaign.rewards import RewardsPage
from game.screens.campaign.shop import ShopPage
from game.screens.campaign.skills import SkillsPage
from game.screens.campaign.story import NoteScreen, SceneScreen
from game.screens.title import start_run
from game.screens.title.screen import TitleScreen
from game.screens.widgets.dialog import message
from game.shell.buttons import Button
from game.world.events import RestOffered
from game.world.floor import Chest, Door, Gate, Merchant, Note, Rest, Stairs
from game.world.inventory import Pickup
from game.world.party import Party, new_run
from game.world.rewards import Rewards
from game.world.run import Pile
from game.world.saves import Save, save_slot
from game.world.walk import Walk
from tests.support import built_in, tower
from tests.support.climbing import set_down
from tests.text.tour.battle import CONFIRM, changed, content_with_every_stat
from tests.text.tour.menus import TROUBLE, each_device, toast_each


def camp(reader, last_level=False):
    """What a page is made from: a new party, with every stat on some piece of gear."""
    content = content_with_every_stat()
    party = Party(content, new_run(content, seed=1))
    party.gain(content.levels.experience[-1] * last_level)
    return reader.app, Walk(party, tower.floor("@....")), Autosave(reader.app, party, save_slot(1))


def indoors(parts):
    """The same for a page that knows nothing of walking."""
    app, walk, autosave = parts
    return app, walk.party, autosave


def each_goal(walk):
    content = walk.content
    for name, goal in content.goals.items():
        walk.run.floor, walk.run.beaten, walk.run.scenes = goal.floor, [], []
        with changed(walk, content=replace(content, goals={name: goal})):
            yield name
    walk.run.scenes += content.scenes


def floor(reader):
    app, driver = reader.app, reader.driver
    things = {"D": Door(), "G": Gate("rats"), "C": Chest(), "R": Rest(), "M": Merchant(()), "N": Note("floor1_1")}
    screen = set_down(
        driver, "DGCRMNS ...@... ......E ....... .......", **things, S=Stairs("floor2"), E={"habit": "sleep"}
    )
    walk, hud = screen.walk, screen.hud
    for _ in each_device(reader):
        for hud.running in (True, False):
            hud.refresh()
            reader.look(hud.draw, True)
    walk.floor_state.piles.append(Pile(at=(0, 3), goods={"potion": 1}))
    (enemy,) = walk.enemies
    for cell in (*walk.floor.fixtures, (0, 3), enemy.cell):
        walk.leader.cell, walk.leader.facing = (cell[0], cell[1] + 1), "up"
        reader.look(screen.markers.draw_above, True)
    with changed(enemy, mood="alert"):
        reader.look(screen.markers.draw_above, True)
    hud.show_pickup(Pickup(888, ("antidote", "antidote")))
    for name in app.pack_files.names("content/floors", ".tmx"):
        walk.floor = replace(walk.floor, name=name)
        reader.look(hud.draw_title)
    for _ in range(20):
        screen.view.tick()
    for hud.points in (1, 12):
        reader.look(hud.draw, False)
    for _ in each_goal(walk):
        reader.look(hud.draw, False)
    walk.run.floor, walk.run.beaten = "floor1", []
    plain = ("locked", "rested", "rest_needless", "lantern_out", "woke", "withdrew", "perished")
    for key, count in (*((key, 0) for key in plain), ("left", 1), ("left", 12)):
        hud.show_message(app.words.say(f"walk.{key}", count=count))
        reader.look(hud.draw, False)
    walk.events.append(RestOffered((3, 0)))
    driver.wait()
    reader.look()
    driver.choose(driver.top.menu, False)
    walk.events.append(Stairs("floor2"))
    driver.wait()
    reader.look()


def party(reader):
    for last_level in (True, False):
        _, walk, _ = parts = camp(reader, last_level)
        page = reader.driver.show(PartyPage(*parts))
        reader.look()
    walk.party.heroes[0].life = 0
    for _ in each_goal(walk):
        reader.look(page.draw)
        reader.look(MapPage(*parts).draw_body)
    reader.driver.show(MapPage(*parts))
    reader.look()
    reader.driver.press(Button.BACK)
    with patch.object(SaveSlot, "write", side_effect=InUse):
        reader.driver.choose(page.menu, "quit")
    reader.look()


def skills(reader):
    def look_at_nodes(page):
        for node in page.nodes:
            page.node = node
            page.shown()
            reader.look()

    driver = reader.driver
    _, walk, _ = parts = camp(reader)
    content = walk.content
    content.skills["bash"] = replace(content.skills["bash"], cooldown=1)
    page = driver.show(SkillsPage(*indoors(parts)))
    look_at_nodes(page)
    walk.party.gain(content.levels.experience[-1])
    page.node = next(node for node in page.nodes if walk.party.skill_state(node.hero, node.skill) == "open")
    page.shown()
    reader.look()
    page.handle(CONFIRM)
    reader.look()
    driver.press(Button.BACK)
    learner, skill = page.node.hero, page.node.skill
    walk.party.learn(learner, skill)
    resting = driver.show(SkillsPage(*indoors(parts), at_rest=True))
    resting.node = next(node for node in resting.nodes if node.skill == skill)
    resting.handle(CONFIRM)
    reader.look()
    driver.press(Button.BACK, Button.BACK)
    for hero in walk.party.heroes:
        hero.learnt = ["mend"] * content.levels.points(walk.party.level)
    walk.party.heroes[0].learnt.pop()
    look_at_nodes(page)
    page.node = next(node for node in page.nodes if node.skill == "mend")
    page.handle(CONFIRM)
    reader.look_at_rows(driver.top.menu)
    driver.press(Button.BACK)
    page.node.hero.mana = 0
    page.handle(CONFIRM)
    with changed(page.node.hero, life=0):
        page.handle(CONFIRM)
    page = driver.show(SkillsPage(*indoors(parts), at_rest=True))
    page.node = next(node for node in page.nodes if node.skill == "mend")
    page.shown()
    reader.look()


def inventory(reader):
    driver = reader.driver
    _, walk, _ = parts = camp(reader, last_level=True)
    content, run = walk.content, walk.run

    def look_at_choices(page):
        page.handle(CONFIRM)
        if driver.top is not page:
            reader.look_at_rows(driver.top.menu)
            driver.press(Button.BACK)

    run.bag = {}
    bag = driver.show(BagPage(*indoors(parts)))
    reader.look()
    for goods in (*content.items, *content.gear):
        run.bag = {goods: 2}
        bag.shown()
        reader.look()
        if goods in content.items or content.gear[goods].price:
            look_at_choices(bag)
    bag.handle(CONFIRM)
    driver.choose(driver.top.menu, None)

    for_sale = [name for name, gear in content.gear.items() if gear.price]
    for name in for_sale:  # Each piece as the one that is found, and as the one that it would replace.
        for hero in walk.party.heroes:
            if walk.inventory.fits(hero, name):
                setattr(hero, content.gear[name].slot, name)
        driver.show(UpgradePage(*indoors(parts), name))
        reader.look()
        driver.press(Button.BACK)
    run.bag = dict.fromkeys(for_sale, 1)
    page = driver.show(EquipmentPage(*indoors(parts)))
    reader.look_at_rows(page.menu)
    page.menu.select(page.menu.rows[0].value)
    look_at_choices(page)
    run.bag = {}
    for hero in walk.party.heroes:
        hero.weapon = hero.shield = hero.armour = hero.accessory = None
    page.shown()
    reader.look()

    run.bag = {content.numbers.bare_hands: 1} | dict.fromkeys(content.items, 2)
    run.gold, stock = 0, (*for_sale, *content.items)
    shop = driver.show(ShopPage(*indoors(parts), stock))
    reader.look_at_rows(shop.stock)
    driver.press(Button.RIGHT)
    reader.look()
    driver.press(Button.LEFT)
    run.gold = 8888
    tower.fill_bag(walk)
    shop.shown()
    reader.look()
    shop.stock.select(stock[0])
    look_at_choices(shop)


def rewards(reader):
    replay = built_in.played("rats")
    levels = built_in.content().levels.experience
    pickups = (Pickup(888, ("potion", "potion"), ("bomb",)), Pickup(8, (), ("bomb", "ether")), Pickup())
    gains = [(0, 1), (0, levels[-1]), *((needed - 1, 1) for needed in levels)]
    for index, (before, gain) in enumerate(gains):
        _, walk, _ = parts = camp(reader)
        walk.party.gain(before + gain)
        page = reader.driver.show(
            RewardsPage(*indoors(parts), Rewards(before, gain, pickups[index % len(pickups)], faded=index != 1), replay)
        )
        page.age = 999
        page.tick()
        if index == 1:  # So many levels at once would overfill the list, but show the plural of its points.
            fighters = page.content.fighters
            fighters.update({name: replace(each, learns={}) for name, each in fighters.items()})
            page.content.skills.update({name: replace(each, level=1) for name, each in page.content.skills.items()})
        reader.look()
    page.new_points = {hero.id: count for hero, count in zip(walk.party.heroes, (1, 2), strict=False)}
    reader.look()


def story(reader):
    app, content = reader.app, built_in.content()
    for name, scene in content.scenes.items():
        screen = SceneScreen(app, content, name)
        screen.handle(CONFIRM)  # It uncovers the text.
        for screen.number in range(1, len(scene.speakers) + 1):
            reader.look(screen.draw)
    for note in {key.split(".")[1] for key in app.words.lines if key.startswith("notes.")}:
        reader.look(NoteScreen(app, note).draw)
    run = new_run(content, seed=1)
    run.statistics.ticks, run.statistics.steps = 999_999, 8888
    ending = EndingScreen(app, Party(content, run))
    ending.told()
    ending.age += 999
    reader.look(ending.draw)


def saves(reader):
    app, driver, content = reader.app, reader.driver, built_in.content()
    title = driver.show(TitleScreen(app, built_in.content))
    run = replace(new_run(content, seed=1), floor="floor3")
    run.statistics.ticks = 888 * 3600
    save = Save(packs=TROUBLE["packs"].split(", "), level=9, run=run, saved_at=1_798_000_000)
    finished = replace(save, run=replace(run, beaten=[content.campaign.last_fight]))
    for found in (Damaged(), TooNew(3, 2), OSError(), None, finished, save):
        with patch.object(SaveSlot, "peek", side_effect=repeat(found)):
            title.shown()
            reader.look_at_rows(title.menu, title.draw)
            start_run.load_game(app, content)
            reader.look()
            driver.press(Button.BACK)
    with (
        patch.object(SaveSlot, "peek", return_value=save),
        patch.object(SaveSlot, "open", return_value=Opened(replace(save, packs=[]), ())),
        patch.object(start_run, "pack_names", return_value=save.packs),
        patch("game.screens.campaign.open_slot.pack_names", return_value=save.packs),
    ):
        start_run.new_game(app, content)
        reader.look()
        driver.press(Button.BACK)
        start_run.open_run(app, content, 1)
        reader.look()
        driver.choose(driver.top.menu, True)
        reader.look_at_rows(driver.top.menu)
        driver.choose(driver.top.menu, 2)
        reader.look()
    for key in ("fell_back", "lost", "gone", "newer", "unread", "needs_packs", "needs_things", "without_packs"):
        reader.look(message(app, app.words.say(f"saves.{key}", **TROUBLE)).draw)
    toast_each(reader, "saves.retired", "saves.set_aside", "saves.saved_to")
    app.toast(app.words.say("saves.in_slot", number=2))


STOPS = (floor, party, skills, inventory, rewards, story, saves)
