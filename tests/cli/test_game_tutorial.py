"""The tutorial in docs/games.md, followed to the letter."""

import json
import re

from game.cli import main
from game.files.folders import BUILT_IN


def test_the_tutorial_makes_a_clean_game_that_can_be_finished(tmp_path, monkeypatch, capsys):
    page = (BUILT_IN / "docs/games.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    assert main(["new-pack", "dry-well", "--blank"]) == 0
    for prose, block in re.findall(r"(.*?)```(?:toml|xml)\n(.*?)```", page, re.DOTALL):
        path = tmp_path / re.findall(r"`(dry-well/\S+)`", prose)[-1]
        old = path.read_text(encoding="utf-8") if path.exists() else ""
        if prose.strip().endswith("change this line:"):
            new = re.sub(rf"^{block.split()[0]} = .*\n", block, old, flags=re.MULTILINE)
        elif "among the objects" in prose:
            new = old.replace(" </objectgroup>", f"{block} </objectgroup>", 1)
        else:
            new = old + block
        assert new != old
        path.write_text(new, encoding="utf-8")

    assert main(["check", "--pack", "dry-well"]) == 0, capsys.readouterr().err
    capsys.readouterr()
    assert main(["simulate", "--mode", "tower", "--runs", "1", "--jobs", "1", "--json", "--pack", "dry-well"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["finished"] == 1
    assert {row["encounter"]: row["battles"] for row in report["results"]}["queen"] == 1
