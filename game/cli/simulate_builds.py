"""What the Stair's runs were offered and took, and how they ended."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.cli.simulate_report import show_table
from game.cli.terminal import say
from game.runs.run_stats import Build


def as_json(builds: Sequence[Build]) -> dict[str, Any]:
    picks = []
    for thing in sorted({thing for build in builds for thing in build.offered}):
        offered = [build for build in builds if thing in build.offered]
        counts = {"offered": len(offered), **_ends([build for build in offered if thing in build.taken])}
        passed_over = sum(build.cleared for build in offered if thing not in build.taken)
        picks.append({"kind": thing[0], "id": thing[1], **counts, "cleared_without": passed_over})
    parties = [
        {"heroes": heroes, **_ends([build for build in builds if build.heroes == heroes])}
        for heroes in sorted({build.heroes for build in builds})
    ]
    return {"picks": picks, "parties": parties}


def show(builds: Sequence[Build]) -> None:
    report = as_json(builds)
    rows = [
        [row["id"], row["kind"], str(row["offered"]), *_cells(row), _of(row["cleared_without"], _passed_over(row))]
        for row in report["picks"]
    ]
    show_table(["Pick", "Kind", "Offered", "Taken", "Cleared", "Cleared without"], rows)
    show_table(["Party", "Runs", "Cleared"], [[" ".join(row["heroes"]), *_cells(row)] for row in report["parties"]])
    say("These count runs. Only good runs see late offers, so set Cleared beside Cleared without.")
    say("A defeat ends a run: the bot spends no rewinds.")


def _ends(builds: Sequence[Build]) -> dict[str, Any]:
    lost_in = Counter(build.last_act for build in builds if not build.cleared)
    return {"taken": len(builds), "cleared": len(builds) - lost_in.total(), "lost_in": dict(sorted(lost_in.items()))}


def _passed_over(row: dict[str, Any]) -> int:
    return int(row["offered"] - row["taken"])


def _cells(row: dict[str, Any]) -> list[str]:
    return [str(row["taken"]), _of(row["cleared"], row["taken"])]


def _of(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"
