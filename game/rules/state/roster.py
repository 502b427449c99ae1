"""Who is in the battle, and on which side. Fighters can join and leave; a number is never used twice."""

from collections.abc import Iterable

from game.rules.protocol.events import Outcome
from game.rules.spec.conditions import Side
from game.rules.spec.ruleset import Ruleset
from game.rules.spec.setup import Participant, Setup
from game.rules.state.fighter import Fighter


def line_up(ruleset: Ruleset, setup: Setup) -> list[Fighter]:
    """The fighters as they enter a battle. No die has been thrown for them yet."""
    entrants: list[tuple[Participant, Side, bool]] = [(hero, "party", False) for hero in setup.party]
    entrants += [(enemy, "enemy", not setup.enemies_take_orders) for enemy in setup.enemies]
    entrants += [(guest, "party", True) for guest in setup.guests]
    return [Fighter(ruleset, each, number, side, automatic) for number, (each, side, automatic) in enumerate(entrants)]


class Roster:
    __slots__ = ("enemies", "fighters", "party")

    def __init__(self, fighters: Iterable[Fighter] = ()) -> None:
        self.fighters = list(fighters)  # By number, the dismissed included.
        self.party = [each for each in self.fighters if each.side == "party" and not each.dismissed]
        self.enemies = [each for each in self.fighters if each.side == "enemy" and not each.dismissed]

    def copy(self) -> "Roster":
        return Roster([fighter.copy() for fighter in self.fighters])

    def add(self, fighter: Fighter) -> None:
        self.fighters.append(fighter)
        self.allies(fighter).append(fighter)

    def remove(self, fighter: Fighter) -> None:
        self.allies(fighter).remove(fighter)

    @property
    def heroes(self) -> list[Fighter]:
        """The party without its guests and summons."""
        return [fighter for fighter in self.party if fighter.is_hero]

    def allies(self, fighter: Fighter) -> list[Fighter]:
        """Their whole side, themselves and the fallen included."""
        return self.party if fighter.side == "party" else self.enemies

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return self.enemies if fighter.side == "party" else self.party

    def numbered(self, numbers: Iterable[int]) -> list[Fighter]:
        return [self.fighters[number] for number in numbers]

    def outcome(self) -> Outcome | None:
        heroes_left = [fighter for fighter in self.party if fighter.life and fighter.is_hero]
        enemies_left = [enemy for enemy in self.enemies if enemy.life]
        if not heroes_left:
            return "defeat"
        return None if enemies_left else "victory"
