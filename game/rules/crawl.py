"""Which lines the crawl tells. They come from an entry as it lands, so they cannot run ahead of the picture."""

from game.rules.action import Action, Step
from game.rules.ledger import Entry
from game.rules.protocol.events import Told


def announcement(tick: int, action: Action, step: Step, key: str, move: str) -> Told:
    """The line with which a skill, an item or a reaction begins."""
    if key == "tech":
        lead, partner = action.performers
        return Told(tick, action.number, key, lead.slot, partner.slot, move)
    return Told(tick, action.number, key, step.by[0].slot, step.at[0].slot, move)


def lines(tick: int, entry: Entry) -> list[Told]:
    keys = [key] if (key := _main_key(entry)) else []
    keys += [mark for mark in entry.marks if mark in ("cancel", "break", "wounded")]
    if entry.life < 0 and entry.left == 0:
        keys.append("falls")
    amount = abs(entry.life) or entry.amount
    return [Told(tick, entry.action, key, entry.source, entry.fighter.slot, entry.thing, amount) for key in keys]


def _main_key(entry: Entry) -> str | None:
    match entry.kind:
        case "hit" if entry.life == 0:
            return "absorbed" if entry.amount else "unharmed"
        case "hit":
            target = entry.fighter
            verbs = target.numbers.verbs
            return next((verb for verb in verbs if -entry.life * 100 < target.kind.life * verb.below), verbs[-1]).line
        case "effect":
            return "effect" if entry.amount else None
        case "flee":
            return "escaped" if entry.amount else "cornered"
        case "heal" | "mana" | "barrier" if not (entry.life or entry.amount):
            return None
        case "status" | "expired":
            return None
        case kind:
            return kind
