"""Random input through the real screens: no crash, no screen without a way out, no growth in memory.

With FORETOLD_SOAK=1 it is a million inputs; add -s to see the figures.
"""

import gc
import pkgutil
import random
import sys
from importlib import import_module
from itertools import cycle
from pathlib import Path

import pytest

import game.screens
from game.files.pack_files import PackFiles
from game.shell.buttons import Device
from game.shell.screen import Screen
from game.shell.settings import Settings
from tests.sturdiness.monkey import Monkey
from tests.sturdiness.starts import STARTS
from tests.support import built_in, soak
from tests.support.driver import Driver

pytestmark = pytest.mark.long

INPUTS = soak.amount(1_000, 1_000_000)
VISITS = soak.amount((60,), (20, 300, 3_000, 10_000))  # How many inputs it may give before it has to leave.
MOST_MEGABYTES_GAINED = 20
MOST_BLOCKS_GAINED = 1.1


def every_screen():
    """The classes that can be shown, which leaves out those that are only ever a base."""
    for module in pkgutil.walk_packages(game.screens.__path__, "game.screens."):
        import_module(module.name)
    found = [Screen]
    for kind in found:
        found += [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    return {
        kind
        for kind in found
        if kind.__name__ not in ("Screen", "Page", "PartyMenu", "RoomPage", "ScenePage", "Outside", "OptionsPage")
    }


def visit(monkey, number, start):
    """One visit depends on its number alone, apart from the files that earlier ones have left."""
    driver, pack_files = monkey.driver, monkey.app.pack_files
    monkey.dice.seed(number)
    random.seed(number)  # The game asks it for the seeds of new runs and battles.
    driver.device = Device.KEYBOARD
    driver.app.change_settings(**dict(Settings(speed=400)))
    try:
        STARTS[start](driver, monkey.dice)
        monkey.play(monkey.dice.choice(VISITS))
        monkey.find_the_way_out()
    except Exception as error:
        error.add_note(f"On visit {number}, from the start {start!r}.")
        raise
    if driver.app.pack_files != pack_files:  # It has chosen another game on the Packs page.
        driver.app.load_packs(pack_files)
    driver.heard.clear()
    driver.answers.clear()


def resident_megabytes():
    """Zero where there is no /proc, which leaves the count of Python's own blocks."""
    status = Path("/proc/self/status")
    return int(status.read_text().partition("VmRSS:")[2].split()[0]) // 1024 if status.exists() else 0


def screens_alive():
    gc.collect()
    return [each for each in gc.get_objects() if issubclass(type(each), Screen)]


def test_random_input_breaks_nothing_traps_nobody_and_leaves_nothing_behind(tmp_path):
    before = screens_alive()
    megabytes, blocks = [], []
    with Driver(PackFiles.with_packs([built_in.write_pack(tmp_path / "pack")]), draw=False) as driver:
        monkey = Monkey(driver, random.Random())
        for number, start in enumerate(cycle(STARTS), 1):
            visit(monkey, number, start)
            if number % len(STARTS) == 0:
                assert [screen for screen in screens_alive() if screen not in before] == []
                megabytes.append(resident_megabytes())
                blocks.append(sys.getallocatedblocks())
                print(f"{monkey.inputs} inputs, {number} visits, {megabytes[-1]} MB, {blocks[-1]} blocks")
                if monkey.inputs >= INPUTS:
                    break
    print({kind.__name__: (monkey.handled[kind], monkey.drawn[kind]) for kind in every_screen()})
    assert every_screen() - monkey.handled.keys() == set()
    assert every_screen() - monkey.drawn.keys() == set()

    # Caches are bounded, but take a while to fill. The slice is one round, and leaves this to the next test.
    half = len(blocks) // 2 + 1
    assert max(megabytes) <= max(megabytes[:half]) + MOST_MEGABYTES_GAINED
    assert max(blocks) <= max(blocks[:half]) * MOST_BLOCKS_GAINED


@pytest.mark.fresh_art
def test_the_same_visits_again_take_no_more_memory():
    blocks = []
    with Driver(draw=False) as driver:
        monkey = Monkey(driver, random.Random())
        for _ in range(3):
            for start in ("battle", "viewer", "options"):
                visit(monkey, 1, start)
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    assert blocks[2] - blocks[1] < 1_000
