"""The battle's menus, refusals and forecasts, and the screens that open over it."""

from contextlib import contextmanager
from dataclasses import replace
from typing import get_args

from game.packs.encounters import Member
from game.packs.setups import hero
from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformSkill
from game.rules.resolve.targeting import performers_of
from game.rules.spec.setup import Participant, Setup
from game.rules.spec.traits import Stat
from game.rules.state.active_traits import ActiveEffect
from game.rules.state.bag import Bag
from game.screens.battle.attribute_sheet import SheetScreen
from game.screens.battle.button_prompts import draw_notice
from game.screens.battle.command_menu import CommandMenu
from game.screens.battle.result import ResultScreen
from game.screens.battle.screen import BattleScreen
from game.shell.buttons import Button
from game.shell.input import Input
from tests.support import built_in
from tests.text.tour.menus import each_device, toast_each

CONFIRM, BACK = Input(frozenset({Button.CONFIRM})), Input(frozenset({Button.BACK}))


def content_with_every_stat():
    """A copy that the tour may change, in which bare hands add to the stats that nothing else does."""
    content = built_in.content()
    name = content.numbers.bare_hands
    hands = replace(content.gear[name], stats=dict.fromkeys(get_args(Stat), 1))
    return replace(
        content,
        gear=content.gear | {name: hands},
        skills=dict(content.skills),
        fighters=dict(content.fighters),
        effects=dict(content.effects),
    )


def everybody(content, **changes):
    """The heroes at their last level with every skill, against every boss and a pair of every other enemy."""
    heroes, level = content.campaign.heroes, len(content.levels.experience) + 1
    party = []
    for name in heroes:
        tree = tuple(skill for skill, each in content.skills.items() if each.role == content.fighters[name].role)
        party.append(Participant(name, hero(content, Member(fighter=name, skills=tree), level, heroes)))
    kinds = [Participant(name, kind) for name, kind in content.fighters.items() if name not in heroes]
    enemies = (*kinds, *(each for each in kinds if not (each.spec.boss or each.spec.role)))
    fields = {"seed": 1, "bag": dict.fromkeys(content.items, 9), "opening": "first_strike", "encounter": "gang"}
    fields["enemies_take_orders"] = True
    return Setup(party=tuple(party), **fields | {"enemies": enemies} | changes)


def begin(reader, **manner):
    content = content_with_every_stat()
    reader.app.settings = reader.app.settings.changed(mode="full_wait")
    screen = reader.driver.show(BattleScreen(reader.app, content, everybody(content), **manner))
    reader.driver.until(lambda: screen.party_input.open)
    for each in screen.attempt.battle.state.roster.party:
        each.points, each.mana = each.spec.points, 99
    return screen


@contextmanager
def changed(thing, **fields):
    before = {name: getattr(thing, name) for name in fields}
    for name, value in fields.items():
        object.__setattr__(thing, name, value)
    yield
    for name, value in before.items():
        object.__setattr__(thing, name, value)


def with_traits(fighter, **traits):
    return changed(fighter, traits=replace(fighter.traits, **traits))


def with_landed_life(battle, fighter, life):
    ledger = battle.runner.ledger
    return changed(ledger, landed_life=ledger.landed_life | {fighter.number: life})


@contextmanager
def bearing(fighter, effects):
    before = fighter.effects
    fighter.set_effects(effects)
    yield
    fighter.set_effects(before)


def open_menu(reader, screen, user, *path):
    """A fresh menu, with the entries of `path` chosen."""
    menu = CommandMenu(reader.app, screen.attempt.battle, screen.view, user, None, {}, lambda _: None)
    for entry in path:
        menu.menu.select(entry)
        menu.handle(CONFIRM)
    return menu


def look_at_card(reader, menu):
    card = menu.card()
    reader.look(menu.draw)
    for line in card:
        reader.expect(line.text)


def look_at_entries(reader, screen, user, *path, only=None):
    for row in open_menu(reader, screen, user, *path).menu.rows:
        if only is None or row.value in only:
            menu = open_menu(reader, screen, user, *path)
            menu.menu.select(row.value)
            look_at_card(reader, menu)


