"""One number for how well things stand for the party. Only differences between such numbers mean anything."""

from game.choosers.seer.effects import effect_worth
from game.choosers.seer.estimates import known_skills
from game.choosers.seer.prices import Prices
from game.rules.foresight import Foresight
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter

_DEFEAT = 20  # Times the party's whole life.
_LIFE = 0.6  # What a point of life is worth to one whom no blow could fell.
_SAFETY = 1.4  # How much more the life is worth that stands between a hero and the heaviest blow.
_RESCUE = (0.0, 0.35, 0.5)  # The hope of averting a fall, by how many orders can still come before it.
_ENEMY_TURNS = 2.5  # What an enemy has left to do, merely by standing.


class Appraiser:
    """It values the futures of one moment, at that moment's prices."""

    def __init__(self, prices: Prices) -> None:
        self._prices = prices
        self._now = prices.state
        self._effects: dict[tuple[int, str, int, int, int], float] = {}
        self._charges = {
            hero.number: {
                counter: cost
                for skill in known_skills(self._now, hero).values()
                for counter, cost in skill.spends.items()
            }
            for hero in self._now.roster.heroes
        }

    def future(self, future: Foresight, spent: dict[int, int]) -> float:
        """`spent` is the points that the order took, by hero. What they could have bought is the caller's affair."""
        end = future.end
        worth = self.state(end, spent)
        for number, when in future.falls.items():
            fighter = end.roster.fighters[number]
            if fighter.side == "party" and not fighter.life and when > self._now.clock:
                hope = _RESCUE[min(self._orders_before(future, when), len(_RESCUE) - 1)]
                worth += hope * self._standing(fighter)
        if end.outcome == "defeat" and end.clock > self._now.clock:
            worth += _RESCUE[min(self._orders_before(future, end.clock), 1)] * self._defeat()
        return worth

    def state(self, state: BattleState, spent: dict[int, int]) -> float:
        prices, over = self._prices, state.outcome is not None
        worth = 0.0
        for fighter in state.roster.party:
            if fighter.life:
                worth += self._ally(fighter) + self._condition(fighter, over, spent.get(fighter.number, 0))
        if state.outcome == "victory":
            worth += sum(prices.turn(each) for each in prices.party)
        else:
            for fighter in state.roster.enemies:
                if fighter.life and not self._was_bound_to_come(state, fighter):
                    worth -= self._enemy(fighter) + self._condition(fighter, over, 0)
            if over:
                worth -= self._defeat()
        before, after = self._now.bag.counts, state.bag.counts
        if before != after:
            changes = {name: after.get(name, 0) - before.get(name, 0) for name in before | after}
            worth += sum(prices.item(name) * change for name, change in changes.items() if change)
        return worth

    def _ally(self, fighter: Fighter) -> float:
        prices = self._prices
        life, blow = fighter.life + (fighter.barrier - fighter.guard_barrier) * 0.7, prices.heaviest_blow
        worth = self._standing(fighter) + life * _LIFE
        worth += _SAFETY * (0.3 + 0.7 * prices.danger) * (blow + self._standing(fighter)) * life / (life + blow)
        if fighter.is_hero:
            worth += prices.mana(fighter) * fighter.mana
            for counter, cost in self._charges.get(fighter.number, {}).items():
                worth += prices.turn(fighter) * 0.5 * fighter.counts.get(counter, 0) / cost
        return worth

    def _was_bound_to_come(self, state: BattleState, enemy: Fighter) -> bool:
        """A wave, or what a death lets out. Counted against the order that brings it, it would stall the fight."""
        is_new = enemy.number >= len(self._now.roster.fighters)
        return is_new and (enemy.summoner is None or state.roster.fighters[enemy.summoner].will_be_dead)

    def _standing(self, fighter: Fighter) -> float:
        prices = self._prices
        turns = prices.turn(fighter) * prices.turns_left(fighter) * 0.5
        return turns if fighter.summoner is not None else turns + fighter.spec.life * 0.5

    def _enemy(self, fighter: Fighter) -> float:
        prices = self._prices
        turns = _ENEMY_TURNS + (0.6 * fighter.poise / fighter.spec.poise if fighter.spec.poise else 0)
        return (fighter.life + fighter.barrier * 0.8) * prices.life(fighter) + turns * prices.turn(fighter)

    def _condition(self, fighter: Fighter, over: bool, spent: int) -> float:
        """Their time, row and effects, to their own side."""
        prices, before = self._prices, self._now.roster.fighters
        then = before[fighter.number] if fighter.number < len(before) else fighter
        # Gauges stop with the battle, so the time that they had stands.
        worth = prices.turn(fighter) * (self._turns(then, then, 0) if over else self._turns(then, fighter, spent))
        if over:
            return worth
        if fighter.row == "back":
            softened = 1 - fighter.tuning.back_row_percent / 100
            lost = prices.turn(fighter) if prices.output(fighter).melee else 0
            worth += softened * (prices.exposure(fighter) * 0.5 - lost) * prices.turns_left(fighter)
        for name, active in fighter.effects.items():
            key = (fighter.number, name, active.power, active.turns, active.layers)
            if key not in self._effects:
                self._effects[key] = effect_worth(prices, fighter, active)
            worth += self._effects[key]
        return worth

    def _turns(self, then: Fighter, fighter: Fighter, spent: int) -> float:
        """Turns in hand, less the wait for the next. It is the same however far foresight has happened to run."""
        points = fighter.points
        if points == fighter.spec.points:  # Nobody is given orders in a look ahead, so points overflow that would not.
            paid = then.intent.move.points if then.intent and not then.winding_up and not fighter.intent else spent
            points = max(points, then.points - paid + fighter.turns - then.turns)
        due = fighter.gauge.due
        wait = 1.0 if due is None else (due - self._now.clock) / self._prices.output(fighter).turn_ticks
        return points + spent - min(wait, 8)

    def _orders_before(self, future: Foresight, when: int) -> int:
        last = when - self._now.ruleset.numbers.reaction_ticks
        return sum(
            bool(future.turns.get(hero.number)) and future.turns[hero.number][0] < last
            for hero in self._prices.party
            if hero.is_hero
        )

    def _defeat(self) -> float:
        return _DEFEAT * sum(each.spec.life for each in self._now.roster.party)
