"""The promise of foresight, checked from a battle's events alone, with no tolerance."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from game.rules.protocol import events as ev


@dataclass
class Claim:
    foreseen: ev.Foreseen
    fighters: int  # How many had joined. It cannot mention those who are summoned later.
    declared_since: set = field(default_factory=set)  # Whose intents are newer than it.
    excused: bool = False


def out_of_sight(claim):
    """It said only that the blow lay further than foresight reaches."""
    return claim.foreseen.due is None and not claim.foreseen.stopped


def check_promise(events, asks_about_intents=False, orders=()):
    """What is foreseen comes true, unless the party gives an order or a newly declared intent comes first.

    Either one has to be told at once, so the latest word on an intent always comes true. With `asks_about_intents`,
    for content whose conditions do, merely declaring one counts as coming first. Returns how many blows were checked.
    `orders` are the ticks on which any were given, for content whose triggers answer a wind-up before it is told.
    """
    sums = defaultdict(Counter)
    for event in events:
        if isinstance(event, ev.Foretold):
            sums[event.action][event.fighter] += event.life
    claims, intents, winding, committing = defaultdict(list), {}, set(), None
    clock = last_tick = checked = joined = 0
    held = False

    def excuse(because_of=None):
        for claim in (claim for each in claims.values() for claim in each):
            claim.excused |= because_of is None or because_of in claim.declared_since

    def in_force(fighter):
        assert claims[fighter], f"tick {last_tick}: nothing was foreseen of fighter {fighter}"
        *earlier, latest = claims.pop(fighter)
        return [claim for claim in earlier if not (claim.excused or out_of_sight(claim))] + [latest]

    for event in events:
        clock += 0 if held else event.tick - last_tick
        last_tick = event.tick
        match event:
            case ev.Held():
                held = event.held
            case ev.Joined():
                joined += 1
            case ev.Intended():
                if intents.get(event.fighter) in (None, "bank"):
                    for claim in (claim for each in claims.values() for claim in each):
                        claim.declared_since.add(event.fighter)
                if asks_about_intents:
                    excuse()
                intents[event.fighter] = event.move
            case ev.Foreseen():
                claims[event.fighter].append(Claim(event, joined))
            case ev.WindupBegan():
                winding.add(event.fighter)
                excuse(event.fighter if event.fighter in intents else None)
            case ev.IntentEnded():
                intents.pop(event.fighter)
                if event.stopped:
                    latest = claims[event.fighter][-1].foreseen if claims[event.fighter] else None
                    unforeseen = latest and latest.due is not None and event.stopped != "over"
                    assert not unforeseen or claims[event.fighter][-1].excused, (
                        f"tick {event.tick}: {latest} was stopped"
                    )
                    excuse(event.fighter)
                    claims.pop(event.fighter, None)
                else:
                    committing = event.fighter
            case ev.WindupEnded() if event.stopped:
                winding.discard(event.fighter)
            case ev.Committed() if event.command and committing == event.fighter:
                for claim in in_force(event.fighter):
                    foreseen, known = claim.foreseen, claim.fighters
                    came = {fighter: life for fighter, life in sums[event.action].items() if fighter < known}
                    targets = tuple(target for target in event.targets if target < known)
                    told = {change.fighter: change.life for change in foreseen.changes}
                    assert (foreseen.move, foreseen.targets, foreseen.due, told) == (
                        event.move,
                        targets,
                        clock,
                        came,
                    ), f"tick {event.tick}: {foreseen} did not come true"
                checked += 1
                excuse(event.fighter)
                committing = None
                winding.discard(event.fighter)
            case ev.Committed() if event.command:
                if event.fighter not in winding:  # The end of a hero's wind-up is no new order, and has been foreseen.
                    excuse()
                winding.discard(event.fighter)
            case ev.Committed() if event.tick in orders:
                excuse()
            case ev.Committed() if any(note.key == "trigger" and note.why.startswith("intent") for note in event.notes):
                for fighter in intents:  # A trigger has answered a declaration, which has thereby come first.
                    excuse(fighter)
    return checked