def commands(reader):
    screen = begin(reader)
    battle = screen.attempt.battle
    first = battle.state.roster.party[0]
    for user in battle.state.roster.party:
        look_at_entries(reader, screen, user, "skills")
        for lack in ({"mana": 0}, {"points": 0}, {"cooldowns": dict.fromkeys(user.skills, 5)}):
            with changed(user, **lack):
                look_at_entries(reader, screen, user, "skills")
    with changed(first, cooldowns=dict.fromkeys(first.skills, 1)):
        look_at_entries(reader, screen, first, "skills")
    look_at_entries(reader, screen, first)
    with changed(first, points=1):
        look_at_entries(reader, screen, first, only=["bank"])
    look_at_entries(reader, screen, first, "items")
    with changed(battle.state, bag=Bag(battle.ruleset, {}), setup=replace(battle.setup, can_flee=False)):
        look_at_entries(reader, screen, first)
    with changed(first, stunned=True), with_traits(first, skills=()):
        look_at_entries(reader, screen, first)

    tech = next(name for name in first.skills if battle.ruleset.skills[name].partners)
    partner = next(
        each for each in performers_of(battle.state, first, battle.ruleset.skills[tech]) if each is not first
    )
    for count in (1, 2):
        battle.ruleset.skills[tech] = replace(battle.ruleset.skills[tech], points=count, cooldown=count, mana=10)
        for lack in ({}, {"life": 0, "points": 0}, {"mana": 0}, {"points": 0}, {"cooldowns": {tech: count}}):
            with changed(partner, **lack):
                look_at_entries(reader, screen, first, "skills", only=[tech])


def forecasts(reader):
    screen = begin(reader)
    battle = screen.attempt.battle
    ruleset, (first, second, *_) = battle.ruleset, battle.state.roster.party

    def aim(target, *path, user=first):
        menu = open_menu(reader, screen, user, *path)
        if target:
            menu.picker.cursor = target.number
        look_at_card(reader, menu)

    for user in battle.state.roster.party:
        for skill in user.skills:
            if ruleset.skills[skill].target != "self":
                aim(None, "skills", skill, user=user)
    for item in ruleset.items:
        if ruleset.items[item].target != "fallen":
            aim(None, "items", item)
    with changed(second, life=1):
        aim(second, "items", "potion")
    for landed_life in (0, 1):
        with changed(second, life=0), with_landed_life(battle, second, landed_life):
            aim(second, "items", "potion")
    for foe in battle.state.roster.enemies:
        aim(foe, "attack")

    def sure_aim():
        return with_traits(first, stats=first.traits.stats | {"accuracy": 99})

    foe, ally, *_ = battle.state.roster.enemies
    stances = {name: ActiveEffect(ruleset.effects[name], 0, 3, 1) for name in ("cover", "counter")}
    with changed(foe, life=1), sure_aim():
        aim(foe, "attack")
    with with_traits(foe, stats=foe.traits.stats | {"evasion": 999}):
        aim(foe, "attack")
    cancel = next(name for name in first.skills if ruleset.skills[name].cancels)
    battle.state.overheard |= {"targeted"}
    with bearing(foe, stances), changed(foe, life=999, poise=0), sure_aim():
        aim(foe, "attack")
    for takes in (50, 150):  # As many remarks at once as can hold together.
        state = {"life": 999, "poise": 1, "struck_by": {second.number: battle.clock}}
        with bearing(ally, stances), changed(ally, **state), with_traits(ally, takes={"physical": takes}), sure_aim():
            aim(foe, "attack")
    ruleset.skills["maul"] = replace(ruleset.skills["maul"], windup=600)
    foe.points, foe.life, foe.poise = 1, 999, 0
    with with_traits(foe, skills=("maul",)):
        assert battle.submit(PerformSkill(foe.number, first.number, skill="maul")) is None
    aim(foe, "skills", cancel)


