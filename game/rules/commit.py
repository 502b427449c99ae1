"""The commit: roll every die of an action at once, reactions included, and hang the results on its strikes."""

from game.rules import effects, hit
from game.rules.action import Action, Cast, Step, expand
from game.rules.changes import Changes
from game.rules.fighter import Fighter
from game.rules.protocol.events import Insertion, Mark, Outcome
from game.rules.sides import Sides
from game.rules.spec.moves import Move

Reactions = tuple[Insertion, ...]


class Commit:
    """Builds one action. Entries are made in the order of its steps, so they land in the order they were rolled."""

    def __init__(self, action: Action, changes: Changes, sides: Sides) -> None:
        self.action = action
        self.changes = changes
        self.sides = sides
        self.ruleset = changes.ruleset
        self.outcome: Outcome | None = None  # Set by a commit that ends the battle without a fall.

    def play(self, sequence: str) -> Step:
        """Append a sequence for all the performers. Returns the strike on which the caller's changes will land."""
        action = self.action
        steps = [Step(cue, action.performers, action.targets) for cue in self.ruleset.sequences[sequence].steps]
        action.append(steps)
        strike = next(step for step in steps if step.cue.do == "strike")
        self._open(strike, action.actor, action.move)
        return strike

    def perform(self, move: Move, sequence: str, line: str | None = None) -> None:
        """Append the action's own move, with whatever it provokes."""
        action = self.action
        steps = expand(self.ruleset.sequences[sequence].for_hits(move.hits), action.performers, action.targets)
        if line:
            steps[0].announces = (line, action.move)
        action.append(steps)
        self._resolve(steps, action.performers[0], action.targets, action.move, move, ())

    def aftermath(self, strike: Step, within: Reactions = ()) -> None:
        """Begin the phases, then insert the dying acts, that a strike's damage has set off."""
        hurt = [entry.fighter for entry in strike.entries or () if entry.life < 0]
        for fighter in hurt:
            if fighter.kind.phases:
                self._enter_phases(fighter)
        dying = [fighter for fighter in hurt if fighter.kind.on_death and fighter.will_be_dead]
        if dying and "death" not in within:
            following = self.action.following(strike)
            for fighter in dict.fromkeys(dying):
                self._act_on_death(fighter, following, within)

    def _resolve(
        self, steps: list[Step], user: Fighter, targets: Cast, name: str, move: Move, within: Reactions
    ) -> None:
        """`within` lists the reactions that led here: none provokes another of its kind."""
        strikes = [step for step in steps if step.cue.do == "strike"][: move.hits]
        after_strikes = self.action.following(strikes[-1])
        marks: tuple[Mark, ...] = ("counter",) if within[-1:] == ("counter",) else ()
        if move.target == "foe" and move.hurts and (shield := self._find_cover(targets[0], within)):
            self._enlist(shield)
            self._insert_cover(shield, targets, strikes[0], after_strikes)
            targets = (shield,)
            marks += ("cover",)
            within += ("cover",)

        for strike in strikes:
            if user.will_be_dead and "death" not in within:  # Killed between hits, by a victim's dying act.
                break
            self._open(strike, user, name)
            for target in targets:
                hit.strike(self.changes, user, target, move, marks)
            if strike is strikes[-1]:
                for dose in move.own_effects:
                    effects.apply(self.changes, user, dose)
            self.aftermath(strike, within)

        if move.kind == "weapon" and "counter" not in within:
            for target in targets:
                if self._counters(target, user, steps):
                    self._enlist(target)
                    counter = self.ruleset.commands["counter"]
                    self._react("counter", target, (user,), "counter", counter, after_strikes, within)

    def _open(self, strike: Step, source: Fighter, cause: str) -> None:
        """From here on, changes land on this strike."""
        strike.entries = self.changes.entries = []
        self.changes.source, self.changes.cause = source.slot, cause

    def _react(
        self,
        reaction: Insertion,
        user: Fighter,
        targets: Cast,
        name: str,
        move: Move,
        before: Step | None,
        within: Reactions,
    ) -> None:
        steps = expand(self.ruleset.sequences[move.steps].for_hits(move.hits), (user,), targets, reaction)
        steps[0].announces = (reaction, name)
        self.action.insert(steps, before)
        self.changes.note(reaction, user, thing=name)
        self._resolve(steps, user, targets, name, move, (*within, reaction))

    def _enlist(self, reactor: Fighter) -> None:
        reactor.reactions += 1
        self.action.reactors += (reactor,)

    def _find_cover(self, target: Fighter, within: Reactions) -> Fighter | None:
        if "cover" in within:
            return None
        for ally in self.sides.allies(target):
            free = ally.effects and ally is not target and ally not in self.action.performers
            if free and self.changes.chance(ally.stance("cover"), "cover", ally):
                return ally
        return None

    def _insert_cover(self, shield: Fighter, covered: Cast, first_strike: Step, after_strikes: Step | None) -> None:
        stepping_in = expand(self.ruleset.sequences["cover"].steps, (shield,), covered, "cover")
        stepping_in[0].announces = ("cover", "")
        self.action.insert(stepping_in, first_strike)
        # Going home comes after any counter, which is why it is not simply put behind the last strike.
        going_home = expand(self.ruleset.sequences["uncover"].steps, (shield,), covered, "cover")
        self.action.insert(going_home, after_strikes and self.action.following(after_strikes))
        self.changes.note("cover", shield)

    def _counters(self, target: Fighter, attacker: Fighter, steps: list[Step]) -> bool:
        chance = target.stance("counter")
        if not chance or target.side == attacker.side or attacker.will_be_dead:
            return False
        within_reach = any(step.cue.do == "jump" and attacker in step.by for step in steps)
        return within_reach and self.changes.chance(chance, "counter", target)

    def _act_on_death(self, fighter: Fighter, before: Step | None, within: Reactions) -> None:
        name = fighter.kind.on_death or ""
        if (skill := self.ruleset.skills.get(name)) and (reached := self.sides.reached(fighter, skill.target)):
            if skill.aimed:  # The killer, if the skill can reach them.
                reached = [self.action.actor if self.action.actor in reached else reached[0]]
            self._react("death", fighter, tuple(reached), name, skill, before, within)

    def _enter_phases(self, fighter: Fighter) -> None:
        for phase in fighter.kind.phases[fighter.phase :]:
            if not 0 < fighter.life * 100 < fighter.kind.life * phase.below:
                return
            fighter.phase += 1
            fighter.sprite = phase.sprite or fighter.sprite
            self.changes.post(fighter, "phase", amount=fighter.phase, thing=fighter.id)
            for dose in phase.effects:
                effects.apply(self.changes, fighter, dose)
