"""An action put into words: who chose it, why it waited, each die, the damage line by line, and what lands."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.packs.event_text import working_line
from game.rules.protocol import events as ev
from game.screens.overlay.action_log import ActionRecord
from game.screens.overlay.chart import INSERTED
from game.screens.overlay.future_text import differences
from game.screens.overlay.wording import Wording, change_colour, signed
from game.shell import colours
from game.shell.colours import Colour
from game.stage.event_index import is_opening

_PLAIN_CHANGES = ("hit", "harm", "heal", "revive")  # The change of life says all that their name would.
_NOTE_COLOURS = {
    **dict.fromkeys(("aim", "heal_die"), colours.TEXT),
    **dict.fromkeys(("cover", "counter", "death", "trigger", "cover_yes", "counter_yes"), INSERTED),
    **dict.fromkeys(("critical_yes", "critical", "hit_no", "life"), colours.YELLOW),
}


@dataclass(frozen=True)
class Line:
    text: str
    colour: Colour = colours.CREAM
    indented: bool = False
    link: int | None = None  # Another action that it speaks of.


def origin_lines(record: ActionRecord, wording: Wording) -> Iterator[Line]:
    """How the action came about."""
    action, say = record.action, wording.say
    if action.rule:
        yield Line(say("why.rule", rule=action.rule), colours.ICE)
    elif action.command:
        yield Line(say("why.no_rule"), colours.ICE)
    else:
        yield Line(say("why.opening" if is_opening(action) else "why.upkeep"), colours.ICE)
    if record.intent:
        yield Line(say("why.declared", tick=record.intent.tick), colours.LILAC)
    if windup := record.windup:
        key = "why.steadfast" if windup.steadfast else "why.windup"
        yield Line(say(key, start=windup.tick, count=windup.ticks), colours.EMBER)
        if len(windup.targets) == 1 and windup.targets != action.targets:
            yield Line(say("why.retargeted", fighter=wording.names_of(windup.targets)), colours.EMBER)
    yield Line(say("why.times", committed=action.tick, start=record.starts, end=action.ends))
    if delay := action.delay:
        reason = wording.delay(delay, "why.delay")
        waited = say("why.waited", count=record.starts - action.tick - 1, reason=reason)
        yield Line(waited, colours.YELLOW, link=delay.action)
    for step in action.steps:
        if step.inserted == "queue":
            yield Line(say("why.queued", count=step.ticks, fighter=wording.names_of(record.awaited(step))), INSERTED)
    for kind, by in dict.fromkeys((step.inserted, step.by) for step in record.shown_steps):
        if kind and kind != "queue":
            yield Line(say(f"why.inserted.{kind}", fighter=wording.names_of(by)), INSERTED)
    for stopped, how in record.stops:
        move = wording.words.name(stopped.move)
        yield Line(say(f"why.stops.{how}", fighter=wording.name(stopped.fighter), move=move), colours.EMBER)
    for intent, how in record.drops:
        fate = say(f"stopped.{how}", move=wording.words.name(intent.move))
        yield Line(say("why.drops", fighter=wording.name(intent.fighter), what=fate), colours.LILAC)
    for revision in record.revisions:
        if changed := differences(revision, wording):
            whose = wording.name(revision.after.fighter)
            yield Line(say("why.revises", fighter=whose, what="; ".join(changed)), colours.LILAC)


def result(entry: ev.Foretold, landed: ev.Landed | None, wording: Wording) -> Line:
    """An entry says more once it has landed, since its event then has the effect's name and the hit's marks."""
    say = wording.say
    details = []
    sentence = _sentence(landed, wording) if landed else None
    if sentence:
        details.append(sentence)
    elif not entry.life or entry.kind not in _PLAIN_CHANGES:
        details.append(wording.kind(entry))
    if entry.life:
        details.append(say("why.life", change=signed(entry.life), left=entry.left))
    if landed:
        details += [wording.words.name(landed.thing)] if landed.thing and not sentence else []
        details += [say(f"mark.{mark}") for mark in landed.marks]
    key = "why.landed" if landed else "why.lands"
    text = say(key, tick=entry.lands, fighter=wording.name(entry.fighter), what=", ".join(details))
    return Line(text, change_colour(entry.life))


def _sentence(landed: ev.Landed, wording: Wording) -> str | None:
    """What an entry means, for the kinds whose name alone would not say."""
    key = "nothing_stolen" if landed.kind == "steal" and not landed.thing else landed.kind
    if not wording.words.has(f"overlay.why.entry.{key}"):
        return None
    thing = wording.say(f"row.{landed.thing}") if landed.kind == "row" else wording.words.name(landed.thing)
    if landed.kind in ("say", "resist"):  # A line's key and an operation's name are shown as the pack has them.
        thing = landed.thing
    amounts = {"amount": landed.amount, "change": signed(landed.amount)}
    return wording.say(f"why.entry.{key}", thing=thing, source=wording.name(landed.source), **amounts)


def trace_lines(record: ActionRecord, wording: Wording) -> Iterator[Line]:
    """Every die and every line of arithmetic, in the order of the commit."""
    for note in record.action.notes:
        is_die = note.key.endswith(("_yes", "_no", "_die"))
        colour = _NOTE_COLOURS.get(note.key, colours.LILAC if is_die else colours.CREAM)
        opens = note.key in ("aim", "heal_die", "gauge_die") or colour == INSERTED or note.key.startswith("cover")
        yield Line(working_line(wording.words, note, wording.name(note.fighter)), colour, indented=not opens)
        if note.why:
            key = "why.formula" if note.key in ("formula", "becomes") else "why.trigger"
            yield Line(wording.say(key, text=note.why), colours.ICE, indented=True)
    if not record.action.notes:
        yield Line(wording.say("why.no_dice"), colours.DISABLED)
