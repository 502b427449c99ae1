"""Tiny battles with scripted dice, so that a rules test reads like a line of the rule book.

Fighters made here always hit, never land a critical and roll no extra damage, unless a test says otherwise.
"""

from dataclasses import replace

from game.rules.battle import Battle
from game.rules.protocol import events as ev
from game.rules.protocol.commands import PerformAttack, PerformSkill, UseItem
from game.rules.report.recorder import EventRecorder
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.formulas import Formula
from game.rules.spec.moves import Gear, Skill
from game.rules.spec.operations import EffectApplication, Operation
from game.rules.spec.sequences import Sequence, StepSpec
from game.rules.spec.setup import Participant, Setup
from game.rules.spec.tactics import Rule, Tactics
from tests.support.built_in import content

YES, NO = 0, 99  # Rolls that pass and fail any chance that throws a die.
GAUGE_TICKS = 1000  # So long that no turn comes unless a test waits for one.

ATTACK_FIRST = Rule(command="attack", target="first")

LEAP = Sequence(
    steps=(
        StepSpec(do="jump", ticks=18),
        StepSpec(do="wait", ticks=8),
        StepSpec(do="strike", ticks=14),
        StepSpec(do="return", ticks=16),
    )
)
SHOT = Sequence(steps=(StepSpec(do="wait", ticks=10), StepSpec(do="throw", ticks=20), StepSpec(do="strike", ticks=10)))
GEAR = {
    "stick": Gear(slot="weapon", spread=1),
    "mace": Gear(slot="weapon", spread=6),
    "blade": Gear(slot="weapon", spread=1, bladed=True),
    "sting": Gear(slot="weapon", spread=1, effects=(EffectApplication(effect="poison", power=2),)),
    "targe": Gear(slot="shield", barrier=4),
    "mail": Gear(slot="armour", stats={"defence": 3}),
}


class Script:
    """Dice that give the rolls written down for them, and fail on any other. A one-sided die needs no script."""

    def __init__(self):
        self.rolls = []

    def roll(self, sides, key):
        if sides == 1:
            return 0
        assert self.rolls, f"an unscripted die of {sides} sides was thrown"
        assert self.rolls[0] < sides
        return self.rolls.pop(0)


def fighter(id, life=20, now=None, mana_now=None, bearing=(), **kind):
    kind = {"sprite": "rat", "strength": 5, "accuracy": 100, "weapon": "stick", "mana": 10, "points": 3} | kind
    return Participant(id, FighterSpec(life=life, **kind), life=now, mana=mana_now, effects=tuple(bearing))


def hero(id="hero", **more):
    return fighter(id, **more)


def rat(**more):
    return fighter("rat", **more)


def skill(kind="weapon", target="foe", **more):
    return Skill(kind=kind, target=target, **{"steps": "leap" if kind == "weapon" else "shot"} | more)


def dose(effect, power=0, turns=None, **more):
    return EffectApplication(effect=effect, power=power, turns=turns, **more)


def op(do, amount=None, **more):
    return Operation(do=do, amount=None if amount is None else Formula.parse(amount), **more)


def against(party, enemies, rules, skills=None, **more):
    """A fight with real dice and foresight, whose enemies follow these rules of tactics."""
    tables = {"tactics": {"brute": Tactics(rules=tuple(rules))}} | more.pop("tables", {})
    return Fight(party, enemies, skills, keyed=True, tables=tables, enemies_take_orders=False, **more)


def giving(*doses):
    """A skill that only applies effects to one foe."""
    return skill("debuff", effects=doses)


class Fight:
    """Everybody knows every skill given, starts with all their points, and takes orders from the test.

    `keyed` gives real dice and foresight in place of a script. `tables` adds entries to the ruleset's other tables.
    """

    def __init__(
        self, party, enemies, skills=None, effects=None, items=None, points=True, keyed=False, tables=None, **setup
    ):
        skills, base = skills or {}, content()
        rate = base.numbers.gauge_rate + 10 * base.numbers.gauge_rate_per_agility
        slow = {"gauge_size": rate * GAUGE_TICKS, "opening_least": 0, "opening_most": 0}
        self.ruleset = replace(
            base,
            numbers=replace(base.numbers, **slow),
            items=base.items | (items or {}),
            skills=skills,
            tactics=dict(base.tactics),
            effects=base.effects | (effects or {}),
            gear=base.gear | GEAR,
            sequences=base.sequences | {"attack": LEAP, "leap": LEAP, "shot": SHOT},
        )
        for table, entries in (tables or {}).items():
            self.ruleset = replace(self.ruleset, **{table: getattr(self.ruleset, table) | entries})
        setup = {"seed": 0, "enemies_take_orders": True} | setup
        party, enemies = (
            tuple(replace(one, spec=replace(one.spec, skills=tuple(skills))) for one in side)
            for side in (party, enemies)
        )
        self.dice, recorder = Script(), EventRecorder(foresight=keyed)
        self.events = recorder.events
        self.battle = Battle(
            self.ruleset, Setup(party=party, enemies=enemies, **setup), recorder, None if keyed else self.dice
        )
        self.settle()
        self.opened = self.battle.tick
        for one in self.battle.fighters:
            one.points = one.spec.points if one.life and points and not one.automatic else one.points * one.automatic

    def __getitem__(self, slot):
        return self.battle.fighters[slot]

    def order(self, command, rolls=()):
        """Give an order that must be taken, and that must use exactly these rolls."""
        self.dice.rolls = list(rolls)
        assert self.battle.submit(command) is None
        assert not self.dice.rolls, "a scripted roll was left over"

    def attack(self, by, on, rolls=()):
        self.order(PerformAttack(by, on), rolls)

    def use(self, name, by, on=None, rolls=()):
        self.order(
            PerformSkill(by, on, skill=name) if name in self.ruleset.skills else UseItem(by, on, item=name), rolls
        )

    def refusal(self, command):
        return self.battle.refusal(command)

    def wait(self, ticks):
        for _ in range(ticks):
            self.battle.advance()

    def wait_until(self, clock):
        while self.battle.clock < clock and not self.battle.ended:
            self.battle.advance()

    def play_to_blow(self, fighter):
        """Play until a fighter who follows tactics has committed their next command."""
        commits = self[fighter].commits
        while self[fighter].commits == commits:
            assert self.battle.tick < 20 * GAUGE_TICKS and not self.battle.outcome
            self.battle.advance()

    def settle(self):
        """Play until the queue has drained."""
        while self.battle.runner.queue:
            self.battle.advance()

    def turn(self, slot):
        """Play to a fighter's next turn, and let what it does land."""
        self.settle()
        self.wait_until(self[slot].gauge.due)
        self.settle()

    def landed_life(self, slot):
        return self.battle.landed_life(slot)

    def all(self, kind, /, **fields):
        return [
            event
            for event in self.events
            if isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items())
        ]

    def told(self, key=None):
        return [event.key for event in self.all(ev.Told) if key in (None, event.key)]

    def last_order(self):
        return [event for event in self.all(ev.Committed) if event.command][-1]
