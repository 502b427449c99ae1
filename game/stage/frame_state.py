"""What every part of the picture needs to know about the tick being drawn, looked up once."""

from collections.abc import Collection

from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.outlook import Outlook


class FrameState:
    def __init__(
        self,
        event_index: EventIndex,
        tick: int,
        outlook: Outlook,
        comfort: Comfort,
        choosing: int | None = None,
        aimed: Collection[int] = (),
    ) -> None:
        self.tick = tick
        self.clock = event_index.clock(tick)
        self.outlook = outlook
        self.comfort = comfort
        self.choosing = choosing
        self.aimed = aimed
        self.aimed_at_one = next(iter(aimed)) if len(aimed) == 1 else None
        self.pointed = set(aimed) if len(aimed) == 1 else set()  # Those whose blows are picked out.
        self.fighters = event_index.fighters(tick)
        self.crowded = event_index.crowded(tick)
        self.windups = event_index.windups(tick)
        self.winding_up = {slot: windup for windup in self.windups for slot in windup.began.performers}
        self.threats = [0] * len(self.fighters)  # The life that each is foreseen to lose, beyond what is pending.
        for slot, life in outlook.after.life.items():
            fighter = self.fighters[slot]
            if life < fighter.foretold:
                self.threats[slot] = max(0, min(fighter.life, fighter.foretold) - life)
        for windup in self.windups:
            for threat in windup.threats:
                self.threats[threat.fighter] += threat.life