def sheets(reader):
    screen = begin(reader)
    battle = screen.attempt.battle
    ruleset, first = battle.ruleset, battle.state.roster.party[0]

    def look(fighter, every_row=True):
        sheet = SheetScreen(reader.app, battle, screen.view.event_index, fighter.number)
        reader.look(sheet.draw)
        for row in sheet.menu.rows if every_row else ():
            if row.help not in read:
                read.add(row.help)
                sheet.menu.select(row.value)
                reader.look(sheet.draw)

    read = set()
    for fighter in {each.id: each for each in battle.fighters}.values():
        look(fighter)
    for power, turns, layers in ((0, 1, 1), (14, 12, 1), (0, 12, 3)):
        effects = {name: ActiveEffect(each, power, turns, layers) for name, each in ruleset.effects.items()}
        with changed(first, effects=effects, barrier=99):
            read.clear()
            look(first)
    unowned = [name for name in ruleset.skills if not any(name in each.skills for each in battle.fighters)]
    hands = ruleset.numbers.bare_hands
    kind = replace(
        first.spec, weapon=hands, takes=dict.fromkeys(ruleset.damage_types, 50), immune=tuple(ruleset.effects)
    )
    with (
        changed(first, spec=kind, weapon=ruleset.gear[hands]),
        with_traits(first, takes=kind.takes, immune=kind.immune, skills=tuple(unowned)),
    ):
        look(first)
    with changed(first, relics=ruleset.relics):
        look(first)
    widest = max(battle.fighters, key=lambda each: reader.app.art.text.measure(screen.view.label(each.number)))
    with with_landed_life(battle, widest, 0):
        look(widest, every_row=False)
    for state in ({"life": 0}, {"broken": True}, {"guard_ends": 1}, {"life": 1}):
        with changed(widest, **state):
            look(widest, every_row=False)


def waiting(reader):
    """The prompts, and what the menu's box says while no menu is open."""
    screen, driver = begin(reader), reader.driver

    def look():
        for _ in each_device(reader):
            screen.prompts.follow(screen.party_input, auto=bool(screen.attempt.policy))
            reader.look(screen.prompts.draw)
            reader.look(screen.party_input.draw)

    driver.choose(screen.party_input.open.menu, "attack")
    look()
    driver.press(Button.BACK)
    while screen.party_input.open:
        driver.choose(screen.party_input.open.menu, "bank")
    look()
    screen.toggle_auto()
    look()
    fresh = driver.show(BattleScreen(reader.app, screen.content, everybody(screen.content, opening="ambush")))
    reader.look(fresh.party_input.draw)
    fresh.read_history()
    reader.look(type(driver.top)(reader.app, [], {}).draw)
    reader.look(draw_notice, reader.app.art.text, reader.app.words.say("battle.poised"))
    toast_each(reader, "battle.not_recorded", "battle.not_written")


def pause(reader):
    driver = reader.driver
    for campaign in (False, True):
        screen = driver.show(BattleScreen(reader.app, built_in.content(), built_in.played("rats").setup, on_quit=print))
        screen.campaign = campaign
        screen.attempt.hand_to("tactics" if campaign else None)
        screen.pause()
        reader.look_at_rows(driver.top.menu)
    for way_out in ("give_up", "quit"):
        driver.choose(driver.top.menu, way_out)
        reader.look()
        driver.press(Button.BACK)
    for _ in each_device(reader):
        reader.look()
    driver.press(Button.STEP)
    screen.view.tick = 12345
    for _ in each_device(reader):
        reader.look()


def results(reader):
    content, replay = built_in.content(), built_in.played("rats")
    longest = max(content.encounters, key=lambda name: reader.app.art.text.measure(reader.app.words.name(name)))
    for outcome in get_args(ev.Outcome):
        events = (replace(replay.events[0], encounter=longest), *replay.events[1:], ev.Ended(replay.last_tick, outcome))
        ended = replace(replay, events=events)
        for campaign in (False, True) if outcome == "defeat" else (False,):
            reader.look_at_rows(reader.driver.show(ResultScreen(reader.app, content, ended, campaign)).menu)


STOPS = (commands, forecasts, sheets, waiting, pause, results)
