"""Who stands against whom, and whom a move can reach."""

from game.rules.fighter import Fighter
from game.rules.protocol.events import Outcome
from game.rules.spec.moves import Reach


class Sides:
    def __init__(self, party: list[Fighter], enemies: list[Fighter]) -> None:
        self.party = party
        self.enemies = enemies

    def allies(self, fighter: Fighter) -> list[Fighter]:
        """Their whole side, themselves and the fallen included."""
        return self.party if fighter.side == "party" else self.enemies

    def foes(self, fighter: Fighter) -> list[Fighter]:
        return self.enemies if fighter.side == "party" else self.party

    def reached(self, user: Fighter, reach: Reach) -> list[Fighter]:
        """Everyone that a move could have as a target. This reads foretold life, so nobody strikes the doomed."""
        if reach in ("foe", "foes"):
            return [foe for foe in self.foes(user) if foe.life]
        if reach == "self":
            return [user] if user.life else []
        if reach == "fallen":
            return [ally for ally in self.allies(user) if not ally.life and ally is not user]
        return [ally for ally in self.allies(user) if ally.life]

    def may_be_covered(self, target: Fighter) -> bool:
        return any(ally.stance("cover") for ally in self.allies(target) if ally is not target)

    def outcome(self) -> Outcome | None:
        if not any(hero.life for hero in self.party):
            return "defeat"
        return None if any(enemy.life for enemy in self.enemies) else "victory"
