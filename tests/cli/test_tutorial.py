"""Follows the tutorial in docs/packs.md: its files as they are printed, and its commands as they are typed."""

import re
import shutil
from pathlib import Path

import pytest

from game.files.folders import BUILT_IN

TUTORIAL = (BUILT_IN / "docs/packs.md").read_text(encoding="utf-8").split("\n## ")[1]
STEPS = re.compile(
    r"`(?P<file>\S+)`:\n\n```toml\n(?P<toml>.*?)```|```sh\n(?P<commands>.*?)```"
    r"|Open `(?P<opened>\S+)` in Tiled and save it as `(?P<saved>\S+)`",
    re.DOTALL,
)


@pytest.mark.long
def test_the_tutorial_ends_with_the_moth_fighting_in_its_own_arena(foretold):
    printed = ""
    for step in STEPS.finditer(TUTORIAL):
        if step["file"]:
            with Path(step["file"]).open("a", encoding="utf-8") as file:
                file.write(step["toml"])
        elif step["opened"]:
            shutil.copy(step["opened"], step["saved"])
        for command in (step["commands"] or "").splitlines():
            words = command.split()[1:]
            if words[0] == "battle":  # The same fight, with a bot and no window.
                words = [*words[:-1], "--headless", "--policy", "mash", "--seed", 1, "--record", "last.replay"]
            ran = foretold(*words)
            assert ran.status == 0, ran.err
            printed += ran.out
            if "--watch" in command:
                assert "Rust Moth A" in ran.out
    for expected in ("No problems.", "Rust Moth A winds up Rust Dust.", "starts to rust.", "moth rust_dust"):
        assert expected in printed
    assert "hit_taken; by melee=true" in foretold("log", "last.replay", "--why").out
    assert '"arena": "rafters"' in foretold("log", "last.replay", "--json").out
    assert foretold("replay", "last.replay", "--pack", "attic", "--tick", 300, "--png", "moths.png").status == 0
