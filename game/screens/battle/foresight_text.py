"""Foresight in words, for the card: an order's own result, what it changes, and what a blow will do."""

from collections.abc import Collection, Iterator, Sequence

from game.packs.translations import Words
from game.rules.protocol.events import ForeseenChange
from game.rules.spec.moves import Move
from game.screens.battle.info_card import Line
from game.shell import colours
from game.shell.text import Font
from game.stage.event_index import EventIndex
from game.stage.future import ComingBlow, OrderPreview
from game.stage.outlook import Outcome, Outlook, ShownBlow

MOST_CHANGES = 3
_REMARKS = (
    (("critical", "weak", "chain", "kills"), colours.YELLOW),
    (("cancel", "break"), colours.ICE),
    (("resisted", "guarded", "back_row", "cover", "redirected"), colours.EMBER),
)


class ForesightText:
    def __init__(self, words: Words, event_index: EventIndex) -> None:
        self._words, self._event_index = words, event_index

    def own_result(self, move: Move, order: ComingBlow, named: bool = False) -> list[Line]:
        """Against several targets, the figure is their sum, and a remark holds for at least one."""
        say = self._words.say
        if order.stopped:
            return [Line(say("battle.forecast.never_lands"), colours.EMBER)]
        # What comes back on the party, such as a counter or a blast, is no part of the blow's own figure.
        party = self._event_index.party
        backlash = [each for each in order.changes if each.fighter in party and each.fighter not in order.targets]
        others = [change for change in order.changes if change not in backlash]
        amount = self._amount(others, move.hurts)
        if amount and named and len(order.targets) == 1:
            reached = next((each.fighter for each in others if each.life or each.missed), order.targets[0])  # A cover.
            amount = say("battle.forecast.on", name=self._label(reached), what=amount)
        elif sum(change.life != 0 for change in others) > 1:
            amount = say("battle.forecast.in_all", what=amount)
        lines = [Line(amount, colours.TEXT if move.hurts else colours.MINT)]

        remarks: set[str] = {mark for change in others for mark in change.marks}
        if any(change.falls for change in others):
            remarks.add("kills")
        for keys, colour in _REMARKS:
            lines.append(Line(" · ".join(say(f"battle.forecast.{key}") for key in keys if key in remarks), colour))
        if move.hostile:  # An ally's effects never fail, so the help has said it all.
            effects = dict.fromkeys(name for change in others if not change.falls for name in change.effects)
            lines.append(Line(" · ".join(self._words.name(name) for name in effects), colours.LILAC))
        for own in backlash:
            if own.life:
                key = "own_gain" if own.life > 0 else "counter" if "counter" in own.marks else "own_loss"
                line = say(f"battle.forecast.{key}", name=self._label(own.fighter), amount=abs(own.life))
                lines.append(Line(line, colours.MINT if own.life > 0 else colours.EMBER))
        return [line for line in lines if line.text]

    def new_phase(self, preview: OrderPreview) -> list[Line]:
        """It goes first, since it is the reason for much of the rest."""
        say = self._words.say
        return [Line(say("battle.change.phase", name=self._label(slot)), colours.EMBER) for slot in preview.new_phase]

    def idle_cancel(self, move: Move, outlook: Outlook, winding_up: Collection[int]) -> list[Line]:
        """Why a skill that cancels would leave its target's wind-up standing."""
        targets = outlook.preview.order.targets if outlook.preview and move.cancels else ()
        for blow in filter(None, map(outlook.blows.get, targets)):
            stands = blow.winds_up and not (blow.stopped or blow.replaces)
            if stands and (blow.steadfast or blow.fighter not in winding_up):
                key = "steadfast" if blow.steadfast else "not_begun"
                return [Line(self._words.say(f"battle.forecast.{key}"), colours.EMBER)]
        return []

    def poise(self, preview: OrderPreview) -> list[Line]:
        """What an order takes from one foe's poise. A break is a remark of its own, and the bars show the rest."""
        worn = [pair for slot, pair in preview.poise.items() if slot in self._event_index.enemies]
        if len(worn) != 1:
            return []
        return [Line(self._words.say("battle.forecast.poise", before=worn[0][0], after=worn[0][1]), colours.ICE)]

    def changes(self, outlook: Outlook) -> list[Line]:
        """What the order under the cursor does to the future, with the gravest first."""
        say, lines = self._words.say, []
        for slot in outlook.spared:
            line = say("battle.change.lives", name=self._label(slot), life=outlook.after.life[slot])
            lines.append(Line(line, colours.MINT))
        for slot in outlook.falling:
            key = "still_falls" if slot in outlook.before.falls else "falls"
            lines.append(Line(say(f"battle.change.{key}", name=self._label(slot)), colours.RED))
        touched = [blow for blow in outlook.blows.values() if blow.changed]
        changed = [said for blow in touched if (said := list(self._blow_changes(outlook, blow)))]
        blows = [line for said in changed for line in said]
        if len(changed) > MOST_CHANGES:
            blows = [say("battle.change.many", count=len(changed))]
        return [*lines, *(Line(line, colours.YELLOW) for line in blows)][:MOST_CHANGES]

    def next_turns(self, move: Move, outlook: Outlook, clock: int) -> list[Line]:
        """Whose next turn the order moves past a blow. For one whom it hastens, also that it makes no difference."""
        hastens = any(operation.do == "hasten" for operation in move.do)
        hastened = outlook.preview.order.targets if outlook.preview and hastens else ()
        lines = []
        for slot in outlook.party:
            before = outlook.before.turns.get(slot, ())
            old = next((due for due in before if due > clock), None)
            new = next((due for due in outlook.after.turns.get(slot, ()) if due > clock or due not in before), None)
            if old is None or new is None or (old == new and slot not in hastened):
                continue
            if found := _turn_among_blows(outlook, old, new, slot in hastened):
                key, blow = found
                line = self._words.say(f"battle.next_turn.{key}", name=self._label(slot), blow=self._blow_name(blow))
                lines.append(Line(line, colours.MINT if key == "before" else colours.YELLOW))
        return lines

    def blow(self, blow: ShownBlow) -> list[Line]:
        """What a chip or a card on the timeline stands for."""
        words, say = self._words, self._words.say
        if blow.count > 1:
            lines = [Line(say("stage.ahead.blows", count=blow.count), colours.GOLD)]
        else:
            move = self._move_name(blow)
            lines = [Line(say("battle.forecast.on", name=self._label(blow.fighter), what=move), colours.GOLD)]
        for figure in blow.figures[:4]:
            if figure.after and (what := self._outcome(figure.after)):
                tone = colours.RED if figure.after.falls else colours.TEXT
                lines.append(Line(say("battle.forecast.on", name=self._label(figure.fighter), what=what), tone))
            if figure.after and figure.after.falls and figure.fighter in self._event_index.party:
                lines.append(Line(say("battle.forecast.short", amount=figure.after.overkill + 1), colours.EMBER))
        if blow.gone:
            lines.append(Line(say(f"battle.change.{blow.gone}", name=self._label(blow.fighter)), colours.ICE))
        elif blow.stopped:
            lines.append(Line(say("battle.forecast.never_lands"), colours.ICE))
        elif blow.hits_nobody:
            lines.append(Line(say("stage.ahead.hits_nobody"), colours.MINT))
        elif blow.winds_up:
            lines.append(Line(say(f"battle.forecast.{'steadfast' if blow.steadfast else 'windup'}"), colours.ICE))
        if blow.count == 1 and blow.move != "attack" and words.has(f"names.{blow.move}.help"):
            lines.append(Line(words.help(blow.move), colours.DETAIL, Font.SMALL))
        return lines

    def _blow_changes(self, outlook: Outlook, blow: ShownBlow) -> Iterator[str]:
        say = self._words.say
        name = self._blow_name(blow)
        if blow.replaces:
            yield from self._blow_changes(outlook, blow.replaces)
            yield say("stage.ahead.instead", what=self._successor(blow))
            return
        if blow.hits_nobody:
            if blow.figures:
                yield say("battle.forecast.on", name=name, what=say("stage.ahead.hits_nobody"))
            return
        if blow.stopped:
            if not outlook.before.blows[blow.fighter].stopped:
                yield say(f"battle.change.{blow.gone or 'stopped'}", blow=name, name=self._label(blow.fighter))
            return
        before = sum(each.before.life for each in blow.figures if each.before)
        after = sum(each.after.life for each in blow.figures if each.after)
        if turned := [(each.fighter, each.after) for each in blow.figures if each.after and not each.before]:
            victim, share = turned[0]
            yield say("battle.change.turned", blow=name, name=self._label(victim), amount=abs(share.life))
        elif before and not after and any(each.after and each.after.missed for each in blow.figures):
            struck = outlook.preview.order.change_to(blow.fighter) if outlook.preview else None
            key = "misses_wounded" if struck and "wounded" in struck.marks else "misses"
            yield say(f"battle.change.{key}", blow=name)
        elif before != after:
            yield self._new_amount(blow, before, after)
        if blow.shift > 0 and blow.due is not None:
            span = range(blow.due - blow.shift, blow.due)
            passed = [(due, slot) for slot, turns in outlook.after.turns.items() for due in turns if due in span]
            if passed:
                yield say("battle.change.after_turn", blow=name, name=self._label(max(passed)[1]))
            else:
                yield say("battle.change.later", blow=name)

    def _new_amount(self, blow: ShownBlow, before: int, after: int) -> str:
        """Of a blow at several, it is the one share that changes, or else it says that it is their sum."""
        say, name = self._words.say, self._blow_name(blow)
        shares = [(slot, old.life if old else 0, new.life if new else 0) for slot, old, new in blow.figures]
        changed = [(slot, old, new) for slot, old, new in shares if old != new]
        if len(shares) > 1 and len(changed) == 1:
            slot, before, after = changed[0]
            name = say("battle.change.share", blow=name, name=self._label(slot))
        line = say("battle.change.amount", blow=name, before=abs(before), after=abs(after))
        return say("battle.forecast.in_all", what=line) if len(changed) > 1 else line

    def _blow_name(self, blow: ShownBlow) -> str:
        return self._label(blow.fighter) if blow.move == "attack" else self._words.name(blow.move)

    def _successor(self, blow: ShownBlow) -> str:
        move = self._move_name(blow)
        damage = -sum(each.after.life for each in blow.figures if each.after and each.after.life < 0)
        return f"{move} · {self._words.say('battle.forecast.hits', amount=damage)}" if damage else move

    def _move_name(self, blow: ShownBlow) -> str:
        return self._words.say("stage.ahead.bank") if blow.move == "bank" else self._words.name(blow.move)

    def _amount(self, changes: Sequence[ForeseenChange], hurts: bool) -> str:
        life = sum(change.life for change in changes)
        if life > 0:
            return self._words.say("battle.forecast.heals", amount=life)
        if life == 0 and any(change.missed for change in changes):
            return self._words.say("battle.forecast.misses")
        return self._words.say("battle.forecast.hits", amount=-life) if life or hurts else ""

    def _outcome(self, outcome: Outcome) -> str:
        parts = [self._amount([ForeseenChange(0, outcome.life, missed=outcome.missed)], hurts=False)]
        parts += [self._words.say("battle.forecast.kills")] if outcome.falls else map(self._words.name, outcome.effects)
        return " · ".join(filter(None, parts))

    def _label(self, slot: int) -> str:
        return self._event_index.label(slot, self._words)


def _turn_among_blows(outlook: Outlook, old: int, new: int, hastened: bool) -> tuple[str, ShownBlow] | None:
    """Where a turn that goes from `old` to `new` stands, and by which blow. On one tick, the blow comes first."""

    def harm(blow: ShownBlow) -> int:
        return -sum(each.after.life for each in blow.figures if each.after and each.fighter in outlook.party)

    hits = [(blow.due, blow) for blow in outlook.blows.values() if blow.due is not None and harm(blow) > 0]
    if behind := [blow for due, blow in hits if old < due - blow.shift and due <= new and old < new]:
        return "after", max(behind, key=harm)
    if ahead := [blow for due, blow in hits if due - blow.shift <= old and new < due and new < old]:
        return "before", ahead[0]
    if hastened and hits:
        due, blow = hits[0]
        return "before_anyway" if new < due else "still_after", blow
    return None
