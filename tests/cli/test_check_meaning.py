"""Content that loads, but would not do what its author meant, is named by `check` with what to write instead."""

import pytest

from game.audit.parts import Parts
from game.audit.report import audit
from game.audit.unused_content import unused_content_problems
from game.files.pack_files import PackFiles
from game.packs.load import load_content, read_content
from game.packs.problems import dotted
from game.rules.protocol import events as ev
from tests.support.built_in import played, write_pack

BUFF = 'kind = "buff", target = "self", steps = "spell"'
BLOW = 'kind = "weapon", target = "foe", steps = "attack"'
SPELL = 'kind = "spell", target = "foe", steps = "spell"'
HURT = 'do = [{ do = "damage", amount = 9 }]'
IMP = 'sprite = "rat", life = 9'


def ring(trigger):
    return f'{{ slot = "accessory", triggers = [{{ {trigger} }}] }}'


def on_turn(operation):
    return ring(f'on = "turn", do = [{{ {operation} }}]')


# An entry, the field of it that is named, and part of the advice.
MISTAKES = [
    ("fighters", f"{{ {IMP}, takes = {{ frost = 2.0 }} }}", "takes.frost", "write 200"),
    ("fighters", f"{{ {IMP}, takes = {{ frost = -1 }} }}", "takes.frost", "write -100"),
    ("fighters", f"{{ {IMP}, deals = 2 }}", "deals", "write 200"),
    ("fighters", f"{{ {IMP}, counter = 1.0 }}", "counter", "write 100"),
    ("effects", "{ percent = { gauge = 2 } }", "percent.gauge", "write 200"),
    ("skills", f"{{ {BLOW}, power = 2 }}", "power", "write 200"),
    ("skills", f"{{ {BLOW}, windup = 2 }}", "windup", "write 120"),
    ("gear", on_turn('do = "delay", amount = 3'), "triggers[1].do[1].amount", "write 180"),
    (
        "gear",
        ring('on = "time", every = 30, do = [{ do = "end", outcome = "victory" }]'),
        "triggers[1].every",
        "write 1800",
    ),
    # Never read.
    ("skills", f"{{ {SPELL}, power = 300 }}", "power", "`least` and `most`"),
    ("skills", f"{{ {BLOW}, most = 30 }}", "most", "has `power`"),
    ("skills", f"{{ {BLOW}, amount = 30, power = 150 }}", "power", "`amount` takes its place"),
    ("skills", f"{{ {SPELL}, critical = 30 }}", "critical", "kind weapon"),
    ("skills", f"{{ {BUFF}, wear = 5 }}", "wear", "weapon or spell"),
    ("skills", f"{{ {BUFF}, drain = 50 }}", "drain", 'do = "heal"'),
    ("skills", f"{{ {BUFF}, cancels = true }}", "cancels", 'do = "cancel"'),
    ("skills", f'{{ {BUFF}, hits = 3, effects = [{{ effect = "haste" }}] }}', "hits", "does nothing"),
    ("skills", f"{{ {BLOW}, steadfast = true }}", "steadfast", "`windup`"),
    ("skills", f"{{ {BLOW}, branch = 2 }}", "branch", "`role`"),
    ("skills", f"{{ {BLOW}, level = 5 }}", "level", "dual tech"),
    ("items", f"{{ {SPELL} }}", "kind", "`least` and `most`"),
    ("gear", '{ slot = "armour", bladed = true }', "bladed", 'slot = "weapon"'),
    ("gear", '{ slot = "armour", damage_type = "fire" }', "damage_type", "`takes`"),
    ("gear", '{ slot = "armour", effects = [{ effect = "slow" }] }', "effects[1]", "ails its wearer"),
    ("effects", "{ lasting = true, turns = 5 }", "turns", "never runs out"),
    ("effects", '{ on_turn = [{ do = "cure", effect = "slow", flat = 2 }] }', "on_turn[1].flat", "takes no amount"),
    ("skills", f'{{ {BLOW}, effects = [{{ effect = "poison" }}] }}', "effects[1]", "Add power = 3"),
    ("gear", on_turn('do = "apply", effect = "poison"'), "triggers[1].do[1]", "Add amount = 3"),
    ("skills", f'{{ {BLOW}, effects = [{{ effect = "slow", power = 5 }}] }}', "effects[1].power", "no use of power"),
    ("skills", f'{{ {BLOW}, effects = [{{ effect = "slow", layers = 2 }}] }}', "effects[1].layers", "does not stack"),
    ("skills", f'{{ {BUFF}, effects = [{{ effect = "fury", turns = 2 }}] }}', "effects[1].turns", "whole battle"),
    ("gear", on_turn('do = "heal", per_power = 2'), "triggers[1].do[1].per_power", "Write `amount`"),
    ("gear", on_turn('do = "heal", amount = "power"'), "triggers[1].do[1].amount", "outside an effect"),
    ("gear", on_turn('do = "heal", amount = "amount"'), "triggers[1].do[1].amount", "hit_dealt"),
    ("gear", on_turn('do = "guard", pick = "random"'), "triggers[1].do[1].pick", "Add a `whom`"),
    (
        "encounters",
        f'{{ enemies = ["rat"], triggers = [{{ on = "turn", of = "foe", {HURT} }}] }}',
        "triggers[1].of",
        "`when`",
    ),
    ("tactics", '{ rules = [{ command = "guard", target = "random" }] }', "rules[1].target", "nobody to pick"),
    # Never happens.
    ("encounters", '{ enemies = ["rat"], back = ["wolf"] }', "back[1]", "none of its enemies"),
    ("gear", ring(f'on = "turn", chance = 0, {HURT}'), "triggers[1].chance", "never happens"),
    ("gear", ring(f'on = "turn", whom = "other", {HURT}'), "triggers[1].whom", "no other fighter"),
    ("effects", '{ on_end = [{ do = "guard", whom = "other" }] }', "on_end[1].whom", "no other fighter"),
    ("gear", ring(f'on = "life_below", below = 0, {HURT}'), "triggers[1].below", "would_fall"),
    ("fighters", f"{{ {IMP}, phases = [{{ below = 10 }}] }}", "phases[1].below", "without a fall"),
    ("effects", f'{{ triggers = [{{ on = "battle_start", {HURT} }}] }}', "triggers[1].on", "`on_start`"),
    ("gear", ring(f'on = "effect_end", effect = "fury", {HURT}'), "triggers[1].effect", "never runs out"),
    ("skills", f"{{ {BLOW}, when = {{ life_below = 30, life_above = 70 }} }}", "when.life_below", "never hold"),
    ("skills", f'{{ {BLOW}, whose = {{ has = "slow", lacks = "slow" }} }}', "whose.lacks", "never hold"),
    ("skills", f'{{ {BLOW}, whose = {{ tag = "undeadd" }} }}', "whose.tag", 'the tag "undeadd"'),
    ("effects", '{ forbids = [{ kind = "heal", hurts = true }] }', "forbids[1]", "No move can match"),
    ("effects", '{ forbids = [{ tag = "song" }] }', "forbids[1].tag", "No move has"),
    ("gear", on_turn('do = "heal"'), "triggers[1].do[1]", "With no amount"),
    ("gear", on_turn('do = "damage", amount = -5'), "triggers[1].do[1].amount", "`heal`"),
    ("gear", ring('on = "fell", do = [{ do = "heal", amount = 9 }]'), "triggers[1].do[1]", "`revive` first"),
    ("gear", ring('on = "would_fall", do = [{ do = "revive" }]'), "triggers[1].do[1]", "keep 1 life"),
    ("gear", on_turn('do = "revive", whom = "allies"'), "triggers[1].do[1]", 'whom = "fallen"'),
    ("fighters", f'{{ {IMP}, on_death = "brace" }}', "on_death", "to rise once"),
    ("tactics", '{ rules = [{ command = "attack" }, { skill = "bash" }] }', "rules[2]", "Move this one up"),
    ("counters", "{}", "", "Nothing counts it"),
    (
        "fighters",
        f'{{ {IMP}, loot = [{{ goods = "bomb" }}, {{ goods = "bomb", chance = 0 }}] }}',
        "loot[2].chance",
        "Raise",
    ),
]
# Mistakes that take more than one entry, and what the others lean on.
TOGETHER = f"""
skills.brace = {{ {BUFF}, barrier = 5 }}
skills.pop = {{ {BLOW}, windup = 60 }}
skills.finisher = {{ {BLOW}, spends = {{ zeal = 101 }} }}
counters.zeal = {{}}
counters.idle = {{}}
gear.abacus = {on_turn('do = "count", counter = "zeal", amount = 1 }, { do = "count", counter = "idle", amount = 1')}
fighters.mute = {{ {IMP}, skills = ["brace"], growth = {{ life = 3 }}, on_death = "pop" }}
fighters.seer = {{ {IMP}, skills = ["ice_lance"], tactics = "seer" }}
fighters.mira.gold = 5
tactics.seer.rules = [
    {{ skill = "ice_lance", whose = {{ will_fall = true }} }}, {{ item = "potion" }}, {{ command = "flee" }},
]
encounters.both.enemies = ["mute", "seer"]
"""
NAMED_TOGETHER = {
    "skills.pop.windup": "for free and at once",
    "skills.finisher.spends.zeal": "`most` is 100",
    "counters.idle": "Nothing spends or reads it",
    "fighters.mute.skills[1]": 'under [tactics.mute], rules = [{ skill = "brace" }',
    "fighters.mute.growth": "only heroes have levels",
    "fighters.seer.skills[1]": "Give the fighter mana =",
    "fighters.mira.gold": "beating an enemy",
    "tactics.seer.rules[1].whose.will_fall": "only heroes",
    "tactics.seer.rules[2].item": "no bag",
    "tactics.seer.rules[3].command": "dismiss",
}
EXPECTED = NAMED_TOGETHER | {
    f"{table}.m{number}.{field}".removesuffix("."): advice for number, (table, _, field, advice) in enumerate(MISTAKES)
}


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    toml = "".join(f"{table}.m{number} = {entry}\n" for number, (table, entry, _, _) in enumerate(MISTAKES))
    files = PackFiles.with_packs([write_pack(tmp_path_factory.mktemp("pack"), toml + TOGETHER)])
    content, layers = read_content(files)
    assert layers.problems == [], "every one of them loads"
    problems = list(unused_content_problems(files, content, Parts(content), layers))
    assert {problem.file.name for problem in problems} == {"pack.toml"}
    return {dotted(problem.key): problem.message for problem in problems}


