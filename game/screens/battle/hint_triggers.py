"""The lessons, and the moment for each: when its idea shows, and the hero who is choosing can really put it to use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from game.rules.protocol.commands import ChangeRow, Command, Guard, PerformAttack, PerformSkill
from game.rules.resolve.damage import chain_links
from game.screens.battle.hint_advice import WORTH_AN_ANSWER, Option, harm, harm_of, orders_of
from game.screens.battle.hint_situation import Cue, Situation
from game.screens.battle.menu_entries import BANK
from game.stage.layout import TIMELINE

FIRST_BLOW = 8  # Per cent of a hero's life. The first fight has to find one that is worth averting.
DANGER = 25  # Per cent of a hero's life. If blows would leave them less, it is no time to practise a chain.
PATIENCE = 600  # On the gauge clock: how long a fight is left to lessons that advise, before any that only explains.
AVERT, PENDING, DEFEAT = "first_blow", "pending", "first_defeat"


class Need(Enum):
    """How badly a lesson is needed once its moment has come."""

    NOW = "now"  # The player is looking at something new. It may be a fight's second lesson.
    CHANCE = "chance"  # An order is just right here, and will be again. Only as a fight's first lesson.
    SOMETIME = "sometime"  # It only explains, so it waits for a fight that has had nothing else to teach.


@dataclass(frozen=True)
class Lesson:
    name: str  # A key under `hints` in the text.
    cue: Callable[[Situation], Cue | None]
    need: Need
    after: str | None = None  # The lesson that it builds on.


# Whether an option does to a foe's blow what its lesson says.
Shows = Callable[[Situation, Option, int], bool]


def first_menu(now: Situation) -> Cue | None:
    return Cue((now.points(now.hero.number), now.entry(PerformAttack.TYPE)))


def the_boss(now: Situation) -> Cue | None:
    return next((Cue(enemy=each.number) for each in now.battle.state.roster.enemies if each.spec.boss), None)


def _first_turn(now: Situation) -> Cue | None:
    """The worst blow and its victim are what a newcomer's eye goes to, so they are explained before any order."""
    victims = [now.life_left(slot) for slot in now.outlook.falling]
    return Cue((*victims, now.entry(PerformAttack.TYPE)), next(iter(now.threats(0)), None))


def _advise(now: Situation, foes: Iterable[int], orders: list[Command], shows: Shows) -> Cue | None:
    for foe in foes:
        for option in now.adviser.options(*orders, foe=foe):
            if shows(now, option, foe) and now.adviser.is_sound(option, foe):
                return Cue(enemy=foe, order=option.order)
    return None


def _lessens(now: Situation, option: Option, foe: int) -> bool:
    party = now.index.party
    saved = harm_of(now.future.blows[foe], party) - harm_of(option.future.blows.get(foe), party)
    return min(saved, harm(now.future, party) - harm(option.future, party)) >= WORTH_AN_ANSWER


def _guards_or_kills(now: Situation, option: Option, foe: int) -> bool:
    return (isinstance(option.order, Guard) or foe in option.felled) and _lessens(now, option, foe)


def _helps_the_weakest(now: Situation, option: Option, foe: int) -> bool:
    """Of those whom the blow hurts, the one who would be left with least."""
    hurt = [slot for slot in now.outlook.blows[foe].hurt if slot in now.index.party]
    weakest = [min(hurt, key=now.future.life.__getitem__)] if hurt else []
    eased = harm_of(option.future.blows.get(foe), weakest) < harm_of(now.future.blows.get(foe), weakest)
    return eased and _lessens(now, option, foe)


def _needs_no_cancel(now: Situation, option: Option, foe: int) -> bool:
    plain = isinstance(option.order, ChangeRow | Guard) or foe in option.felled
    return plain and _helps_the_weakest(now, option, foe)


def _cancels(now: Situation, option: Option, foe: int) -> bool:
    return foe in option.future.blows and option.future.blows[foe].stopped == "cancel"


def _draws(now: Situation, option: Option, foe: int) -> bool:
    """A blow that was aimed at one other hero, and not at a row, falls on this one, who bears it better."""
    before, after, hero = now.future.blows[foe], option.future.blows.get(foe), now.hero.number
    if now.outlook.blows[foe].row or len(before.targets) > 1 or hero in before.targets:
        return False
    return bool(after and after.targets == (hero,) and (now.outlook.falling or _lessens(now, option, foe)))


def _makes_time(now: Situation, option: Option, foe: int) -> bool:
    """One of those whom the blow hits gains a turn before it."""
    before, after = now.future.blows[foe], option.future.blows.get(foe)
    if not (before.due and after and after.due):
        return False
    return any(
        min(option.future.turns[slot]) < after.due and min(now.future.turns[slot]) > before.due
        for slot in before.targets
        if now.future.turns.get(slot) and option.future.turns.get(slot) and not now.battle.fighters[slot].ready
    )


def _blow(now: Situation) -> Cue | None:
    return _advise(now, now.threats(FIRST_BLOW), orders_of(now.hero), _guards_or_kills)


def _windup(now: Situation) -> Cue | None:
    """The hourglass is explained as soon as it shows, with a cancel if this hero has one that would work now."""
    winding = [foe for foe in now.threats(0) if now.battle.fighters[foe].winding_up]
    skills = [name for name in now.hero.skills if now.battle.ruleset.skills[name].cancels]
    if cue := _advise(now, winding, [PerformSkill(now.hero.number, skill=name) for name in skills], _cancels):
        return cue
    shown = (now.outlook.blows[foe] for foe in now.threats(0))
    return next((Cue(enemy=blow.fighter) for blow in shown if blow.winds_up and not blow.steadfast), None)


