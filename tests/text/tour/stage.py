"""The stage and the overlay. They draw from events alone, so a script of events shows all that they can say."""

from dataclasses import replace
from itertools import permutations
from typing import get_args

from game.packs.event_text import crawl_line
from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.report.recorder import EventRecorder
from game.rules.spec.step_kinds import STEP_KINDS
from game.screens.overlay.overlay import FIGHTERS, FUTURE, LEDGER, QUEUE, WHY, Overlay
from game.screens.overlay.transcript import Transcript
from game.screens.widgets.crawl_history import HistoryScreen
from game.shell.text import Font
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.hud.crawl import LINE_TICKS, Crawl
from game.stage.stage import Stage
from tests.support import built_in
from tests.text.tour.battle import everybody

LATE = 10_000  # Ticks of five figures take the most room.
AMOUNT = 888


class Script:
    """A battle between everybody, in which nothing happens but what is written into it."""

    def __init__(self, reader, **changes):
        self.reader, self.content, recorder = reader, built_in.content(), EventRecorder()
        self.fighters = Battle(self.content, everybody(self.content, **changes), recorder).fighters
        self.events, self.tick = recorder.events, LATE
        self.event_index = EventIndex(self.events)
        self.stage = Stage(reader.app.art, reader.app.words, self.content, self.event_index, Comfort())
        self.overlay = Overlay(reader.app.art, reader.app.words, self.stage)
        self.hero, self.foe = (self.widest(side) for side in (self.event_index.party, self.event_index.enemies))

    def widest(self, slots):
        app = self.reader.app
        return max(slots, key=lambda slot: app.art.text.measure(self.event_index.label(slot, app.words)))

    def met_by(self, user, slots):
        """Those of them who are ever in one battle with this fighter. A hero of the Stair can meet them all."""
        heroes, own = self.content.campaign.heroes, self.fighters[user].id
        casts = ({*heroes, *encounter.enemies} for encounter in self.content.encounters.values())
        met = {own}.union(*(cast for cast in casts if own in cast))
        return [slot for slot in slots if self.fighters[slot].id in met] or slots

    def count(self, kind):
        return sum(isinstance(event, kind) for event in self.events)

    def commit(self, user, move, targets, steps=(("strike", 20, None),), starts=1, **fields):
        self.tick += 200
        start, planned = self.tick + starts, []
        for step, ticks, inserted in steps:
            planned.append(ev.ScheduledStep(step, start, ticks, (user,), targets, inserted=inserted))
            start += ticks
        usual = {"command": "skill", "steps": tuple(planned), "ends": start, "delay": None, "rule": None, "notes": ()}
        number = self.count(ev.Committed)
        action = ev.Committed(self.tick, number, user, move=move, targets=targets, **usual | fields)
        self.events.append(action)
        self.overlay.selection.pick(number, self.tick)
        return action

    def foretell(self, action, target, kind="hit", life=0, left=AMOUNT):
        lands, entry = action.steps[0].start + 10, self.count(ev.Foretold)
        self.events.append(
            ev.Foretold(action.tick, entry, action.action, target, life, left, kind, action.fighter, action.move, lands)
        )
        return self.events[-1]

    def land(self, entry, thing="", amount=0, marks=(), **status):
        self.tick = entry.lands
        same = (entry.entry, entry.action, entry.fighter, entry.life, entry.left, entry.kind, entry.source)
        status = replace(self.event_index.roster[entry.fighter].status, **status)
        self.events.append(ev.Landed(entry.lands, *same, thing, amount, marks, status))

    def wind_up(self, user, move, targets, ticks=120, steadfast=False):
        self.tick += 200
        self.events.append(ev.WindupBegan(self.tick, user, (user,), move, targets, ticks, steadfast))

    def stop(self, user, why=None):
        self.events.append(ev.WindupEnded(self.tick, user, why, self.tick + 30 * bool(why)))

    def look(self, *pages, later=0, ticks=2):
        for page in pages:
            self.overlay.page = page
            self.reader.look(self.overlay.draw, self.tick + later, (0.0123, ticks))

    def look_at_stage(self, later=8):
        self.reader.look(self.stage.draw, self.tick + later)


