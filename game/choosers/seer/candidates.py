"""The orders that are worth a preview. Previews are nearly all of the bot's time, so the pointless are left out."""

from collections.abc import Iterator

from game.choosers.seer.estimates import known_skills
from game.choosers.seer.prices import Prices
from game.rules.foresight import Foresight
from game.rules.protocol.commands import ChangeRow, Command, Guard, PerformAttack, Rest, UseItem
from game.rules.resolve.refusal import check_cost
from game.rules.resolve.targeting import reachable
from game.rules.spec.moves import Item, Move
from game.rules.state.fighter import Fighter

_MOST_FOES = 4
_HURT = 0.7  # Nobody is healed who will be left with more than this share of their life.


def candidates(prices: Prices, future: Foresight, hero: Fighter, use_items: bool) -> Iterator[tuple[Command, Move]]:
    state, number = prices.state, hero.number
    commands: list[Command] = [PerformAttack(number), *known_skills(state, hero)]
    commands += [Guard(number), Rest(number), ChangeRow(number)]
    if use_items and (prices.danger > 0 or any(_in_need(each, future) for each in state.roster.party)):
        commands += [UseItem(number, item=name) for name in state.bag.counts]
    for command in commands:
        move = command.move(state.ruleset)
        if move is None or check_cost(state, hero, command, move):
            continue
        targets = targets_worth_trying(prices, future, hero, move)
        if move.aimed:
            yield from ((command.aimed_at(target.number), move) for target in targets)
        elif targets:
            yield command, move


def targets_worth_trying(prices: Prices, future: Foresight, hero: Fighter, move: Move) -> list[Fighter]:
    """The likeliest first."""
    within_reach = reachable(prices.state, hero, move)
    if move.target in ("self", "fallen"):
        return within_reach
    if not move.hostile:
        helped = [each for each in within_reach if _could_help(move, each, future)]
        helped.sort(key=lambda each: future.life[each.number] / each.spec.life)
        return helped[:1] if isinstance(move, Item) and not future.falls else helped
    foes = [each for each in prices.enemies if each in within_reach]
    if move.target == "row":
        return [each for index, each in enumerate(foes) if all(each.row != other.row for other in foes[:index])]
    if len(foes) > _MOST_FOES:
        worst = min(foes, key=lambda each: _harm_to_party(prices, future, each))
        return list(dict.fromkeys([*foes[: _MOST_FOES - 1], worst]))
    return foes


def _in_need(ally: Fighter, future: Foresight) -> bool:
    doomed = any(active.effect.countdown for active in ally.effects.values())
    return doomed or future.life[ally.number] * 3 < ally.spec.life


def _could_help(move: Move, ally: Fighter, future: Foresight) -> bool:
    if move.effects or move.own_effects or move.barrier or move.do:
        return True
    heals = move.kind == "heal" and ally.life < ally.spec.life and future.life[ally.number] < ally.spec.life * _HURT
    restores = move.restores > 0 and ally.mana * 2 < ally.spec.mana
    return heals or restores or any(effect in ally.effects for effect in move.cures)


def _harm_to_party(prices: Prices, future: Foresight, foe: Fighter) -> tuple[int, int]:
    """The least is the worst."""
    blow, party = future.blows.get(foe.number), {each.number for each in prices.party}
    changes = [change for change in blow.changes if change.fighter in party] if blow else []
    return -sum(change.falls for change in changes), sum(change.life for change in changes)
