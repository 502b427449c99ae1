"""The herald writes down what a battle reports, as events."""

from game.rules import crawl
from game.rules.action import Action, Cast, Step
from game.rules.fighter import Fighter
from game.rules.ledger import Entry
from game.rules.listener import Listener
from game.rules.protocol import events as ev
from game.rules.spec.setup import Setup
from game.rules.windup import Windup


class EventRecorder(Listener):
    watching = True

    def __init__(self) -> None:
        self.events: list[ev.Event] = []
        self._threats: dict[Windup, tuple[ev.Threat, ...]] = {}

    def began(self, setup: Setup, fighters: list[Fighter]) -> None:
        size = fighters[0].gauge.size
        self.events.append(ev.Began(0, setup.encounter, setup.arena, setup.formation, setup.music, setup.opening, size))
        for fighter in fighters:
            kind = fighter.kind
            joined = ev.Joined(
                tick=0,
                fighter=fighter.slot,
                side=fighter.side,
                life=fighter.life,
                max_life=kind.life,
                id=fighter.id,
                mana=fighter.mana,
                max_mana=kind.mana,
                max_points=kind.points,
                max_poise=kind.poise,
                boss=kind.boss,
                status=fighter.status(),
            )
            self.events.append(joined)
        if setup.opening != "normal":
            self.events.append(ev.Told(0, None, setup.opening))

    def gauged(self, tick: int, clock: int, fighter: Fighter) -> None:
        gauge, cooldowns = fighter.gauge, dict(fighter.cooldowns)
        self.events.append(
            ev.Gauged(tick, fighter.slot, gauge.level(clock), fighter.pace(), gauge.rate > 0, fighter.points, cooldowns)
        )

    def held(self, tick: int, held: bool) -> None:
        self.events.append(ev.Held(tick, held))

    def paid_mana(self, tick: int, fighter: Fighter) -> None:
        # Mana that is still on its way can already be spent.
        self.events.append(ev.ManaChanged(tick, fighter.slot, max(0, fighter.landed_mana)))

    def windup_began(self, tick: int, windup: Windup) -> None:
        actor, name = windup.command.actor, windup.command.name
        performers, targets = _slots(windup.performers), _slots(windup.targets)
        self.events.append(ev.WindupBegan(tick, actor, performers, name, targets, windup.move.windup, windup.steadfast))
        self.events.append(ev.Told(tick, None, "windup", actor, thing=name))
        self._threats[windup] = ()
        self._update_threats(tick)

    def windup_ended(self, tick: int, windup: Windup) -> None:
        del self._threats[windup]
        actor = windup.command.actor
        shatters = windup.stopped_by.lands if windup.stopped_by else tick
        self.events.append(ev.WindupEnded(tick, actor, windup.stopped, shatters))
        if windup.stopped == "fizzle":
            self.events.append(ev.Told(tick, None, "fizzle", actor, thing=windup.command.name))

    def committed(self, tick: int, action: Action, rule: str | None, notes: list[ev.Trace]) -> None:
        committed = ev.Committed(
            tick=tick,
            action=action.number,
            fighter=action.actor.slot,
            command=action.command,
            move=action.move,
            targets=_slots(action.targets),
            steps=tuple(_planned(step) for step in action.steps),
            ends=action.ends,
            delay=action.delay,
            rule=rule,
            notes=tuple(notes),
        )
        self.events.append(committed)
        self.events += [_foretold(tick, entry) for entry in action.entries]
        self._update_threats(tick)

    def stepped(self, tick: int, action: Action, step: Step) -> None:
        self.events.append(ev.Stepped(tick, action.number, step.cue.do, action.played))
        if step.announces:
            self.events.append(crawl.announcement(tick, action, step, *step.announces))

    def landed(self, tick: int, entry: Entry) -> None:
        fighter = entry.fighter
        assert entry.status, "a watched battle keeps a status with each entry"
        landed = ev.Landed(
            tick=tick,
            entry=entry.number,
            action=entry.action,
            fighter=fighter.slot,
            life=entry.life,
            left=fighter.landed_life,
            kind=entry.kind,
            source=entry.source,
            thing=entry.thing,
            amount=entry.amount,
            marks=entry.marks,
            status=entry.status,
        )
        self.events.append(landed)
        if entry.kind == "mana":
            self.paid_mana(tick, fighter)
        self.events += crawl.lines(tick, entry)
        if landed.fells:
            self.events.append(ev.Fell(tick, fighter.slot))

    def ended(self, tick: int, outcome: ev.Outcome) -> None:
        self.events += [ev.Told(tick, None, outcome), ev.Ended(tick, outcome)]

    def _update_threats(self, tick: int) -> None:
        for windup, known in self._threats.items():
            threats = tuple(
                ev.Threat(target.slot, life) for target in windup.targets if (life := windup.threat(target))
            )
            if threats != known and not windup.stopped:
                self._threats[windup] = threats
                self.events.append(ev.Threatened(tick, windup.command.actor, threats))


def _slots(fighters: Cast) -> tuple[int, ...]:
    return tuple(fighter.slot for fighter in fighters)


def _planned(step: Step) -> ev.ScheduledStep:
    cue, by, at = step.cue, _slots(step.by), _slots(step.at)
    return ev.ScheduledStep(cue.do, step.start, cue.ticks, by, at, cue.pose, cue.look, cue.sound, step.inserted)


def _foretold(tick: int, entry: Entry) -> ev.Foretold:
    return ev.Foretold(
        tick=tick,
        entry=entry.number,
        action=entry.action,
        fighter=entry.fighter.slot,
        life=entry.life,
        left=entry.left,
        kind=entry.kind,
        source=entry.source,
        cause=entry.cause,
        lands=entry.lands,
    )
