"""Chips, the timeline and the words for a preview. They are drawn from plain data, so any future can be written out."""

from dataclasses import replace
from unittest.mock import patch

from game.rules.protocol import events as ev
from game.rules.protocol.commands import Flee, PerformSkill
from game.rules.spec.conditions import Condition, MoveFilter
from game.rules.spec.operations import Operation
from game.rules.state.active_traits import ActiveEffect
from game.screens.battle import menu_entries
from game.screens.battle.foresight_text import ForesightText
from game.screens.battle.info_card import InfoCard, Line
from game.stage.future import ComingBlow, OrderPreview
from tests.text.tour.battle import bearing, begin, changed, look_at_card, open_menu, with_traits
from tests.text.tour.stage import Script

LIFE = 188
FORBID = MoveFilter(command="skill")


def show_card(reader, lines):
    reader.look(InfoCard(reader.app).draw, lines, [], [])
    for line in lines:
        reader.expect(line.text)


def futures(reader):
    script = Script(reader)
    event_index, hero, soon = script.event_index, script.hero, script.tick + 100
    other = next(slot for slot in event_index.party if slot != hero)
    boss = script.widest([slot for slot in event_index.enemies if event_index.roster[slot].boss])
    crowd = [slot for slot in event_index.enemies if not event_index.roster[slot].boss][:3]
    text = ForesightText(reader.app.words, event_index)

    def foresee(slot, move, *changes, due=soon, **intent):
        targets = tuple(change.fighter for change in changes)
        script.events.append(ev.Intended(script.tick, slot, move, targets, **intent))
        script.events.append(ev.Foreseen(script.tick, slot, move, targets, changes, due))

    def fate(slot, life, turns=(), averted=False):
        script.events.append(ev.ForeseenLife(script.tick, slot, life, None if life else soon, turns, averted))

    def look(blow=None, successors=(), order=None, **future):
        preview = None
        if blow:
            now = event_index.future(script.tick)
            after = replace(now, blows={**now.blows, blow.fighter: blow}, **future)
            preview = OrderPreview(
                order or ComingBlow(hero, "guard", (hero,)), after, successors=dict(successors), poise={boss: (LIFE, 0)}
            )
            show_card(reader, text.new_phase(replace(preview, new_phase=(boss,))) + text.poise(preview))
        later = script.tick + 12
        reader.look(script.stage.draw, later, hero, (), script.stage.outlooks.at(later, preview))
        outlook = script.stage.outlooks.at(script.tick, preview)
        show_card(reader, text.changes(outlook))
        show_card(reader, text.next_turns(script.content.skills["spur"], outlook, 0))
        show_card(reader, text.blow(outlook.blows[boss]))

    script.events.append(ev.Intended(script.tick, boss, "bank", ()))
    fate(hero, LIFE, (soon + 10, soon + 20))
    look()
    foresee(boss, "attack", ev.ForeseenChange(hero, 0, missed=True))
    look()
    foresee(boss, "throat_lunge", ev.ForeseenChange(hero, -LIFE), windup=60)
    too_soon = OrderPreview(ComingBlow(hero, "bash", (boss,)), event_index.future(script.tick))
    bash = script.content.skills["bash"]
    show_card(reader, text.idle_cancel(bash, script.stage.outlooks.at(script.tick, too_soon), ()))
    with patch.dict(script.content.skills, bash=replace(bash, do=(Operation(do="steal"),))):
        foresee(boss, "bash", ev.ForeseenChange(hero, -8))
        look()
    for row in ("front", "back"):
        foresee(boss, "throat_lunge", ev.ForeseenChange(hero, -LIFE), row=row, windup=60, steadfast=row == "back")
        look()
    blow = event_index.future(script.tick).blows[boss]
    for due in (soon - 5, soon + 5, soon + 50):
        look(replace(blow, due=due))
    look(replace(blow, stopped="cancel", due=None))
    look(replace(blow, stopped="death", due=None))
    look(replace(blow, stopped="death", due=None), falls={boss: soon})
    missing = replace(blow, changes=(ev.ForeseenChange(hero, 0, missed=True),))
    look(missing)
    look(missing, order=ComingBlow(hero, "attack", (boss,), (ev.ForeseenChange(boss, -1, marks=("wounded",)),)))
    look(replace(blow, changes=(ev.ForeseenChange(other, -LIFE),)))
    look(replace(blow, targets=(), changes=(), stopped="fizzle", due=None))
    look(replace(blow, move="attack", due=soon + 50), {boss: ev.Intended(0, boss, "attack", (hero,))})
    look(blow, turns={hero: ()})
    look(blow, turns={hero: (soon - 10, soon + 20)})
    look(blow, turns={hero: (soon + 5,)})
    fate(hero, LIFE, (soon - 10,))
    look(blow, turns={hero: (soon + 10,)})
    look(blow, turns={hero: (soon - 20,)})
    fate(hero, LIFE, (soon + 10, soon + 20))
    foresee(boss, "throat_lunge", ev.ForeseenChange(hero, -LIFE), ev.ForeseenChange(other, -LIFE))
    look(blow)
    lethal = ev.ForeseenChange(hero, -LIFE * 2, falls=True, overkill=LIFE)
    look(replace(blow, changes=(lethal,)), life={hero: 0}, falls={hero: soon})

    foresee(boss, "throat_lunge", lethal)
    fate(hero, 0)
    look()
    look(replace(blow, changes=(lethal,)))
    look(blow, life={hero: LIFE}, falls={})
    fate(other, 0)
    for slot in crowd:
        foresee(slot, "attack", ev.ForeseenChange(hero, -8), due=soon + 1)
    look()
    now = event_index.future(script.tick)
    stopped = {slot: replace(each, stopped="death") for slot, each in now.blows.items()}
    preview = OrderPreview(blow, replace(now, blows=stopped))
    show_card(reader, text.changes(script.stage.outlooks.at(script.tick, preview)))
    fate(hero, LIFE, averted=True)
    look()


