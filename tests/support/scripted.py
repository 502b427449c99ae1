"""Events written by hand, for what the stage must show whether or not any built-in battle does it."""

from game.rules.protocol import events as ev
from tests.support.built_in import content

LIFE = 40
STRIKE = 20  # Ticks from a commit to its strike.


class ScriptedBattle:
    """Each action is a pose and a strike, and is over before the next one is committed."""

    def __init__(self, party=("bryn", "mira", "oren"), enemies=("wolf",), formation="enemies"):
        self.events = [ev.Began(0, "skirmish", "cellar", formation, "battle", "normal", 10_000)]
        self.tick = 0
        self._joined, self._life = [], []
        for side, names in (("party", party), ("enemy", enemies)):
            for name in names:
                self._join(name, side)
        everybody = tuple(range(len(self._joined)))
        enter = ev.ScheduledStep("enter", 1, 44, everybody, ())
        self.events.append(ev.Committed(0, 0, 0, None, "opening", (), (enter,), 45, None, None, ()))

    def summon(self, side, *names):
        """Returns the newcomers' numbers, and the tick on which they arrive."""
        self.tick += 100
        slots = [self._join(name, side, arrives=self.tick + STRIKE) for name in names]
        return slots, self._act("summoned", slots, 0)

    def land(self, kind, slot, life=0, **step):
        """Returns the tick on which it lands. `step` changes the step before the strike."""
        self.tick += 100
        return self._act(kind, [slot], life, **step)

    def until(self, tick):
        return [event for event in self.events if event.tick <= tick]

    def _join(self, name, side, arrives=0):
        slot, status = len(self._joined), ev.Status(content().fighters[name].sprite, 0, 0, False, False, False, ())
        self._joined.append(ev.Joined(self.tick, slot, side, LIFE, LIFE, name, 0, 0, 3, 0, False, status, arrives))
        self._life.append(LIFE)
        self.events += [self._joined[-1], ev.Gauged(self.tick, slot, 0, 5 + slot, True, 0, {})]
        return slot

    def _count(self, kind):
        return sum(isinstance(event, kind) for event in self.events)

    def _act(self, kind, slots, life, step="pose", **fields):
        tick, lands, action = self.tick, self.tick + STRIKE, self._count(ev.Committed)
        targets = () if kind == "summoned" else tuple(slots)
        steps = (
            ev.ScheduledStep(step, tick + 1, STRIKE - 1, (0,), targets, **fields),
            ev.ScheduledStep("strike", lands, 10, (0,), targets),
        )
        self.events.append(ev.Committed(tick, action, 0, "skill", "bash", targets, steps, lands + 10, None, None, ()))
        landings = []
        for slot in slots:
            self._life[slot] += life
            entry = (self._count(ev.Foretold), action, slot, life, self._life[slot], kind, 0)
            self.events.append(ev.Foretold(tick, *entry, "bash", lands))
            landings.append(ev.Landed(lands, *entry, "", 0, (), self._joined[slot].status))
        self.events += [ev.Stepped(each.start, action, each.step, index) for index, each in enumerate(steps)]
        self.events += landings
        return lands
