"""Packs of random triggers, traits and formulas, written out as the TOML that a designer could have typed."""

import json
from random import Random
from typing import get_args

from game.rules.spec.conditions import Pick
from game.rules.spec.formulas import FIGHTER_VALUES, PLAIN_VALUES
from game.rules.spec.operations import OPERATION_KINDS, Whom
from game.rules.spec.triggers import CHANGEABLE, OCCASIONS, WITH_A_HIT, WITH_A_MOVE, How

EFFECTS, SKILLS, FIGHTERS, TACTICS, ENCOUNTERS = (
    [f"{table}{number}" for number in range(count)]
    for table, count in (("effect", 6), ("skill", 8), ("fighter", 8), ("tactics", 4), ("encounter", 10))
)
COUNTERS, ITEMS, ELEMENTS, TAGS = ["heat", "luck"], ["item0", "item1"], ["physical", "fire"], ["red", "blue"]
SLOTS = ["weapon", "armour", "accessory"]
ROWS, BOTH = ["front", "back"], [True, False]
CHARGED = {"slot": "shield", "triggers": [{"on": "turn", "do": [{"do": "count", "counter": "heat", "amount": 2}]}]}
NAMED = ["count.heat", "layers.effect0", "power.effect1", "turns.effect2", "has.red", "allies.blue", "foes.effect3"]
GROUPS = ["harmful", "helpful", "all", "red"]
NAMES = [
    *PLAIN_VALUES,
    *(f"{who}.{value}" for who in ("user", "target") for value in (*FIGHTER_VALUES, *NAMED)),
]
# Those that end a battle are kept rare, or few battles would get going.
OPERATIONS = [name for name in OPERATION_KINDS for _ in range(1 if name in ("end", "flee") else 4)]
OPERATIONS += ["damage", "apply", "use", "revive"] * 6


def toml_of(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml_of(each)}" for key, each in value.items()) + " }"
    return "[" + ", ".join(map(toml_of, value)) + "]" if isinstance(value, list) else json.dumps(value)


