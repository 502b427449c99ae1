"""Every sprite that a fighter may bring onto the field, so that none has to be read in mid-battle."""

from collections.abc import Iterable, Iterator

from game.packs.content import Content
from game.rules.protocol.events import Joined
from game.rules.spec.effects import Effect
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.moves import GEAR_SLOTS, Gear, Move
from game.rules.spec.operations import Operation
from game.rules.spec.traits import Traits

Reference = tuple[str, str | None]  # A table of the content, or "sprites", and an id in it.


def sprites(content: Content, joined: Joined, encounter: str) -> set[str]:
    """Their own, and those of the phases, effects and summons that they or the encounter can lead to."""
    waiting: list[Reference] = [("sprites", joined.status.sprite), ("fighters", joined.id)]
    waiting += [("effects", each.effect) for each in joined.status.effects]
    if encounter in content.encounters:
        waiting += _named_by(each for trigger in content.encounters[encounter].triggers for each in trigger.do)
    if joined.side == "party":  # Events do not say what a hero has learnt, wears or carries.
        waiting += [("skills", name) for name in content.repertoires().get(joined.id, ())]
        waiting += [(table, name) for table in ("commands", "items", "gear") for name in getattr(content, table)]
    seen: set[Reference] = set()
    while waiting:
        table, name = reference = waiting.pop()
        if name and reference not in seen:
            seen.add(reference)
            if table != "sprites":
                waiting += _leads_to(getattr(content, table).get(name))
    return {name for table, name in seen if table == "sprites" and name}


def _leads_to(thing: object) -> Iterator[Reference]:
    if isinstance(thing, Move):
        yield from _named_by((*thing.target_operations, *thing.last_operations))
    if isinstance(thing, Traits):
        yield from _named_by(each for _, trigger in thing.all_triggers for each in trigger.do)
        yield from (("skills", name) for name in thing.skills)
    if isinstance(thing, FighterSpec | Effect):
        yield "sprites", thing.sprite
    if isinstance(thing, FighterSpec):
        yield from (("gear", getattr(thing, slot)) for slot in GEAR_SLOTS)
    if isinstance(thing, Gear):
        yield from (("effects", each.effect) for each in thing.effects)


def _named_by(operations: Iterable[Operation]) -> Iterator[Reference]:
    for each in operations:
        yield from (("sprites", each.sprite), ("fighters", each.fighter), ("skills", each.skill))
        yield "items", each.item
        if each.do == "apply":
            yield "effects", each.effect
