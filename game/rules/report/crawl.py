"""Which lines the crawl tells. They come from an entry as it lands, so they cannot run ahead of the picture."""

from typing import get_args

from game.rules.protocol.events import EntryKind, Told
from game.rules.queue.action import Action, Step
from game.rules.queue.ledger import Entry
from game.rules.state.battle_state import BattleState


def announcement(tick: int, action: Action, step: Step, key: str, move: str) -> Told:
    """The line with which a skill, an item or a reaction begins."""
    if key == "tech":
        lead, partner = action.performers
        return Told(tick, action.number, key, lead, partner, move)
    return Told(tick, action.number, key, step.by[0], step.at[0], move)


def lines(tick: int, entry: Entry, state: BattleState) -> list[Told]:
    keys = [key] if (key := _main_key(entry, state)) else []
    keys += [mark for mark in entry.marks if mark in ("cancel", "break", "wounded")]
    if entry.fells:
        keys.append("falls")
    amount = abs(entry.life or entry.amount)
    blow = _blow(entry, state) if entry.kind == "hit" else ""
    # "Physical heals the rat" and "the rat heals the rat" would name a source that is none.
    thing = "" if entry.kind == "heal" and (entry.thing == "physical" or _is_own_doing(entry, state)) else entry.thing
    return [Told(tick, entry.action, key, entry.source, entry.fighter, thing, amount, blow) for key in keys]


def _is_own_doing(entry: Entry, state: BattleState) -> bool:
    """Whether it comes of one of the fighter's own triggers, rather than of a move, an effect or gear."""
    return entry.source == entry.fighter and entry.thing == state.roster.fighters[entry.fighter].id


def _blow(entry: Entry, state: BattleState) -> str:
    """The move's own kind comes first, then its element, then the kind of the weapon that it is made with."""
    ruleset, name = state.ruleset, entry.cause
    move = ruleset.skills.get(name) or ruleset.items.get(name) or ruleset.commands.get(name)
    if move and move.blow:
        return move.blow
    if entry.thing != "physical" or not move or move.kind != "weapon":
        return entry.thing
    return state.roster.fighters[entry.source].weapon.blow or entry.thing


def _main_key(entry: Entry, state: BattleState) -> str | None:
    match entry.kind:
        case "hit" if entry.life == 0:
            return "absorbed" if entry.amount else "unharmed"
        case "hit":
            verbs, most = state.ruleset.numbers.verbs, state.roster.fighters[entry.fighter].spec.life
            return next((verb for verb in verbs if -entry.life * 100 < most * verb.below), verbs[-1]).line
        case "harm" if _is_own_doing(entry, state):
            return "life_lost"
        case "effect":
            return "effect" if entry.amount else None
        case "flee":
            return "escaped" if entry.amount else "cornered"
        case "heal" | "mana" | "barrier" | "points" if not (entry.life or entry.amount):
            return None
        case "mana" | "points" if entry.amount < 0:
            return f"{entry.kind}_lost"
        case "row":
            return f"{entry.thing}_row"
        case "steal" if not entry.thing:
            return "nothing_to_steal"
        case "status" | "expired" | "count":
            return None
        case kind:  # An operation that a program has registered is told by the lines of what it does.
            return kind if kind in get_args(EntryKind) else None
