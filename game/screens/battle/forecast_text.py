"""A forecast in words, for the target picker's card."""

from collections.abc import Sequence

from game.packs.translations import Words
from game.rules.battle import Battle
from game.rules.fighter import Fighter
from game.rules.forecast import Forecast, forecast
from game.rules.spec.moves import Move
from game.screens.battle.info_card import Line
from game.shell import colours


def forecast_lines(words: Words, battle: Battle, user: Fighter, move: Move, targets: Sequence[Fighter]) -> list[Line]:
    """Against several targets, the figures span them all, and a remark holds for at least one."""
    seen = [(target, forecast(user, target, move, battle.clock)) for target in targets]
    least, most = min(each.least for _, each in seen), max(each.most for _, each in seen)
    amount = _span(words, least, most)
    if not move.hurts:
        return [Line(words.say("battle.forecast.heals", amount=amount), colours.MINT)] if most else []

    chance = _span(words, min(each.chance for _, each in seen), max(each.chance for _, each in seen))
    remarks = {
        key for target, each in seen for key in _remarks(target, move, each) + _risks(battle, user, target, move)
    }
    lines = [Line(words.say("battle.forecast.hits", chance=chance, amount=amount))]
    for keys, colour in (
        (("weak", "chain", "kills", "may_kill"), colours.YELLOW),
        (("cancels", "breaks"), colours.ICE),
        (("resists", "barrier", "steadfast", "covered", "counters"), colours.EMBER),
    ):
        lines.append(Line(" · ".join(words.say(f"battle.forecast.{key}") for key in keys if key in remarks), colour))
    return lines


def _remarks(target: Fighter, move: Move, seen: Forecast) -> list[str]:
    left = target.life + target.barrier
    kills = seen.least >= left
    holds = {
        "weak": seen.takes > 100,
        "resists": seen.takes < 100,
        "chain": seen.links > 0,
        "kills": kills,
        "may_kill": not kills and seen.most >= left,
        "cancels": seen.cancels and not kills,
        "breaks": seen.breaks and not kills,
        "barrier": target.barrier > 0,
        "steadfast": move.cancels and target.winding_up and not (seen.cancels or seen.breaks or kills),
    }
    return [key for key, true in holds.items() if true]


def _risks(battle: Battle, user: Fighter, target: Fighter, move: Move) -> list[str]:
    """The stances that may turn a blow aside, or back."""
    steps = move.steps
    if move is battle.ruleset.commands["attack"] and user.weapon.steps:
        steps = user.weapon.steps
    leaps = move.kind == "weapon" and any(step.do == "jump" for step in battle.ruleset.sequences[steps].steps)
    holds = {
        "covered": move.aimed and battle.sides.may_be_covered(target),
        "counters": leaps and target.stance("counter") > 0,
    }
    return [key for key, true in holds.items() if true]


def _span(words: Words, least: int, most: int) -> str:
    return str(least) if least == most else words.say("battle.forecast.span", least=least, most=most)