def duel(reader):
    """A script with only the foe whose name is widest. Everybody together is a crowd, whose chart is another."""
    crowd = Script(reader)
    setup = everybody(crowd.content)
    return Script(reader, enemies=(setup.enemies[crowd.foe - len(setup.party)],))


def moves(reader):
    """Every skill by somebody who knows it, wound up and then committed; and every item, command and effect."""
    script = Script(reader)
    content, event_index = script.content, script.event_index
    repertoires = content.repertoires()
    for name, skill in content.skills.items():
        user = next((each.number for each in script.fighters if name in repertoires[each.id]), script.foe)
        allies, foes = (event_index.party, event_index.enemies)[:: 1 if user in event_index.party else -1]
        side = foes if skill.target in ("foe", "foes") else [user] if skill.target == "self" else allies
        targets = (script.widest(script.met_by(user, side)),) if skill.aimed else tuple(side)
        if skill.windup:
            script.wind_up(user, name, targets, steadfast=skill.steadfast)
            script.look_at_stage()
            script.look(QUEUE, FIGHTERS)
            script.stop(user)
        entry = script.foretell(script.commit(user, name, targets), targets[0], life=-AMOUNT * skill.hurts)
        script.look(QUEUE, LEDGER, WHY)
        script.land(entry)
    for name in (*content.items, *content.commands):
        script.land(script.foretell(script.commit(script.hero, name, (script.hero,)), script.hero, life=AMOUNT))
        script.look(QUEUE, LEDGER, WHY, later=-5)
    for name in content.effects:
        action = script.commit(script.foe, "turn", (script.foe,), command=None)
        script.land(script.foretell(replace(action, move=name), script.foe, life=-88))
        script.look(QUEUE, LEDGER, WHY, later=-5)


def entries(reader):
    """Each kind of entry and each mark: pending, landing, and landed."""
    script = Script(reader)
    content, hero, foe = script.content, script.hero, script.foe
    for kind in get_args(ev.EntryKind):
        entry = script.foretell(script.commit(hero, "attack", (foe,)), foe, kind)
        script.look(QUEUE, LEDGER)
        script.land(entry, "back" if kind == "row" else "poison", amount=AMOUNT)
        script.look(WHY)
        script.look_at_stage()
    script.land(script.foretell(script.commit(hero, "attack", (foe,)), foe, "steal"))
    script.look(WHY)
    script.land(script.foretell(script.commit(hero, "attack", (hero,)), hero, "cured"), "poison")
    script.look_at_stage()
    for mark in get_args(ev.Mark):
        script.land(script.foretell(script.commit(hero, "attack", (foe,)), foe, life=-88), "fire", marks=(mark,))
        script.look(WHY)
        script.look_at_stage()
    for status in ({"broken": True, "wounded": True}, {"guarding": True, "barrier": 88}, {"hidden": True}):
        script.land(script.foretell(script.commit(foe, "attack", (hero,)), hero), **status)
        script.events.append(ev.Gauged(script.tick, hero, 0, 1, True, "broken" in status, {"bash": 2}))
        script.look(FIGHTERS, QUEUE, later=60)
    for name in content.effects:
        script.land(
            script.foretell(script.commit(foe, "attack", (hero,)), hero), effects=(ev.EffectView(name, 3, 2, 1),)
        )
        script.look(FIGHTERS)
    action = script.commit(foe, "attack", (hero,))
    crowd = [script.foretell(action, hero, life=-1, left=0) for _ in range(40)]
    script.look(QUEUE, LEDGER, FIGHTERS)
    script.look_at_stage(later=1)
    for entry in crowd:
        script.land(entry)
    script.events.append(ev.Held(script.tick, True))
    script.look(QUEUE, LEDGER, later=150, ticks=1)
    script.look_at_stage(later=150)
    script.events.append(ev.Held(script.tick + 200, True, "queue"))
    script.look(QUEUE, later=200)


