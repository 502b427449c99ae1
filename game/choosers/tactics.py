"""The party's autopilot: each hero follows their own tactics, which may ask about what is foreseen."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.rules.battle import Battle
from game.rules.foresight import Foresight, look_ahead, preview
from game.rules.protocol.commands import Command
from game.rules.resolve.tactics import choose
from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter


@dataclass(frozen=True)
class Tactician:
    """A policy. Without `use_items`, rules for items are passed over."""

    use_items: bool = True

    def __call__(self, battle: Battle, fighter: Fighter) -> Command | None:
        choice = choose(battle.state, fighter, self.use_items, _Future(battle.state).passes)
        return choice.command if choice and not choice.saving else None


class _Future:
    """It looks ahead only if a rule asks, and then once for all the rules."""

    def __init__(self, state: BattleState) -> None:
        self._state = state

    @cached_property
    def _foresight(self) -> Foresight:
        return look_ahead(self._state)

    def passes(self, test: str, wanted: Any, about: Fighter, command: Command) -> bool:
        future = self._foresight
        match test:
            case "foreseen":
                return bool((about.life - future.life[about.number]) * 100 >= max(1, about.life * wanted))
            case "will_fall":
                return (about.number in future.falls) is wanted
            case "deadly":
                blow = future.blows.get(about.number)
                fallen = [change.fighter for change in blow.changes if change.falls] if blow else []
                return any(hero.number in fallen for hero in self._state.roster.heroes) is wanted
        return self._saves(command) is wanted

    def _saves(self, command: Command) -> bool:
        doomed = self._falling(self._foresight)
        seen = preview(self._state, command) if doomed else None
        return seen is not None and self._falling(seen.future) < doomed

    def _falling(self, future: Foresight) -> int:
        return sum(hero.number in future.falls for hero in self._state.roster.heroes)
