"""The lessons, and the moment for each: when its idea shows, and a ready hero can really put it to use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules.protocol.commands import ChangeRow, Command, Guard, PerformAttack, PerformSkill
from game.screens.battle.hint_situation import Cue, Situation
from game.screens.battle.menu_entries import BANK
from game.stage.future import ComingBlow
from game.stage.layout import TIMELINE

# The least time since the last lesson, on the gauge clock.
AT_ONCE, SOON, AT_LEISURE = 0, 30, 240
HEAVY_BLOW = 15  # Per cent of a hero's greatest life.
WORTH_AN_ANSWER = 3  # Life saved, for one hero.
ANSWERS = ("challenge", "bolas", "spur", "shove", "mirror", "feint")
DEFEAT = "first_defeat"


@dataclass(frozen=True)
class Lesson:
    name: str  # A key under `hints` in the text.
    cue: Callable[[Situation], Cue | None]
    gap: int = AT_LEISURE
    after: str | None = "gauge"  # The lesson that it builds on.


def first_menu(now: Situation) -> Cue | None:
    return Cue((now.points(now.ready[0].number),)) if now.ready else None


def boss_windup(now: Situation) -> Cue | None:
    bosses = (each for each in now.battle.state.roster.enemies if each.spec.boss and each.winding_up)
    return next((Cue(enemy=boss.number) for boss in bosses), None)


def _blow(now: Situation) -> Cue | None:
    return Cue(enemy=now.outlook.next_hit.fighter) if now.outlook.next_hit else None


def _guard(now: Situation) -> Cue | None:
    """The heaviest blow that its target's guard would shrink, or that an attack would stop."""
    hits = [
        (change.life - change.overkill, blow.fighter, change.fighter)
        for blow in now.future.blows.values()
        for change in blow.changes
        if blow.fighter in now.index.enemies and change.fighter in now.index.party
    ]
    for life, enemy, victim in sorted(hits):
        if -life * 100 < now.battle.fighters[victim].spec.life * HEAVY_BLOW:
            continue
        orders: list[Command] = [Guard(victim)] if any(hero.number == victim for hero in now.ready) else []
        for order in (*orders, *(PerformAttack(hero.number) for hero in now.ready)):
            for aimed, future in now.outcomes(order):
                after = future.blows.get(enemy)
                if after and (after.stopped or (isinstance(aimed, Guard) and _taken(after, victim) < -life)):
                    return Cue((now.life_left(victim),), enemy, aimed)
    return None


def _taken(blow: ComingBlow, victim: int) -> int:
    change = blow.change_to(victim)
    return change.overkill - change.life if change else 0


def _averted(now: Situation) -> Cue | None:
    if not now.life_saved or now.index.pending(now.view.tick):
        return None
    first, *others = (now.life_left(slot) for slot in now.index.party[: len(now.view.stage.rows)])
    return Cue((first.unionall(others),))


def _fall(now: Situation) -> Cue | None:
    falling = set(now.outlook.falling)
    for hero in now.ready if falling else ():
        skills = (PerformSkill(hero.number, skill=skill) for skill in hero.skills)
        for order in (Guard(hero.number), PerformAttack(hero.number), *skills):
            for aimed, future in now.outcomes(order):
                if future.falls.keys() & set(now.index.party) < falling:
                    spared = min(falling - future.falls.keys())
                    return Cue((now.life_left(spared), now.body(spared)), order=aimed)
    return None


def _windup(now: Situation) -> Cue | None:
    winding = {enemy.number for enemy in now.battle.state.roster.enemies if enemy.winding_up}
    for hero in now.ready if winding else ():
        for skill in hero.skills:
            if now.battle.ruleset.skills[skill].cancels:
                for aimed, future in now.outcomes(PerformSkill(hero.number, skill=skill)):
                    for enemy in sorted(winding & future.blows.keys()):
                        if future.blows[enemy].stopped == "cancel":
                            return Cue(enemy=enemy, order=aimed)
    return None


def _preview(now: Situation) -> Cue | None:
    preview = now.menu.preview() if now.menu else None
    for enemy, blow in now.future.blows.items():
        after = preview.future.blows.get(enemy) if preview else None
        if after and enemy in now.index.enemies and after.changes != blow.changes:
            return Cue(enemy=enemy)
    return None


def _life_left(now: Situation) -> Cue | None:
    losing = (hero for hero in now.ready if 0 < now.future.life.get(hero.number, 0) < hero.life)
    return next((Cue((now.life_left(hero.number),)) for hero in losing), None)


def _timeline(now: Situation) -> Cue | None:
    return Cue((TIMELINE,)) if now.ready and now.outlook.next_hit else None


