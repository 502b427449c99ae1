"""An order's own result in words, for the target picker's card."""

from game.packs.translations import Words
from game.rules.foresight import Blow
from game.rules.spec.moves import Move
from game.screens.battle.info_card import Line
from game.shell import colours


def forecast_lines(words: Words, move: Move, blow: Blow) -> list[Line]:
    """Against several targets, the figure is their sum, and a remark holds for at least one."""
    others = [change for change in blow.changes if change.fighter != blow.fighter or not move.hurts]
    life = sum(change.life for change in others)
    if not move.hurts:
        return [Line(words.say("battle.forecast.heals", amount=life), colours.MINT)] if life > 0 else []

    remarks: set[str] = {mark for change in others for mark in change.marks}
    if any(change.falls for change in others):
        remarks.add("kills")
    if any(change.fighter == blow.fighter and "counter" in change.marks for change in blow.changes):
        remarks.add("counter")
    missed = all(change.missed for change in others)
    lines = [Line(words.say("battle.forecast.misses") if missed else words.say("battle.forecast.hits", amount=-life))]
    for keys, colour in (
        (("weak", "chain", "kills"), colours.YELLOW),
        (("cancel", "break"), colours.ICE),
        (("resisted", "cover", "counter"), colours.EMBER),
    ):
        lines.append(Line(" · ".join(words.say(f"battle.forecast.{key}") for key in keys if key in remarks), colour))
    return lines
