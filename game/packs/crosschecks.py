"""Faults that show only when entries are read together. An id that is missing has already been reported."""

from collections.abc import Iterable, Iterator

from game.packs.content import Content
from game.packs.encounters import Member
from game.packs.problems import Key
from game.rules.spec.bounds import MOST_FIGHTERS, MOST_SKILLS
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.moves import GEAR_SLOTS
from game.rules.spec.operations import Operation
from game.rules.spec.sequences import StepSpec
from game.rules.spec.setup import MOST_SETUP_TRIGGERS
from game.rules.state.bag import Bag

_NEVER_STRIKE = ("cover", "uncover", "escape")

Faults = Iterator[tuple[Key, str]]


def crosscheck(content: Content) -> Faults:
    for check in (_strikes, _returns, _redirects, _commands, _gear, _sizes, _stair, _repertoires):
        yield from check(content)


def _played_alone(content: Content) -> list[tuple[Key, str | None]]:
    users: list[tuple[Key, str | None]] = [(("sequences", name), name) for name in ("opening", "turn", "say")]
    for table in ("commands", "skills", "upgrades", "items", "gear"):
        users += [((table, name, "steps"), entry.steps) for name, entry in getattr(content, table).items()]
    return users


def _strikes(content: Content) -> Faults:
    for key, name in _played_alone(content):
        sequence = content.sequences.get(name or "")
        if name in _NEVER_STRIKE:
            yield key, f'The sequence "{name}" is played around other steps, and never strikes. Choose another.'
        elif name and sequence and not any(step.kind.lands for step in sequence.steps):
            message = f'The sequence "{name}" never strikes, so nothing could land. Add {{ do = "strike" }} to it.'
            yield ("sequences", name, "steps"), message


def _returns(content: Content) -> Faults:
    halves = {"cover", *(operation.steps for _, operation in _redirections(content))}  # Their way home is another.
    halves -= {name for _, name in _played_alone(content)} - {"cover"}
    for name, sequence in content.sequences.items():
        if name not in halves and _stays_away(sequence.steps):
            yield ("sequences", name, "steps"), 'It jumps and never comes home. Add { do = "return" } to it.'


def _stays_away(steps: Iterable[StepSpec]) -> bool:
    away: set[str] = set()
    for step in steps:
        who = {"actor", "partner"} if step.who == "both" else {step.who}
        away = away | who if step.kind.leaves else away - who if step.kind.returns else away
    return bool(away)


def _redirects(content: Content) -> Faults:
    for key, operation in _redirections(content):
        played: list[StepSpec] = []
        for field in ("steps", "steps_after"):
            sequence = content.sequences.get(getattr(operation, field) or "")
            steps = sequence.steps if sequence else ()
            played += steps
            if any(step.kind.lands for step in steps):
                yield (
                    (*key, field),
                    'It is played around another\'s blow, so it cannot strike. Choose one like "cover".',
                )
        if _stays_away(played):
            yield key, 'Its user jumps and never comes home. Give it `steps_after` that return, such as "uncover".'


def _redirections(content: Content) -> Iterator[tuple[Key, Operation]]:
    for table, entries in content.tables.items():
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            for number, trigger in enumerate(getattr(entry, "triggers", ())):
                for index, operation in enumerate(trigger.do):
                    if operation.do == "redirect":
                        yield (table, name, "triggers", number, "do", index), operation


def _commands(content: Content) -> Faults:
    reach = {"attack": "foe", "counter": "foe", "guard": "self", "rest": "self", "row": "self", "flee": "self"}
    for name, move in content.commands.items():
        if name not in reach:
            yield ("commands", name), f"The commands are {', '.join(reach)}. A new move belongs among the skills."
        elif move.target != reach[name]:
            yield ("commands", name, "target"), f'It should be "{reach[name]}".'
    if content.numbers.opening_most < content.numbers.opening_least:
        yield ("numbers", "opening_most"), "It is under `opening_least`."


def _gear(content: Content) -> Faults:
    wearers: list[tuple[Key, FighterSpec | Member]] = [
        (("fighters", name), kind) for name, kind in content.fighters.items()
    ]
    for name, party in content.parties.items():
        wearers += [(("parties", name, "members", index), member) for index, member in enumerate(party.members)]
    for key, wearer in wearers:
        for slot in GEAR_SLOTS:
            gear = content.gear.get(getattr(wearer, slot) or "")
            if gear and gear.slot != slot:
                yield (*key, slot), f'"{getattr(wearer, slot)}" is worn in the slot "{gear.slot}".'
    for name in content.gear:
        if name in content.items:
            yield ("gear", name), "An item has the same id, and the bag could not tell them apart."


def _sizes(content: Content) -> Faults:
    for name, party in content.parties.items():
        if len(Bag(content, party.bag).stacks()) > content.numbers.bag_slots:
            yield ("parties", name, "bag"), f"It does not fit in the bag's {content.numbers.bag_slots} slots."
    for name, encounter in content.encounters.items():
        heroes = len(content.parties[encounter.party].members) if encounter.party in content.parties else 0
        if heroes + len(encounter.enemies) + len(encounter.guests) > MOST_FIGHTERS:
            yield (
                ("encounters", name, "enemies"),
                f"With the party, that is over the limit of {MOST_FIGHTERS} fighters.",
            )


def _stair(content: Content) -> Faults:
    if content.has_stair and not any(act.order for act in content.stair_acts.values()):
        yield ("stair_acts",), "The Stair needs an act whose `order` is over 0."
    if sum(len(level.triggers) for level in content.stair_levels.values()) > (most := MOST_SETUP_TRIGGERS - 16):
        yield ("stair_levels",), f"Together they have over {most} triggers."


def _repertoires(content: Content) -> Faults:
    """What a hero can come to know is held to the same limit as what a fighter starts with."""
    for name, skills in content.repertoires().items():
        if (count := len(skills)) > MOST_SKILLS:
            yield ("fighters", name), f"It could come to know {count} skills, and the limit is {MOST_SKILLS}."