def queue(reader):
    """Steps, waits and stopped wind-ups."""
    script = duel(reader)
    hero, foe = script.hero, script.foe
    script.tick = 1
    script.overlay.selection.pick(0, 1)
    script.look(WHY)
    script.tick = LATE
    for step in STEP_KINDS:
        script.commit(foe, "attack", (hero,), [(step, 60, None)])
        script.look(QUEUE, WHY, later=45)
    for inserted, ticks in (*((each, 60) for each in get_args(ev.Insertion)), ("queue", 1)):
        script.commit(hero, "attack", (foe,), [("wait", ticks, inserted), ("strike", 9, None)], rule="wolf.rules[2]")
        script.look(QUEUE, WHY, later=1)
    for reason, starts in (("busy", 140), ("blow", 140), ("away", 140), ("busy", 45), ("busy", 2)):
        script.commit(hero, "attack", (foe,), starts=starts, delay=ev.Delay(reason, foe, 1))
        script.look(QUEUE, WHY)
    for why in get_args(ev.Stoppage):
        script.wind_up(foe, "throat_lunge", (hero,))
        script.commit(hero, "attack", (foe,))
        script.stop(foe, why)
        script.look(QUEUE, WHY)
    for ticks, steadfast in ((1, False), (120, False), (120, True)):
        script.wind_up(foe, "throat_lunge", (foe,), ticks, steadfast)
        script.stop(foe)
        script.commit(foe, "throat_lunge", (hero,))
        script.look(QUEUE, WHY)
    action = script.commit(foe, "attack", (hero,))
    for _ in range(20):
        script.foretell(action, hero, life=-AMOUNT)
    script.events.append(ev.Intended(script.tick, foe, "attack", (hero,)))
    script.events.append(ev.Foreseen(script.tick, foe, "attack", (hero,), (), script.tick + AMOUNT))
    script.look(QUEUE, ticks=1)
    keys = [key.removeprefix("working.") for key in built_in.words().lines if key.startswith("working.")]
    for first in range(0, len(keys), 8):
        notes = tuple(ev.Trace(key, foe, (88, 100, 188), "regeneration") for key in keys[first : first + 8])
        script.commit(hero, "attack", (foe,), notes=notes)
        script.look(WHY)


def future(reader):
    """Intents, all that can become of them, and what changes that."""
    script = Script(reader)
    hero, foe, events = script.hero, script.foe, script.events
    other = next(slot for slot in script.event_index.enemies if slot != foe)
    events += [ev.IntentEnded(script.tick, slot, "over", script.tick) for slot in script.event_index.enemies]
    script.look(FUTURE)
    transcript = Transcript(events, reader.app.words)
    blow = ev.ForeseenChange(hero, -AMOUNT, falls=True, marks=("critical",), effects=("poison",))
    first = ev.Foreseen(0, foe, "throat_lunge", (hero,), (blow,), 2 * LATE)
    for row, by, changes in (
        (None, hero, {"changes": (replace(blow, life=-88, falls=False),), "due": 2 * LATE + 60}),
        ("front", other, {"move": "attack", "changes": ()}),
        ("back", None, {"due": None}),
        (None, hero, {"due": None, "stopped": "stun"}),
    ):
        notes = (ev.Trace("trigger", foe, (), "poison", "hit_taken"), ev.Trace("formula", foe, (88,), "", "user.life"))
        tick, known = script.commit(hero, "attack", (foe,), notes=notes).tick, len(events)
        events.append(ev.Intended(tick, other, "bank", ()))
        events.append(ev.Intended(tick, foe, "throat_lunge", (hero,), row, rule="wolf #2"))
        events.append(replace(first, tick=tick))
        events.append(replace(first, tick=tick, changed_by=by, changed_with="attack", **changes))
        events.append(ev.Gauged(tick, hero, 0, 9999, False, 0, {}, due=tick + 150))
        script.look(FUTURE, WHY)
        script.look(QUEUE, FIGHTERS, later=100)
        for event in events[known:]:  # These lines are printed, and have no box to fit.
            for line in transcript.lines(event):
                reader.look(lambda canvas, line=line: reader.app.art.text.draw(canvas, line, (2, 2), font=Font.SMALL))
        events.append(ev.IntentEnded(script.commit(hero, "attack", (foe,)).tick, foe, "stun", script.tick))
        script.look(WHY)
    events.append(ev.Intended(script.tick, foe, "attack", (hero,)))
    script.commit(foe, "attack", (hero,))
    script.look(WHY)


