"""The Stair's screens, with every hero, offer, upgrade and event of the content."""

from dataclasses import replace
from unittest.mock import patch

from game.packs.stair import EventChoice, Needs, Result, StairEvent
from game.replay.recent import save_recording
from game.screens.battle.result import ResultScreen
from game.screens.stair.autosave import StairAutosave
from game.screens.stair.battle import StairBattle
from game.screens.stair.clipboard import copy_seed
from game.screens.stair.foot import FootScreen
from game.screens.stair.heroes import HeroesScreen
from game.screens.stair.map_page import ActMapPage
from game.screens.stair.offers import OffersPage
from game.screens.stair.party import RelicsPage, StairPartyPage, StairSkillsPage
from game.screens.stair.past_runs import PastRunsScreen
from game.screens.stair.scenes import EventPage, LanternPage, MerchantPage
from game.screens.stair.seed_entry import SeedScreen
from game.screens.stair.shop import StairShopPage
from game.screens.stair.start import continue_run, new_run
from game.screens.stair.summary import SummaryScreen
from game.screens.stair.upgrades import UpgradesPage
from game.screens.stair.wording import RARITY_COLOURS
from game.shell.buttons import Button
from game.stair import offers
from game.stair.act_map import draw_map
from game.stair.climb import Climb
from game.stair.history import keep_boss_replay
from game.stair.levels import highest_level
from game.stair.new_run import heroes_on_offer
from game.stair.saves import StairSave, stair_slot
from game.stair.state import Option, Spoils
from tests.support import built_in
from tests.support.stair import TRIO, enter
from tests.support.stair_screens import put_in_slot


def saved(climb):
    return StairSave(packs=[], began_at=1e9, state=climb.state)


def show(reader, page, climb):
    app = reader.app
    app.push(page(app, climb, StairAutosave(app, climb, saved(climb), stair_slot())))
    reader.look()
    return app.top


def look_at_longest(reader, menu, rows):
    """Each is drawn elsewhere too, and a whole page for each would take too long."""
    for row in sorted(rows, key=lambda row: len(row.help))[-2:]:
        menu.select(row.value)
        reader.look()


def parties():
    """Between them they have every hero, who knows every skill."""
    content = built_in.content()
    heroes, size = heroes_on_offer(content), content.stair.party_size
    for start in sorted({*range(0, len(heroes) - size, size), len(heroes) - size}):
        climb = Climb.begin(content, 1, heroes[start : start + size], highest_level(content))
        climb.party.grow_to(9)
        yield climb


def learn_everything(climb):
    for hero in climb.party.heroes:
        hero.learnt = list(climb.content.stair_heroes[hero.id].pool)
    return climb


def foot(reader):
    app, driver, content = reader.app, reader.driver, built_in.content()
    reader.look_at_rows(driver.show(FootScreen(app, replace(content, stair_heroes={}))).menu)
    put_in_slot(enter("lantern"))
    reader.look_at_rows(driver.show(FootScreen(app, content)).menu)
    new_run(app, content, 1, list(TRIO), 1)
    reader.look()
    driver.press(Button.BACK)
    with patch("game.screens.campaign.open_slot.pack_names", return_value=["moths"]):
        continue_run(app, content)
    reader.look()
    driver.press(Button.BACK)
    driver.show(SeedScreen(app))
    reader.look()
    driver.tap("e")
    reader.look()
    copy_seed(app, 1)
    reader.look()
    reader.look_at_rows(driver.show(HeroesScreen(app, content, 1, 1)).row.cards)


def maps(reader):
    climb = next(parties())
    for act, spec in climb.content.stair_acts.items():
        for boss in spec.encounters["boss"]:
            climb.state.map = replace(draw_map(climb.content, 1, act), boss=boss)
            page = show(reader, ActMapPage, climb)
    kinds = {climb.state.map.rows[row][index].kind: (row, index) for row, index in page.view.boxes}
    for place in kinds.values():
        reader.look(page.view.draw, place)
    climb.inventory.drop(next(iter(climb.state.run.bag)))
    page.cursor = page.view.next_rooms[0]
    reader.driver.press(Button.CONFIRM)
    reader.look()