class RandomPack(Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.asks_about_intents = seed % 4 == 0  # The promise is weaker for such content, so most packs do not.

    def toml(self):
        tables = {
            "counters": {name: {"most": self.choice([3, 100]), "icon": "rage"} for name in COUNTERS},
            "effects": {name: self.effect() for name in EFFECTS},
            "skills": {name: self.skill() for name in SKILLS},
            "items": {name: self.move() for name in ITEMS},
            "gear": {f"random_{slot}": {"slot": slot} | self.traits() for slot in SLOTS} | {"charged": CHARGED},
            "tactics": {name: {"rules": [*self.several(self.rule, 4), {"command": "attack"}]} for name in TACTICS},
            "fighters": {name: self.fighter() for name in FIGHTERS},
            "parties": {name: self.party() for name in ENCOUNTERS},
            "encounters": {name: self.encounter(name) for name in ENCOUNTERS},
        }
        lines = (f"{table}.{name} = {toml_of(entry)}" for table in tables for name, entry in tables[table].items())
        return "\n".join(lines)

    def some(self, share, **options):
        """Each key with this probability, and a value from its list or its function."""
        chosen = {key: values for key, values in options.items() if self.random() < share}
        return {key: values() if callable(values) else self.choice(values) for key, values in chosen.items()}

    def several(self, make, most):
        return [make() for _ in range(self.randint(1, most))]

    def formula(self, depth=2):
        if depth == 0 or self.random() < 0.3:
            return self.choice([self.choice(NAMES), str(self.choice([0, 1, 2, 7, 30, -5, 99_999]))])
        shape = self.choice(
            [f"({{}} {sign} {{}})" for sign in ("+", "-", "*", "/", "%", "<", "==", "and", "or")]
            + ["min({}, {})", "max({}, {})", "(not {})", "({} if {} else {})"]
        )
        return shape.format(*(self.formula(depth - 1) for _ in range(3)))

    def amount(self):
        return self.formula() if self.random() < 0.5 else self.choice([-3, 0, 1, 2, 9, 25, 120])

    def condition(self):
        flags = dict.fromkeys(("alone", "guarding", "broken", "winding_up"), BOTH)
        tests = {"life_below": [50, 90], "life_above": [30], "mana_below": [5], "points": [1, 2], "foes": [2]}
        tests |= {"has": EFFECTS, "lacks": EFFECTS, "tag": TAGS, "not_tag": TAGS, "row": ROWS}
        if self.asks_about_intents:
            tests |= {"intends": SKILLS, "targeted": BOTH}
        return self.some(0.07, side=["party", "enemy"], holds=self.formula, **tests, **flags)

    def move_filter(self):
        flags = dict.fromkeys(("hurts", "melee", "aimed", "hostile", "uses_mana"), BOTH)
        return self.some(0.15, command=["attack", "skill"], kind=["weapon", "spell"], tag=TAGS, **flags)

    def aim(self):
        narrowing = self.some(0.15, whose=self.condition, pick=get_args(Pick), chance=[30, 70])
        return self.some(0.5, whom=get_args(Whom)) | narrowing

    def operation(self, redirects=False):
        name = "redirect" if redirects and self.random() < 0.5 else self.choice(OPERATIONS)
        if name == "redirect" and not redirects:
            name = "damage"
        values = {
            "effect": EFFECTS,
            "skill": SKILLS,
            "item": ITEMS,
            "fighter": FIGHTERS,
            "tactics": TACTICS,
            "counter": COUNTERS,
            "amount": self.amount,
            "per_power": [1],
            "per_layer": [2],
            "damage_type": ELEMENTS,
            "row": ROWS,
            "turns": [1, 2],
            "layers": [2],
            "sprite": ["wolf"],
            "line": ["hello"],
            "outcome": ["victory", "defeat", "fled"],
            "steps": ["cover"],
            "steps_after": ["uncover"],
        }
        kind = OPERATION_KINDS[name]
        operation = {"do": name} | self.aim() | self.some(1, **{key: values[key] for key in kind.needs})
        if name == "redirect":
            return operation | (self.some(1, steps=["cover"], steps_after=["uncover"]) if self.choice(BOTH) else {})
        operation |= self.some(0.15, option=[1, 2])
        if "group" in kind.takes:
            most = self.some(0.3, most=[1]) if name == "cure" else {}
            return operation | self.choice([self.some(1, effect=EFFECTS), self.some(1, group=GROUPS) | most])
        operation |= self.some(0.25, **{key: values[key] for key in kind.takes if key in values})
        if "amount" in kind.takes and name != "summon":
            operation |= self.some(0.8, amount=self.amount)
        return operation

    def operations(self):
        return self.several(self.operation, 2)

    def trigger(self):
        on = self.choice(list(OCCASIONS))
        trigger = {"on": on, "do": self.several(lambda: self.operation(on == "targeted"), 3)} | self.aim()
        trigger |= self.some(0.25, of=["ally", "foe", "anyone"], when=self.condition, times=[1, 3], stance=[True])
        if on in WITH_A_MOVE:
            trigger |= self.some(0.3, by=self.move_filter)
        if on in ("effect_start", "effect_end"):
            trigger |= self.some(0.3, effect=EFFECTS, group=GROUPS)
        if on in WITH_A_HIT:
            trigger |= self.some(0.2, how=lambda: self.sample(get_args(How), 2))
        if on in CHANGEABLE:
            trigger |= self.some(0.7, becomes=lambda: self.choice([self.amount(), "amount / 2", "-amount"]))
        trigger |= self.some(0.1, unless=self.condition)
        return trigger | {"life_below": {"below": 60}, "time": {"every": self.choice([90, 400])}}.get(on, {})

    def triggers(self):
        return self.several(self.trigger, 3)

    def traits(self, rare=0.03):
        common = self.some(
            0.15,
            takes=lambda: {self.choice(ELEMENTS): self.choice([-100, 0, 50, 1000])},
            percent=lambda: {self.choice(["deals", "takes", "gauge", "barrier"]): self.choice([0, 50, 200, 1000])},
            immune=lambda: [self.choice(EFFECTS)],
            skills=lambda: [self.choice(SKILLS)],
            tags=lambda: [self.choice(TAGS)],
            keeps=lambda: [{"effect": self.choice(EFFECTS), "when": self.condition()}],
            counter=[50, 100],
            cover=[50, 100],
        )
        drastic = {"untargetable": [True], "turncoat": [True], "forced_tactics": TACTICS}
        common |= self.some(rare, forbids=lambda: [self.move_filter()], **drastic)
        return common | self.some(0.7, triggers=self.triggers)

    def applications(self):
        return [{"effect": self.choice(EFFECTS)} | self.some(0.3, power=[4], turns=[1, 9], layers=[2], chance=[50])]

    def effect(self):
        moments = dict.fromkeys(("on_start", "on_turn", "on_end"), self.operations)
        flags = {flag: [True] for flag in ("stuns", "lasting", "hides", "bleeds", "harmful", "quiet", "locks")}
        own = self.some(0.2, repeat=["stack", "ignore"], per_layer=[{"agility": 9}], **moments, **flags)
        return self.traits(rare=0.15) | own | {"most_layers": 3, "turns": self.randint(1, 3)}

    def move(self):
        kind = self.choice(["weapon", "weapon", "spell", "spell", "heal", "buff", "debuff", "revive"])
        reach = self.choice(["foe", "foe", "foe", "row", "foes", "ally", "allies", "self"])
        move = {"kind": kind, "target": "fallen" if kind == "revive" else reach, "least": 5, "most": 15}
        move |= {"steps": self.choice(["attack", "spell", "flurry", "bolt", "turn"])}
        move |= self.some(0.4, do=self.operations, effects=self.applications, windup=[1, 40, 200])
        numbers = {"hits": [2, 4], "points": [2], "drain": [50], "barrier": [9], "restores": [3], "wear": [9]}
        others = {
            "scatters": [True],
            "cancels": [True],
            "steadfast": [True],
            "damage_type": ELEMENTS,
            "tags": [["red"]],
        }
        conditions = {"when": self.condition, "whose": self.condition}
        return move | self.some(
            0.15, amount=self.amount, own_effects=self.applications, **numbers, **others, **conditions
        )

    def skill(self):
        costs = self.some(
            0.15,
            mana=[4],
            cooldown=[2],
            spends=[{"heat": 2}],
            partners=lambda: self.sample(FIGHTERS, self.randint(2, 3)),
        )
        return self.move() | costs

    def rule(self):
        command = self.choice(["attack", "guard", "rest", "row", "bank"])
        rule = self.choice([{"command": command}, {"item": "item0"}, *[{"skill": self.choice(SKILLS)}] * 6])
        trials = [{"kills": True}, {"stops": True}, {"threatened": 10}]
        return rule | self.some(
            0.25, when=self.condition, whose=trials, target=get_args(Pick), chance=[50], save=[True]
        )

    def fighter(self):
        stats = {"life": self.choice([1, 20, 45, 90]), "mana": 12, "strength": 14, "agility": self.choice([4, 10, 40])}
        own = {"sprite": "rat", "points": self.randint(1, 3), "tactics": self.choice(TACTICS)}
        gear = {slot: [f"random_{slot}"] for slot in SLOTS}
        phases = {"phases": lambda: [{"below": 50, "do": self.operations()}], "effects": self.applications}
        extras = self.some(0.2, poise=[4], boss=[True], on_death=SKILLS, row=ROWS, **gear, **phases)
        if self.choice(BOTH):  # Or skills that spend it would hardly ever be used.
            extras["shield"] = "charged"
        return self.traits() | stats | own | extras | {"skills": self.sample(SKILLS, 5), "loot": [{"goods": "item1"}]}

    def party(self):
        members = [{"fighter": name} for name in self.sample(FIGHTERS, self.randint(1, 3))]
        return {"members": members, "bag": dict.fromkeys(ITEMS, 2)}

    def encounter(self, name):
        def band():
            return self.several(lambda: self.choice(FIGHTERS), 3)

        extras = self.some(0.3, guests=band, triggers=self.triggers, opening=["first_strike", "ambush"])
        return {"party": name, "enemies": band()} | extras
