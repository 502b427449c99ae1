"""Who has banked, and when there is a reason to ask them again."""

from game.rules.battle import Battle
from game.rules.protocol.commands import PerformSkill
from game.rules.state.fighter import Fighter
from game.stage.future import Future

CLOSE_TICKS = 60  # Wind-ups that start within this of the first are one reason.


class BankedHeroes:
    """The reasons are a hero's next turn or point, a foe's break, and a wind-up that they could do something about."""

    def __init__(self, battle: Battle) -> None:
        self.numbers: set[int] = set()
        self._battle = battle
        self._prompts = self._prompts_now()
        self._windups, self._broken = self._windups_now(), self._broken_now()
        self._owed: dict[int, int] = {}  # Those with a wind-up to answer, and the clock by which they are asked.

    def follow_battle(self, future: Future) -> None:
        prompts, windups, broken = self._prompts_now(), self._windups_now(), self._broken_now()
        begun = [foe for foe, commits in windups.items() if self._windups.get(foe) != commits]
        for number in list(self.numbers):
            # The rules prompt once for each wind-up, so any more than that is a reason of the hero's own.
            if prompts[number] - self._prompts[number] > len(begun) or broken - self._broken:
                self.numbers.remove(number)
                continue
            for foe in begun:
                if self._can_answer(self._battle.fighters[number], foe, future):
                    latest = self._battle.clock + min(CLOSE_TICKS, self._windup_ticks(foe) // 2)
                    self._owed[number] = min(latest, self._owed.get(number, latest))
        self.numbers -= {number for number, by in self._owed.items() if not self._another_begins(by, future)}
        self._owed = {number: by for number, by in self._owed.items() if number in self.numbers}
        self._prompts, self._windups, self._broken = prompts, windups, broken

    def _can_answer(self, hero: Fighter, foe: int, future: Future) -> bool:
        """They can cancel it, it is aimed at them, or it fells somebody, which is worth anybody's try."""
        battle, intent, blow = self._battle, self._battle.fighters[foe].intent, future.blows.get(foe)
        assert intent
        if hero.number in intent.targets or (blow and any(change.falls for change in blow.changes)):
            return True
        cancels = (name for name in hero.skills if battle.ruleset.skills[name].cancels and not intent.steadfast)
        orders = (PerformSkill(hero.number, target, skill=name) for name in cancels for target in (foe, None))
        return any(not battle.refusal(order) for order in orders)

    def _another_begins(self, by: int, future: Future) -> bool:
        return any(
            self._battle.clock <= blow.due - ticks <= by
            for foe in self._battle.state.roster.enemies
            if not foe.winding_up and (ticks := self._windup_ticks(foe.number))
            if (blow := future.blows.get(foe.number)) and blow.due is not None
        )

    def _windup_ticks(self, foe: int) -> int:
        intent = self._battle.fighters[foe].intent
        return intent.move.windup if intent else 0

    def _prompts_now(self) -> dict[int, int]:
        return {fighter.number: len(fighter.prompted_at) for fighter in self._battle.fighters}

    def _windups_now(self) -> dict[int, int]:
        """Each with its fighter's count of commits, which tells it from the one before."""
        return {foe.number: foe.commits for foe in self._battle.state.roster.enemies if foe.winding_up}

    def _broken_now(self) -> set[int]:
        return {foe.number for foe in self._battle.state.roster.enemies if foe.broken and foe.life}
