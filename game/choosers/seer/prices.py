"""What things are worth at one moment of a fight. The currency is a point of the party's life.

Hurting an enemy is worth the damage that the party is spared by a shorter fight, and a turn is worth what its owner
would do with it. Mana and items outlast the fight, so they are dear while it is safe and cheap when it may be lost.
"""

from game.choosers.seer.estimates import Output, mana_yield, output_of
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter

_LEAST_DAMAGE_PRICE = 0.35
_PATIENCE_TICKS = 7200  # Damage grows dearer as a fight drags on, so that no defence is kept up for ever.
_MOST_TURNS = 6  # Nothing is counted on for longer.
_MANA = (0.022, 0.008)  # A share of a hero's life: when safe, and in danger.
_MANA_A_TURN = 1.5  # What a hero would spend if there were no end to it.
_HEALING_MANA, _HURTING_MANA = 1.0, 0.9  # Mana that will run out is worth this share of its best use.
_ITEM = (0.55, 0.1)  # The same, for an item of average price.


class Prices:
    def __init__(self, state: BattleState) -> None:
        self.state = state
        self.party = [each for each in state.roster.party if each.life]
        self.enemies = [each for each in state.roster.enemies if each.life]
        self._outputs: dict[int, Output] = {}
        party_rate = sum(self._rate(each) for each in self.party)
        self.enemy_rate = threat = sum(self._rate(each) for each in self.enemies)

        # Foes are best felled in order of threat for life. Each one's life keeps all those after it fighting.
        self.enemies.sort(key=lambda each: each.life / self._rate(each))
        haste = 1 + state.clock / _PATIENCE_TICKS
        self.damage = max(_LEAST_DAMAGE_PRICE, threat / party_rate) * haste
        self._enemy_life: dict[int, float] = {}
        self._ticks_left: dict[int, float] = {}
        self.fight_ticks = to_come = 0.0
        threat_left = threat
        for enemy in self.enemies:
            self._enemy_life[enemy.number] = self.damage * (0.4 + 0.6 * threat_left / threat)
            self.fight_ticks += enemy.life / party_rate
            self._ticks_left[enemy.number] = self.fight_ticks
            to_come += self._rate(enemy) * self.fight_ticks
            threat_left -= self._rate(enemy)

        self.heaviest_blow = max((self.output(each).heaviest for each in self.enemies), default=1.0)
        # From 0, when the party could take all that is to come, to 1, when it could not without healing.
        self.danger = min(1.0, max(0.0, to_come / sum(each.life for each in self.party) * 1.5 - 0.5))
        heroes = state.roster.heroes or self.party
        self._hero_life = sum(each.spec.life for each in heroes) / len(heroes)
        self._mana: dict[int, float] = {}

    def output(self, fighter: Fighter) -> Output:
        found = self._outputs.get(fighter.number)
        if found is None:
            foes = self.enemies if fighter.side == "party" else self.party
            found = self._outputs[fighter.number] = output_of(self.state, fighter, foes)
        return found

    def life(self, fighter: Fighter) -> float:
        """Of one point of theirs, to their own side."""
        return 1.0 if fighter.side == "party" else self._enemy_life.get(fighter.number, self.damage * 0.7)

    def turn(self, fighter: Fighter) -> float:
        return self.output(fighter).turn * (self.damage if fighter.side == "party" else 1)

    def turns_left(self, fighter: Fighter) -> float:
        ticks = self._ticks_left.get(fighter.number, self.fight_ticks)
        return min(_MOST_TURNS, ticks / self.output(fighter).turn_ticks)

    def exposure(self, fighter: Fighter) -> float:
        """The worth of the damage that they will take between two of their turns."""
        ticks = self.output(fighter).turn_ticks
        if fighter.side == "party":
            return self.enemy_rate * ticks / len(self.party)
        return sum(self._rate(each) for each in self.party) * ticks * self.life(fighter) / max(1, len(self.enemies))

    def mana(self, hero: Fighter) -> float:
        if hero.number not in self._mana:
            # Resting is never better than getting on with a safe fight.
            plenty = min(self._thrifty(*_MANA), self.turn(hero) / 4)
            wanted = self.fight_ticks / self.output(hero).turn_ticks * _MANA_A_TURN
            shortage = max(0.0, 1 - hero.mana / wanted) * self.danger if wanted else 0.0
            healed, dealt = mana_yield(self.state, hero, self.enemies)
            scarce = max(plenty, healed * _HEALING_MANA, dealt * self.damage * _HURTING_MANA)
            self._mana[hero.number] = plenty + (scarce - plenty) * shortage
        return self._mana[hero.number]

    def item(self, name: str) -> float:
        items = self.state.ruleset.items
        if name not in items:
            return self._thrifty(*_ITEM)
        mean = sum(each.price for each in items.values()) / len(items)
        return self._thrifty(*_ITEM) * (0.5 + 0.5 * items[name].price / mean if mean else 1)

    def _thrifty(self, safe: float, in_danger: float) -> float:
        return self._hero_life * (safe + (in_danger - safe) * self.danger)

    def _rate(self, fighter: Fighter) -> float:
        output = self.output(fighter)
        return output.turn / output.turn_ticks
