"""What only a pack's designs bring out: traits, triggers, counters, dialogue and objectives."""

from dataclasses import fields, replace
from typing import get_args

import pygame

from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformSkill
from game.rules.spec.conditions import Condition, MoveFilter, MoveKind, Pick
from game.rules.spec.effects import Counter
from game.rules.spec.formulas import FIGHTER_VALUES, NAMED_VALUES, PLAIN_VALUES, Formula
from game.rules.spec.moves import Gear
from game.rules.spec.operations import OPERATION_KINDS, Operation, Whom
from game.rules.spec.traits import Multiplied
from game.rules.spec.triggers import OCCASIONS, Trigger
from game.rules.state.intent import Intent
from game.screens.battle.attribute_sheet import SheetScreen
from game.screens.battle.menu_entries import reason
from game.screens.campaign.equipment import UpgradePage
from game.screens.campaign.hero_cards import target_rows
from game.screens.campaign.page import Pick as PickScreen
from game.screens.campaign.party import PartyPage
from game.screens.widgets.crawl_history import HistoryScreen
from game.stage.event_index import EventIndex
from game.stage.hud.objective import Objective
from tests.support import built_in
from tests.text.tour.battle import begin, changed, with_traits
from tests.text.tour.campaign import camp, indoors

GUARD = (Operation(do="guard"),)
NEEDED = {"effect": "poison", "skill": "bash", "fighter": "wolf", "sprite": "wolf", "tactics": "brute"}
NEEDED |= {"counter": "grit", "item": "potion", "line": "hello", "outcome": "victory"}
TESTED = {"has": "poison", "lacks": "poison", "fighter": "wolf", "tag": "beast", "not_tag": "beast", "side": "party"}
TESTED |= {"row": "back", "intends": "bash", "holds": Formula.parse("1 if not 2 and 3 or 4 else 5")}
TESTED |= {"command": "item", "move": "bash", "kind": "spell", "damage_type": "fire"}


def every_test(table):
    for field in fields(table):
        yield table(**{field.name: TESTED.get(field.name, False if "bool" in str(field.type) else 2)})


def every_trigger():
    """Between them, they have every occasion, operation, test and name in a formula."""
    for on in OCCASIONS:
        needed = {"life_below": {"below": 50}, "time": {"every": 90}}.get(on, {})
        yield Trigger(on=on, whom="other", do=GUARD, **needed)
    for times, of in enumerate(("ally", "foe", "anyone"), 1):
        yield Trigger(on="hurt", of=of, times=times, chance=50, do=GUARD)
    operations = [
        Operation(do=do, **{name: NEEDED[name] for name in kind.needs})
        for do, kind in OPERATION_KINDS.items()
        if "group" not in kind.takes
    ]
    operations += [Operation(do="cure", group=group, most=1, option=1) for group in ("harmful", "helpful", "all")]
    operations += [Operation(do=do, group="beast") for do in ("pass", "take")]
    yield Trigger(on="would_take", how=("weak", "critical"), unless=Condition(boss=True), becomes=Formula.parse(0))
    operations += [Operation(do="end", outcome=outcome) for outcome in ("defeat", "fled")]
    operations += [Operation(do="guard", whom=whom) for whom in get_args(Whom)]
    operations += [Operation(do="guard", pick=pick) for pick in get_args(Pick)]
    names = [*PLAIN_VALUES, "user.count.grit", *(f"target.{name}" for name in FIGHTER_VALUES)]
    names += [f"target.{name}.poison" for name in NAMED_VALUES]
    operations += [Operation(do="heal", amount=Formula.parse(name)) for name in names]
    yield from (Trigger(on="targeted", do=(operation,)) for operation in operations)
    yield from (Trigger(on="hurt", when=test, do=GUARD) for test in every_test(Condition))
    kinds = [MoveFilter(command="skill"), *(MoveFilter(kind=kind) for kind in get_args(MoveKind))]
    yield from (Trigger(on="hit_taken", by=test, do=GUARD) for test in (*every_test(MoveFilter), *kinds))


def sheet(reader):
    screen = begin(reader)
    battle = screen.attempt.battle
    ruleset, hero = battle.ruleset, battle.fighters[0]
    object.__setattr__(ruleset, "counters", {"grit": Counter()})
    skill = ruleset.skills["bash"] = replace(ruleset.skills["bash"], spends={"grit": 100})
    kind = replace(
        hero.spec,
        percent=dict.fromkeys(get_args(Multiplied), 150),
        forbids=(MoveFilter(), MoveFilter(kind="spell")),
        tags=("ruthless",),
        untargetable=True,
        turncoat=True,
        forced_tactics="brute",
        counter=100,
        cover=100,
        triggers=tuple(every_trigger()),
    )
    command = PerformSkill(0, 3, skill="bash")
    reader.look(reader.app.art.text.paragraph, reason(reader.app.words, battle, command), pygame.Rect(0, 0, 162, 24))
    intent = Intent(command=command, move=skill, performers=(0,), targets=(3,))
    with (
        changed(hero, spec=kind, counts={"grit": 50}, row="back", intent=intent),
        with_traits(hero, takes={"fire": -100}, skills=("bash",)),
    ):
        page = SheetScreen(reader.app, battle, screen.view.event_index, 0)
        reader.look_at_rows(page.menu, page.draw)


def field(reader):
    app = reader.app
    for wins in (True, False):
        began = ev.Began(0, "rats", "", "", "", "normal", 100, time_limit=36_000, wins_at_limit=wins)
        reader.look(Objective(app.art, app.words, EventIndex([began])).draw, 0)
    for encounter in (each for each in built_in.content().encounters.values() if each.objective):
        began = ev.Began(0, "rats", "", "", "", "normal", 100, encounter.objective)
        reader.look(Objective(app.art, app.words, EventIndex([began])).draw, 0)
    reader.look(HistoryScreen(app, [ev.Told(0, None, "say", 0, 0, "hello")], {0: "warden"}).draw)


def menus(reader):
    app, walk, _ = parts = camp(reader)
    party, content = walk.party, walk.content
    page = reader.driver.show(PartyPage(*parts))
    reader.driver.choose(page.menu, "rows")
    reader.driver.choose(reader.driver.top.menu, 0)
    reader.look(page.draw)
    reader.look_at_rows(reader.driver.top.menu)

    hero = party.heroes[0]
    content.gear["charm"] = Gear(slot="accessory", skills=("mend",), forbids=(MoveFilter(kind="heal"),))
    content.gear["ring"], hero.accessory = Gear(slot="accessory"), "charm"
    reader.look(UpgradePage(*indoors(parts), "charm").draw_body)
    content.gear["charm"] = replace(content.gear["charm"], skills=())
    reader.look(UpgradePage(*indoors(parts), "ring").draw_body)
    content.skills["mend"] = replace(content.skills["mend"], target="self", mana=0)
    for caster in party.heroes[:2]:
        pick = PickScreen(app, "", target_rows(app.words, party, content.skills["mend"], "mend", caster), print)
        reader.look_at_rows(pick.menu, pick.draw)


STOPS = (sheet, field, menus)
