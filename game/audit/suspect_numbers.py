"""Numbers that are in range, but plainly in the wrong unit: a factor for a percentage, or seconds for ticks."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from game.audit.parts import Findings, Parts
from game.packs.content import Content
from game.packs.problems import Key
from game.packs.toml_layers import TomlLayers
from game.rules.protocol.events import TICKS_A_SECOND
from game.rules.spec.fighters import FighterSpec
from game.rules.spec.moves import Move
from game.rules.spec.operations import Operation
from game.rules.spec.setup import Difficulty
from game.rules.spec.traits import Traits
from game.rules.spec.triggers import Trigger

LARGEST_FACTOR = 4  # Nobody wants a percentage this small,
MOST_SECONDS = 5  # or could see so few ticks,
SHORTEST_BATTLE = 120  # or fight in these.
_CHANCES = ("chance", "counter", "cover", "critical")


def suspect_numbers(content: Content, parts: Parts, layers: TomlLayers) -> Findings:
    for key, percent in _percentages(content, parts):
        if 0 < abs(percent) <= LARGEST_FACTOR:
            yield key, f"It is a percentage, so this is {percent} %. For × {percent}, write {percent * 100}."
    for key, ticks, most in _durations(parts):
        if 0 < ticks <= most:
            yield key, f"It counts ticks, {TICKS_A_SECOND} to a second. For {ticks} s, write {ticks * TICKS_A_SECOND}."
    yield from _certainties((), layers.merged)


def _percentages(content: Content, parts: Parts) -> Iterator[tuple[Key, int]]:
    for traits in parts.of(Traits):
        yield from (((*traits.key, "takes", name), percent) for name, percent in traits.value.takes.items())
        yield from (((*traits.key, "percent", name), percent) for name, percent in traits.value.percent.items())
    for move in parts.of(Move):
        if move.value.kind in ("weapon", "revive"):
            yield (*move.key, "power"), move.value.power
        yield (*move.key, "drain"), move.value.drain
    for fighter in parts.of(FighterSpec):
        yield (*fighter.key, "deals"), fighter.value.deals
    for difficulty in parts.of(Difficulty):
        yield (*difficulty.key, "life"), difficulty.value.life
        yield (*difficulty.key, "deals"), difficulty.value.deals
    yield from (
        (("numbers", name), value) for name, value in asdict(content.numbers).items() if name.endswith("percent")
    )


def _durations(parts: Parts) -> Iterator[tuple[Key, int, int]]:
    for move in parts.of(Move):
        yield (*move.key, "windup"), move.value.windup, MOST_SECONDS
    for part in parts.of(Operation):
        operation, trigger = part.value, part.inside(Trigger)
        if operation.do in ("delay", "hasten") and operation.amount and isinstance(operation.amount.written, int):
            yield (*part.key, "amount"), operation.amount.written, MOST_SECONDS
        always = trigger and not any(test.tests for test in (trigger.when, trigger.whose, operation.whose))
        if operation.do == "end" and trigger and trigger.every and always:
            yield (*part.key[:-2], "every"), trigger.every, SHORTEST_BATTLE


def _certainties(key: Key, written: Any) -> Findings:
    """A chance of 1 may be meant, but not one of 1.0. Only the files still tell them apart."""
    if isinstance(written, dict | list):
        for name, each in written.items() if isinstance(written, dict) else enumerate(written):
            yield from _certainties((*key, name), each)
    elif isinstance(written, float) and written == 1 and key[-1] in _CHANCES:
        yield key, "It is a percentage, so this is 1 %. For always, write 100; for 1 %, write 1."