def _lock(now: Situation) -> Cue | None:
    """The lock is explained as soon as it shows, whether or not this hero has a good answer."""
    locked = [foe for foe, blow in now.outlook.blows.items() if blow.steadfast and foe in now.index.enemies]
    if not locked:
        return None
    return _advise(now, locked, orders_of(now.hero), _needs_no_cancel) or Cue(enemy=locked[0])


def _fall(now: Situation) -> Cue | None:
    for slot in now.outlook.falling:
        blow = now.outlook.felled_by(slot)
        foe = None if isinstance(blow, str) else blow.fighter
        for option in now.adviser.options(*orders_of(now.hero), foe=foe):
            if now.adviser.is_sound(option, foe):
                return Cue((now.life_left(slot),), foe, option.order)
    return None


def _leaves_in_danger(now: Situation, option: Option) -> bool:
    party, left = now.battle.state.roster.party, option.future.life
    return any(left[each.number] < min(each.life, each.spec.life * DANGER / 100) for each in party)


def _chain(now: Situation) -> Cue | None:
    """A plain Attack would make one now. It is advised only if the hero has nothing better, and nobody is in danger."""
    # Only those who are open to one are previewed, since a crowd's previews would stall the frame.
    foes = [foe.number for foe in now.battle.state.roster.enemies if chain_links(now.hero, foe, now.battle.clock)]
    attack = PerformAttack(now.hero.number)
    for option in (option for foe in foes for option in now.adviser.options(attack, foe=foe)):
        chains = any("chain" in change.marks for change in option.own.changes)
        if chains and not _leaves_in_danger(now, option) and now.adviser.is_sound(option, option.order.target):
            return Cue(enemy=option.order.target, order=option.order)
        if chains and not now.outlook.falling:
            return Cue(enemy=option.order.target)
    return None


def _bank(now: Situation) -> Cue | None:
    """There is something to save for: a wind-up that this hero can cancel once it has begun, or a dearer skill."""
    hero = now.hero
    skills = [now.battle.ruleset.skills[name] for name in hero.skills if name not in hero.cooldowns]
    skills = [skill for skill in skills if skill.mana <= hero.mana]
    if hero.points == hero.spec.points:
        return None
    spots = now.entry(BANK), now.points(hero.number)
    for foe in now.threats() if any(skill.cancels for skill in skills) else ():
        blow = now.outlook.blows[foe]
        if blow.winds_up and not blow.steadfast and not now.battle.fighters[foe].winding_up:
            return Cue(spots, foe) if set(now.outlook.falling) <= set(blow.felled) else None
    calm = not (now.threats() or now.outlook.falling)
    return Cue(spots) if calm and any(skill.points > hero.points for skill in skills) else None


def _rows(now: Situation) -> Cue | None:
    at_a_row = [foe for foe in now.threats(0) if now.outlook.blows[foe].row]
    return _advise(now, at_a_row, [ChangeRow(now.hero.number)], _helps_the_weakest)


def _answer(skill: str, shows: Shows, now: Situation) -> Cue | None:
    known = skill in now.hero.skills
    return _advise(now, now.threats(), [PerformSkill(now.hero.number, skill=skill)], shows) if known else None


def _timeline(now: Situation) -> Cue | None:
    return Cue((TIMELINE,)) if now.outlook.next_hit else None


def _pending(now: Situation) -> Cue | None:
    """Damage on its way that is enough to see as a slice of the bar."""
    for entry in now.index.pending(now.view.tick):
        if -entry.life * 6 >= now.index.roster[entry.fighter].max_life:
            return Cue((now.life(entry.fighter),))
    return None


def _poise(now: Situation) -> Cue | None:
    poised = (each for each in now.battle.state.roster.enemies if each.life and each.poise)
    return next((Cue((now.body(each.number),)) for each in poised), None)


def _barrier(now: Situation) -> Cue | None:
    shielded = (slot for slot in now.outlook.standing if now.index.fighter(slot, now.view.tick).status.barrier)
    return next((Cue((now.life(slot),)) for slot in shielded), None)


def _effects(now: Situation) -> Cue | None:
    for slot in () if now.outlook.falling else now.outlook.standing:
        borne = now.index.fighter(slot, now.view.tick).status.effects
        if any(now.battle.ruleset.effects[each.effect].harmful for each in borne):
            return Cue((now.effects(slot),))
    return None


ANSWERS: dict[str, Shows] = {
    "challenge": _draws,
    "bolas": _makes_time,
    "spur": _makes_time,
    "shove": _lessens,
    "mirror": _lessens,
    "feint": _lessens,
}
# When several are due, the first is taught.
LESSONS = (
    Lesson("gauge", _first_turn, Need.NOW),
    Lesson(AVERT, _blow, Need.NOW, after="gauge"),
    Lesson("windup", _windup, Need.NOW, after="gauge"),
    Lesson("first_lock", _lock, Need.NOW, after="gauge"),
    Lesson("chain", _chain, Need.NOW, after=AVERT),
    Lesson("bank", _bank, Need.NOW, after="windup"),
    Lesson("first_poise", _poise, Need.NOW, after="windup"),
    Lesson("effects", _effects, Need.NOW, after="chain"),
    Lesson("first_fall", _fall, Need.CHANCE, after=AVERT),
    Lesson("first_rows", _rows, Need.CHANCE, after=AVERT),
    *(Lesson(f"first_{name}", partial(_answer, name, shows), Need.CHANCE, AVERT) for name, shows in ANSWERS.items()),
    Lesson("timeline", _timeline, Need.SOMETIME, after="first_lock"),
    Lesson(PENDING, _pending, Need.SOMETIME, after="timeline"),
    Lesson("first_barrier", _barrier, Need.SOMETIME, after="timeline"),
)
