"""What a program may read of a battle. Nothing here changes it."""

from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.foresight import Foresight, Preview, look_ahead, preview
from game.rules.protocol.commands import PLAIN_COMMANDS, Command, PerformSkill, UseItem
from game.rules.protocol.events import Outcome, Side, Status
from game.rules.resolve.refusal import Refusal
from game.rules.resolve.targeting import reachable
from game.rules.state.fighter import Fighter


@dataclass(frozen=True)
class IntentView:
    move: str
    targets: tuple[int, ...]
    rule: str | None  # The tactics rule that chose it.
    winding_up: bool


@dataclass(frozen=True)
class FighterView:
    """A snapshot of a fighter as the rules see them: with everything that is committed counted, landed or not."""

    number: int
    id: str
    side: Side
    life: int
    max_life: int
    mana: int
    points: int
    gauge: float  # From 0 to 1.
    standing: bool
    ready: bool  # They have a point to spend, and nothing stops them.
    status: Status
    intent: IntentView | None


def view_of(fighter: Fighter, clock: int) -> FighterView:
    intent = None
    if declared := fighter.intent:
        intent = IntentView(declared.command.name, declared.targets, declared.command.rule, fighter.winding_up)
    return FighterView(
        number=fighter.number,
        id=fighter.id,
        side=fighter.side,
        life=fighter.life,
        max_life=fighter.spec.life,
        mana=fighter.mana,
        points=fighter.points,
        gauge=min(1.0, fighter.gauge.level(clock) / fighter.gauge.size),
        standing=fighter.standing,
        ready=fighter.ready,
        status=fighter.status(),
        intent=intent,
    )


class BattleView:
    """A battle as it stands now."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle

    @property
    def tick(self) -> int:
        return self._battle.tick

    @property
    def clock(self) -> int:
        """The gauge clock, which counts the ticks that were not held. Foresight's times are on it."""
        return self._battle.clock

    @property
    def outcome(self) -> Outcome | None:
        """Known from the commit that decides it, a little before the last blow lands."""
        return self._battle.outcome

    @property
    def ended(self) -> bool:
        return self._battle.ended

    @property
    def fighters(self) -> list[FighterView]:
        """By number."""
        return [view_of(fighter, self.clock) for fighter in self._battle.fighters]

    def landed_life(self, fighter: int) -> int:
        """The life to draw: only the blows that have landed are counted."""
        return self._battle.landed_life(fighter)

    def foresight(self) -> Foresight:
        """What will happen if no more orders are given. Each call runs the rules ahead."""
        return look_ahead(self._battle.state)

    def preview(self, order: Command) -> Preview | None:
        """What an order would do, and what would then be foreseen. None if it would be refused."""
        return preview(self._battle.state, order)

    def refusal(self, order: Command) -> Refusal | None:
        return self._battle.refusal(order)

    def legal_orders(self, fighter: int) -> list[Command]:
        """Every order that this fighter could be given now, once for each target."""
        battle = self._battle
        actor = battle.fighters[fighter]
        menu = [kind(fighter) for kind in PLAIN_COMMANDS.values()]
        menu += [PerformSkill(fighter, skill=skill) for skill in actor.skills]
        menu += [UseItem(fighter, item=item) for item in battle.state.bag.counts]
        orders: list[Command] = []
        for entry in menu:
            move = entry.move(battle.ruleset)
            if move and move.aimed:
                orders += [entry.aimed_at(target.number) for target in reachable(battle.state, actor, move)]
            else:
                orders.append(entry)
        return [order for order in orders if not battle.refusal(order)]
