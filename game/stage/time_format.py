"""Ticks as a clock shows them."""

from game.packs.translations import Words
from game.rules.spec.ticks import TICKS_A_SECOND


def minutes_and_seconds(ticks: int) -> tuple[int, int]:
    return divmod(ticks // TICKS_A_SECOND, 60)


def clock_time(words: Words, ticks: int) -> str:
    minutes, seconds = minutes_and_seconds(ticks)
    return words.say("stage.time", minutes=minutes, seconds=f"{seconds:02}")
