"""What a battle reports as it goes. The herald turns this into events; the simulator only keeps a tally."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.action import Action, Step
    from game.rules.fighter import Fighter
    from game.rules.ledger import Entry
    from game.rules.protocol.events import Outcome, Trace
    from game.rules.spec.setup import Setup
    from game.rules.windup import Windup


class Listener:
    """Hears everything and does nothing. No listener may change the battle."""

    watching = False  # Whether commits should keep their working and a picture of each fighter that they change.

    def began(self, setup: Setup, fighters: list[Fighter]) -> None: ...

    def gauged(self, tick: int, clock: int, fighter: Fighter) -> None: ...

    def held(self, tick: int, held: bool) -> None: ...

    def paid_mana(self, tick: int, fighter: Fighter) -> None: ...

    def windup_began(self, tick: int, windup: Windup) -> None: ...

    def windup_ended(self, tick: int, windup: Windup) -> None: ...

    def committed(self, tick: int, action: Action, rule: str | None, notes: list[Trace]) -> None: ...

    def stepped(self, tick: int, action: Action, step: Step) -> None: ...

    def landed(self, tick: int, entry: Entry) -> None: ...

    def ended(self, tick: int, outcome: Outcome) -> None: ...