def headlines(reader):
    for opening, outcome in (("first_strike", "victory"), ("ambush", "defeat")):
        script = Script(reader, opening=opening)
        reader.look(script.stage.draw, 30)
        for foe in script.event_index.enemies[1:]:
            script.land(script.foretell(script.commit(script.hero, "attack", (foe,)), foe, life=-1, left=0))
        script.events.append(ev.Ended(script.tick, outcome))
        script.look_at_stage(later=90)


def crawl(reader):
    """Each line with the names that make it longest: alone, tallied, and in the history."""
    script, words, text = Script(reader), reader.app.words, reader.app.art.text
    content, event_index = script.content, script.event_index
    ids = {each.number: each.id for each in script.fighters}
    slots = list({name: slot for slot, name in ids.items()}.values())
    lines = []
    for key in {key.removesuffix(".one").removesuffix(".other") for key in words.lines if "crawl." in key}:
        *owner, _, key = key.split(".")
        if key == "say":  # It is wrapped, and has a stop of its own.
            continue
        about_effects = key in ("effect", "harm", "immune", "cured")
        things = owner[1:] or (content.effects if about_effects else content.items if key == "item" else content.skills)
        if not owner:  # If every thing has a line of its own, the usual one is still there for a pack's.
            versions = (f"names.{{}}.crawl.{key}", f"crawl_by.{{}}.{key}")
            things = [thing for thing in things if not any(words.has(each.format(thing)) for each in versions)]
            things = things or ["moth_dust"]
        told = ev.Told(0, None, key, script.hero, script.foe, next(iter(things)), AMOUNT)
        for field, values in (("thing", things), ("actor", slots), ("target", slots)):
            tried = (replace(told, **{field: value}) for value in values)
            told = max(tried, key=lambda each: text.measure(crawl_line(words, each, ids)))
        lines += [told, replace(told, amount=1)]
    lines += [ev.Told(0, None, "heal", script.foe, script.foe, "", amount) for amount in (1, 888)]
    lines += [ev.Told(0, None, verb.line, script.hero, script.foe, "", 888) for verb in content.numbers.verbs]
    for _, kind, key in (key.split(".") for key in words.lines if key.startswith("crawl_by.")):
        thing = "regeneration" if kind == "thing" else ""
        plain = [slot for slot in slots if not words.has(f"names.{ids[slot]}.crawl.{key}")]
        pairs = zip(plain, plain, strict=True) if kind == "self" else permutations(plain, 2)
        tried = (ev.Told(0, None, key, actor, target, thing, 888, kind) for actor, target in pairs)
        lines.append(max(tried, key=lambda each: text.measure(crawl_line(words, each, ids))))
    for key in ("hits", "miss", "effect", "harm", "wounded", "falls"):
        thing = max(content.effects, key=lambda name: text.measure(words.name(name)))
        for actor, target in ((script.hero, script.foe), (script.foe, script.hero)):
            lines.append(ev.Told(0, None, key, actor, target, thing, 88))

    floating = Crawl(reader.app.art, words, {verb.line for verb in content.numbers.verbs}, event_index)
    for index, told in enumerate(lines):
        tick = index * 2 * LINE_TICKS
        floating.read(replace(told, tick=tick))
        reader.look(floating.draw, floating.lines(tick + 20))
        for _ in range(11):
            floating.read(replace(told, tick=tick + 21))
        reader.look(floating.draw, floating.lines(tick + 45))
    history = HistoryScreen(reader.app, [replace(told, tick=LATE * 4) for told in lines], ids)
    for row in history.menu.rows[::10]:
        history.menu.select(row.value)
        reader.look(history.draw)


STOPS = (moves, entries, queue, future, headlines, crawl)