def party_pages(reader):
    for climb in map(learn_everything, parties()):
        climb.state.relics = list(climb.content.relics)
        climb.state.upgraded += [option.id for option in offers.upgrades(climb.party)]
        page = show(reader, StairSkillsPage, climb)
        for node in page.nodes:
            reader.look(page._draw_detail, node)
    page = show(reader, RelicsPage, climb)
    for rarity in RARITY_COLOURS:
        rows = [row for row in page.menu.rows if climb.content.relics[row.value].rarity == rarity]
        look_at_longest(reader, page.menu, rows)
    show(reader, StairPartyPage, climb).open("give_up")
    reader.look()


def rewards(reader):
    for climb in parties():
        skills = list(offers.pool(climb.party, "skill"))
        climb.state.phase, climb.state.offers = "merchant", skills
        page = show(reader, StairShopPage, climb)
        look_at_longest(reader, page.stock, page.stock.rows)
        look_at_cards(reader, climb, skills)
        learn_everything(climb).state.phase = "lantern"
        page = show(reader, UpgradesPage, climb)
        for row in page.menu.rows:
            reader.look(page._draw_upgrade, row.value)
    climb.state.spoils = Spoils(gold=120)
    look_at_cards(reader, climb, [Option("relic", name) for name in climb.content.relics])


def look_at_cards(reader, climb, options):
    """Four at a time, when they are narrowest."""
    for start in range(0, len(options), 4):
        climb.state.phase, climb.state.offers = "reward", options[start : start + 4]
        show(reader, OffersPage, climb)


def rooms(reader):
    show(reader, MerchantPage, enter("merchant"))
    climb = enter("lantern")
    for _ in range(2):
        reader.look_at_rows(show(reader, LanternPage, climb).menu)
        climb.state.upgraded = list(climb.content.upgrades)
    relic = next(iter(climb.content.relics))
    gives = Result(gold=5, life=-5, mana=5, rewinds=1, relic=relic, loses_relic=relic, fight="rats")
    odd = [
        EventChoice(needs=Needs(relic=relic, life_below=1, life_above=99), result=gives),
        EventChoice(price=1, result=Result(offer="upgrade")),
        *(EventChoice(chance=50, result=Result(offer=kind)) for kind in ("skill", "common", "rare", "boss")),
    ]
    for name, event in climb.content.stair_events.items():
        look_at_event(reader, climb, name, event)
    first = next(iter(event.choices))
    for choice in odd:
        event = replace(event, choices=dict.fromkeys(event.choices, EventChoice()) | {first: choice})
        look_at_event(reader, climb, name, event, outcomes=False)


def look_at_event(reader, climb, name, event: StairEvent, outcomes=True):
    climb = Climb(replace(climb.content, stair_events={name: event}), climb.state)
    state = climb.state
    state.phase, state.seen_events = "event", [name]
    page = show(reader, EventPage, climb)
    reader.look_at_rows(page.menu, page.draw_body)
    for state.answer, choice in event.choices.items() if outcomes else ():
        for state.failed in (False, True) if choice.chance < 100 else (False,):
            state.phase = "result"
            page.shown()
            reader.look(page.draw_body)


def fights(reader):
    app, climb = reader.app, enter("easy")
    screen = show(reader, StairBattle, climb)
    screen.pause()
    reader.look_at_rows(app.top.menu)
    lost = built_in.played("warden", policy="random")
    reader.look_at_rows(reader.driver.show(ResultScreen(app, climb.content, lost, True, 0)).menu)


def endings(reader):
    app, climbs = reader.app, [*map(learn_everything, parties()), enter("lantern"), enter("lantern")]
    for climb, phase in zip(climbs, ["won"] * (len(climbs) - 1) + ["lost"], strict=True):
        climb.state.phase = phase
        keep_boss_replay(climb.state, save_recording(built_in.played("rats")))
        reader.look_at_rows(reader.driver.show(SummaryScreen(app, climb.content, saved(climb))).menu)
    reader.driver.show(PastRunsScreen(app, climb.content, list(map(saved, climbs))))
    reader.look()


STOPS = (foot, maps, party_pages, rewards, rooms, fights, endings)