def warnings(reader):
    """Falls by a later blow, by poison and by what is landing, on a timeline with no room for it all."""
    script = Script(reader)
    event_index, soon = script.event_index, script.tick + 100
    hero, other = script.hero, next(slot for slot in event_index.party if slot != script.hero)
    turns = tuple(range(soon + 5, soon + 200, 10))
    poison = (ev.ForeseenUpkeep(turns[1], "poison", -LIFE),)
    script.events.append(ev.ForeseenLife(script.tick, hero, 0, turns[1], turns, upkeep=poison))
    script.events.append(ev.ForeseenLife(script.tick, other, LIFE, None, turns, upkeep=poison))
    for slot, due in zip(event_index.enemies, (soon, soon + 300, soon + 310), strict=False):
        script.events.append(ev.Intended(script.tick, slot, "attack", (hero,)))
        script.events.append(ev.Foreseen(script.tick, slot, "attack", (hero,), (ev.ForeseenChange(hero, -LIFE),), due))
        script.look_at_stage()
    action = script.commit(script.foe, "attack", (hero, other))
    for slot, left in ((hero, 1), (other, 1), (hero, 0)):
        script.foretell(action, slot, life=-1, left=left)
        script.look_at_stage()


def own_results(reader):
    script = Script(reader)
    text, attack = ForesightText(reader.app.words, script.event_index), script.content.commands["attack"]
    hero, foe = script.hero, script.foe
    blow = ComingBlow(hero, "attack", (foe,))
    show_card(reader, text.own_result(attack, replace(blow, stopped="stun")))
    hit = ev.ForeseenChange(foe, -LIFE, marks=("critical", "guarded", "back_row", "redirected"))
    for life, marks in ((LIFE, ()), (-LIFE, ()), (-LIFE, ("counter",))):
        changes = hit, ev.ForeseenChange(hero, life, marks=marks)
        show_card(reader, text.own_result(attack, replace(blow, changes=changes), named=True))
    for row, loot in (("front", "potion"), ("back", "")):
        script.land(script.foretell(script.commit(hero, "attack", (foe,)), foe, "row"), row, row=row)
        script.look_at_stage()
        script.land(script.foretell(script.commit(hero, "attack", (foe,)), foe, "steal"), loot)
        script.look_at_stage()


def refusals(reader):
    screen = begin(reader)
    battle, words = screen.attempt.battle, reader.app.words
    user, foe, skills = battle.state.roster.party[0], battle.state.roster.enemies[0], battle.ruleset.skills
    name = next(name for name in user.skills if skills[name].target == "foe" and not skills[name].partners)
    usual, never = skills[name], Condition(life_below=1)

    def refuse(target=None, **changes):
        skills[name] = replace(usual, **changes)
        show_card(reader, [Line(menu_entries.reason(words, battle, PerformSkill(user.number, target, skill=name)))])

    refuse(when=never)
    refuse(whose=never)
    refuse(foe.number, whose=never)
    with with_traits(foe, untargetable=True):
        refuse(foe.number)
    with with_traits(user, forbids=(FORBID,)):
        refuse()
    gag = battle.ruleset.effects["poison"] = replace(battle.ruleset.effects["poison"], forbids=(FORBID,))
    with bearing(user, {"poison": ActiveEffect(gag, 0, 3, 1)}), with_traits(user, forbids=(FORBID,)):
        refuse()

    for chance in (0, 100):
        tuning = replace(user.tuning, flee_least=chance, flee_most=chance)
        with changed(user, tuning=tuning):
            menu = open_menu(reader, screen, user)
            menu.menu.select(Flee.TYPE)
            look_at_card(reader, menu)


STOPS = (futures, warnings, own_results, refusals)
