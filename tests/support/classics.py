"""The pack of classic designs, and its encounters set up for a test to give the orders."""

from dataclasses import replace
from functools import cache

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.packs.setups import build_setup
from game.rules.battle import Battle
from game.rules.report.recorder import EventRecorder
from tests.support.fight import Fight

FOLDER = BUILT_IN / "tests/packs/classics"
CLASSICS = (
    *("shell", "summoner", "waves", "parts", "doom", "reflect", "sleep", "silence", "charm", "jump"),
    *("steal", "limit", "gravity", "absorb", "thorns", "phoenix", "survive", "escort", "parley", "pushback"),
)


@cache
def classics_files():
    return PackFiles.with_packs([FOLDER])


@cache
def classics():
    return load_content(classics_files())


class Classic(Fight):
    """One of the encounters as written, except that nobody misses and few bleed.

    Enemies take orders, unless they are `free` to follow their tactics.
    """

    def __init__(self, encounter, free=False):
        base = classics()
        self.ruleset = replace(base, numbers=replace(base.numbers, accuracy=1000, wound_chance=0))
        setup = replace(build_setup(base, encounter, seed=1), enemies_take_orders=not free)
        recorder = EventRecorder()
        self.events = recorder.events
        self.battle = Battle(self.ruleset, setup, recorder)
        self.settle()

    def order(self, command, rolls=()):
        """Wait for the actor's points, give the order, and play until it has landed."""
        actor = self[command.actor]
        self.until(lambda: actor.points >= command.move(self.ruleset).points)
        assert self.battle.submit(command) is None
        self.until(lambda: not actor.winding_up)
        self.settle()

    def until(self, happened):
        for _ in range(10_000):
            if happened():
                return
            self.battle.advance()
        raise AssertionError("it never happened")

    def fell(self, victim, by=0):
        while self[victim].life:
            self.until(lambda: self[by].points or not self[victim].life)
            if self[victim].life:  # Or a wound has done the work.
                self.attack(by, victim)