def _bank(now: Situation) -> Cue | None:
    """There is something to save for: a dearer skill, or a wind-up that has yet to begin."""
    if not (now.menu and now.choosing):
        return None
    hero, menu = now.menu.hero, now.menu.menu
    skills = [now.battle.ruleset.skills[name] for name in hero.skills]
    dearer = any(skill.points > hero.points and skill.mana <= hero.mana for skill in skills)
    coming = any(
        blow.winds_up and not blow.steadfast and not now.battle.fighters[slot].winding_up
        for slot, blow in now.outlook.blows.items()
    )
    entry = menu.box_of([row.value for row in menu.rows].index(BANK))
    if entry and hero.points < hero.spec.points and (dearer or (coming and any(each.cancels for each in skills))):
        return Cue((entry, now.points(hero.number)))
    return None


def _pending(now: Situation) -> Cue | None:
    """Damage on its way that is enough to see as a slice of the bar."""
    for entry in now.index.pending(now.view.tick) if now.ready else ():
        if -entry.life * 6 >= now.index.roster[entry.fighter].max_life:
            return Cue((now.life(entry.fighter),))
    return None


def _rows(now: Situation) -> Cue | None:
    for hero in now.ready:
        for order, future in now.outcomes(ChangeRow(hero.number)):
            if future.life[hero.number] > now.future.life.get(hero.number, hero.life):
                return Cue((now.body(hero.number).inflate(24, 0), now.life_left(hero.number)), order=order)
    return None


def _answer(skill: str, now: Situation) -> Cue | None:
    """It must leave the party better off, or move somebody's moment."""

    def moves_a_moment(target: int | None) -> bool:
        if target is None or target == hero.number:
            return False
        before, after = now.future.blows.get(target), future.blows.get(target)
        if before and after:
            return bool(before.changes and before.due and after.due and after.due > before.due)
        turn = now.battle.fighters[target].gauge.due
        return bool(turn and any(due < turn for due in future.turns.get(target, ())))

    for hero in (each for each in now.ready if skill in each.skills):
        for order, future in now.outcomes(PerformSkill(hero.number, skill=skill)):
            gains = (future.life[slot] - life for slot, life in now.future.life.items() if slot in now.index.party)
            helps = any(gain >= WORTH_AN_ANSWER for gain in gains)
            if order.target is not None and (helps or moves_a_moment(order.target)):
                if order.target in now.index.enemies:
                    return Cue(enemy=order.target, order=order)
                return Cue((now.body(order.target),), order=order)
    return None


def _poise(now: Situation) -> Cue | None:
    worn = (each for each in now.battle.state.roster.enemies if each.life and 0 < each.poise < each.spec.poise)
    return next((Cue((now.body(each.number),)) for each in worn if now.ready), None)


def _chain(now: Situation) -> Cue | None:
    """Two heroes could strike together now."""
    return Cue(tuple(now.points(hero.number) for hero in now.ready)) if len(now.ready) > 1 else None


def _barrier(now: Situation) -> Cue | None:
    shielded = (slot for slot in now.outlook.standing if now.index.fighter(slot, now.view.tick).status.barrier)
    return next((Cue((now.life(slot),)) for slot in shielded if now.ready), None)


def _effects(now: Situation) -> Cue | None:
    for slot in now.view.stage.rows if now.ready else ():
        borne = now.index.fighter(slot, now.view.tick).status.effects
        if any(now.battle.ruleset.effects[each.effect].harmful for each in borne):
            return Cue((now.effects(slot),))
    return None


# When several are due, the first is taught.
LESSONS = (
    Lesson("first_blow", _blow, AT_ONCE, after=None),
    Lesson("gauge", first_menu, AT_ONCE, after=None),
    Lesson("first_guard", _guard, AT_ONCE),
    Lesson("first_averted", _averted, AT_ONCE),
    Lesson("first_fall", _fall, SOON),
    Lesson("windup", _windup, SOON),
    Lesson("first_preview", _preview, SOON, after="first_averted"),
    Lesson("first_life_left", _life_left),
    Lesson("timeline", _timeline),
    Lesson("bank", _bank),
    Lesson("first_rows", _rows, after="timeline"),
    *(Lesson(f"first_{skill}", partial(_answer, skill)) for skill in ANSWERS),
    Lesson("pending", _pending, after="timeline"),
    Lesson("effects", _effects, after="timeline"),
    Lesson("first_poise", _poise, after="bank"),
    Lesson("chain", _chain, after="first_poise"),
    Lesson("first_barrier", _barrier, after="bank"),
)
