"""Preview each order that might help, and give the best, unless its points are worth more in the bank."""

from dataclasses import dataclass

from game.choosers.seer.candidates import candidates, targets_worth_trying
from game.choosers.seer.estimates import MiddlingDice, known_skills
from game.choosers.seer.prices import Prices
from game.choosers.seer.value import Appraiser
from game.rules.battle import Battle
from game.rules.foresight import Foresight, look_ahead, preview
from game.rules.protocol.commands import Command
from game.rules.resolve.refusal import is_forbidden
from game.rules.resolve.targeting import performers_of
from game.rules.resolve.trial import after_command
from game.rules.spec.moves import Move, Skill
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter

_IDLE_POINT = 0.7  # Of an Attack: what a banked point is worth with no plan for it.
_PATIENCE = 0.85  # What is left of a plan's worth for each turn that it has to wait.
_ANSWER = 0.5  # Of a wind-up's damage: the worth of being able to cancel it.


@dataclass(frozen=True)
class Seer:
    """A policy. It keeps nothing between orders, so forks can share it."""

    use_items: bool = True

    def __call__(self, battle: Battle, fighter: Fighter) -> Command | None:
        ranking = rank_orders(battle.state, fighter, self.use_items)
        must_act = fighter.points >= fighter.spec.points
        return ranking[0][1] if ranking and (must_act or ranking[0][0] > 0) else None


def rank_orders(state: BattleState, hero: Fighter, use_items: bool = True) -> list[tuple[float, Command]]:
    """Orders, the best first, each with what it gains over banking."""
    return sorted(_Decision(state, hero).gains(use_items), key=lambda each: -each[0])


class _Decision:
    def __init__(self, state: BattleState, hero: Fighter) -> None:
        self._state, self._hero = state, hero
        self._prices = Prices(state)
        self._appraiser = Appraiser(self._prices)
        self._future = look_ahead(state)

    def gains(self, use_items: bool) -> list[tuple[float, Command]]:
        state, hero = self._state, self._hero
        banked = self._appraiser.future(self._future, {}) + self._answer_kept(self._future, None, hero.points)
        point = self._point_worth()
        gains = []
        for command, move in candidates(self._prices, self._future, hero, use_items):
            seen = preview(state, command)
            if seen is None:
                continue
            spent = {each.number: move.points for each in performers_of(state, hero, move)}
            worth = self._appraiser.future(seen.future, spent)
            worth += self._answer_kept(seen.future, move, hero.points - move.points)
            if seen.future.end.outcome != "victory":
                worth -= point * sum(spent.values())
            elif self._future.end.outcome == "victory":  # It is won anyway, and sooner is better.
                worth += (self._future.end.clock - seen.future.end.clock) * 0.01
            gains.append((worth - banked, command))
        return gains

    def _point_worth(self) -> float:
        """What a point would buy if it were kept for a skill that cannot be paid for yet."""
        prices, hero, appraiser = self._prices, self._hero, self._appraiser
        worth = prices.output(hero).attack * prices.damage * _IDLE_POINT * min(1, prices.turns_left(hero))
        guess = self._state.copy_to_look_ahead()
        guess.dice = MiddlingDice()
        before = None
        for command, skill in known_skills(guess, hero).items():
            wait = self._turns_until(command, skill)
            if wait is None or not 0 < wait <= prices.turns_left(hero):
                continue
            for target in targets_worth_trying(prices, self._future, hero, skill)[:1]:
                before = appraiser.state(guess, {}) if before is None else before
                after = after_command(guess, command.aimed_at(target.number if skill.aimed else None), skill)
                gain = (appraiser.state(after, {}) - before) / max(1, len(skill.partners)) - skill.mana * prices.mana(
                    hero
                )
                for _ in range(wait):
                    gain *= _PATIENCE
                worth = max(worth, gain / skill.points)
        return worth

    def _turns_until(self, command: Command, skill: Skill) -> int | None:
        """How many turns of banking a skill needs. None if banking is not what it lacks."""
        performers = performers_of(self._state, self._hero, skill)
        if skill.points < 2 or len(performers) < len(skill.partners):
            return None
        for each in performers:
            charged = all(each.counts.get(counter, 0) >= cost for counter, cost in skill.spends.items())
            able = each.standing and not each.follows_tactics and not is_forbidden(self._state, each, command, skill)
            if not (charged and able) or each.mana < skill.mana or each.spec.points < skill.points:
                return None
            if each.cooldowns.get(command.name, 0) > each.spec.points - each.points:
                return None
        return max(max(skill.points - each.points, each.cooldowns.get(command.name, 0)) for each in performers)

    def _answer_kept(self, future: Foresight, used: Move | None, points_left: int) -> float:
        """The worth of being able to cancel a wind-up that is declared, but cannot be cancelled until it begins."""
        state, hero = self._state, self._hero
        best = 0
        for foe in self._prices.enemies:
            intent, blow = foe.intent, future.blows.get(foe.number)
            if not intent or not intent.move.windup or intent.move.steadfast or foe.winding_up or foe.cancel_immune:
                continue
            if not blow or blow.due is None:
                continue
            last = blow.due - state.ruleset.numbers.reaction_ticks
            turns = sum(turn < last for turn in future.turns.get(hero.number, ()))
            for command, skill in known_skills(state, hero).items():
                cooldown = skill.cooldown if skill is used else hero.cooldowns.get(command.name, 0)
                affordable = skill.points <= points_left + turns and skill.mana <= hero.mana
                if _cancels(skill) and affordable and cooldown <= turns:
                    harm = -sum(change.life for change in blow.changes if change.life < 0)
                    best = max(best, harm)
        return best * _ANSWER


def _cancels(move: Move) -> bool:
    return move.cancels or any(operation.do == "cancel" for operation in move.do)