@pytest.mark.parametrize("key", EXPECTED)
def test_a_mistake_is_named_with_what_to_write(findings, key):
    assert EXPECTED[key] in findings[key]


def test_nothing_else_is_blamed(findings):
    assert findings.keys() == EXPECTED.keys()


def test_a_line_or_an_objective_with_no_text_is_named(tmp_path):
    toml = 'encounters.rats = { objective = "last", triggers = [{ on = "turn", do = [{ do = "say", line = "hi" }] }] }'
    objective, line = audit(PackFiles.with_packs([write_pack(tmp_path, toml)]))
    assert "encounters.rats.objective: It has no text. Add objectives.last" in objective
    assert "encounters.rats.triggers[1].do[1].line: It has no text. Add lines.hi" in line


def events_with(folder, toml):
    files = PackFiles.with_packs([write_pack(folder, toml)])
    content, layers = read_content(files)
    assert list(unused_content_problems(files, content, Parts(content), layers)) == []
    return played("rats", 1, "mash", load_content(files)).events


def test_effects_on_armour_are_its_wearers_as_a_battle_opens(tmp_path):
    events = events_with(tmp_path, 'gear.tunic.effects = [{ effect = "haste" }]')
    hastened = [event for event in events if isinstance(event, ev.Landed) and event.kind == "effect"][:3]
    assert [(event.fighter, event.thing, event.action) for event in hastened] == [(n, "haste", 0) for n in range(3)]


def test_a_dying_act_that_heals_its_user_raises_them_once(tmp_path):
    toml = 'skills.gasp = { kind = "heal", target = "self", steps = "spell", least = 9, most = 9 }\n'
    events = events_with(tmp_path, toml + 'fighters.rat.on_death = "gasp"\nencounters.rats.enemies = ["rat"]')
    fates = [event for event in events if isinstance(event, ev.Landed) and (event.fells or event.kind == "revive")]
    assert [(event.fighter, event.left) for event in fates] == [(3, 0), (3, 9), (3, 0)]
