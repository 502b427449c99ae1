"""A game that is killed while it saves a run of the Stair."""

import random
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.files.save_slot import InUse
from game.stair.history import past_runs
from game.stair.saves import stair_slot
from tests.support import soak, stair
from tests.support.stair_screens import put_in_slot

# It saves through the screens' own Autosave. Every other save is of a finished run, which the history gets too.
SAVER = """
from types import SimpleNamespace
from game.screens.stair.autosave import StairAutosave
from game.stair.saves import stair_slot
slot = stair_slot()
save = slot.open().save
autosave = StairAutosave(SimpleNamespace(age=0, game_name=None), SimpleNamespace(party=None), save, slot)
while True:
    save.state.run.gold += 1
    save.state.phase = "won" if save.state.run.gold % 2 else "map"
    autosave.now()
    print(save.state.run.gold, flush=True)
"""


def test_a_game_killed_while_saving_loses_neither_the_run_nor_its_history():
    put_in_slot(stair.enter("lantern"))
    dice = random.Random(8)
    for _ in range(soak.amount(2, 200)):
        with subprocess.Popen(
            [sys.executable, "-c", SAVER], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
        ) as game:
            first = game.stdout.readline() + game.stdout.readline()
            with pytest.raises(InUse):
                stair_slot().open()
            time.sleep(dice.random() * 0.02)
            game.kill()
            confirmed = int((first + game.stdout.read()).split(b"\n")[-2])
        with closing(stair_slot()) as slot:
            opened = slot.open()
        assert opened.set_aside == ()
        assert opened.save.state.run.gold in (confirmed, confirmed + 1)
        [past] = past_runs()
        assert past.state.run.gold >= confirmed - 1
