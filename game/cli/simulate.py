"""`foretold simulate`: which trials to run. simulate_report.py shows what came of them."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.balance.battle_stats import BattleStats
from game.balance.duels import Meeting, duels, first_meetings, same_meetings
from game.balance.simulate import Trial, simulate
from game.cli import simulate_report
from game.cli.simulate_report import Result
from game.cli.terminal import say
from game.files.errors import BadInput
from game.files.outputs import check_output
from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.load import load_content
from game.packs.setups import build_setup

BATTLES = 200


def run(options: Namespace) -> None:
    if options.mode != "stair" and (options.level or options.heroes or options.prefer):
        raise BadInput("--level, --heroes and --prefer go with --mode stair.")
    if options.mode:
        from game.cli import simulate_runs  # Only here, as it brings in the map, the saves and the Stair.

        simulate_runs.run(options)
        return
    if options.runs or options.skip_optional:
        raise BadInput("--runs and --skip-optional are for whole runs: add --mode tower.")
    options.battles = options.battles or BATTLES
    if options.compare and not options.pack:
        raise BadInput("--compare sets a pack beside the built-in content: add --pack DIR.")
    write_chart = _chart_writer(options.plot) if options.plot else None
    content = load_content(PackFiles.with_packs(options.pack))
    original = load_content(PackFiles()) if options.compare else None
    names = list(dict.fromkeys(options.encounters or content.encounters))
    if options.duels:
        meetings = first_meetings(content, names)
        trials = _duel_trials(content, meetings, options)
        built_in = _duel_trials(original, same_meetings(original, meetings), options) if original else {}
    else:
        trials = _trials(content, names, options)
        built_in = (
            _trials(original, [name for name in names if name in original.encounters], options) if original else {}
        )

    every = [*trials.values(), *built_in.values()]
    with simulate_report.progress_bar("Battles", len(every) * options.battles) as advance:
        seeds = range(options.seed, options.seed + options.battles)
        all_stats = simulate(every, seeds, options.jobs, advance)
    before = dict(zip(built_in, all_stats[len(trials) :], strict=True))
    results = [
        Result(label, trial, stats, before.get(label))
        for (label, trial), stats in zip(trials.items(), all_stats, strict=False)
    ]

    if options.json:
        say(json.dumps({"results": [simulate_report.as_json(result, options.duels) for result in results]}))
    else:
        simulate_report.show(results, options)
    if write_chart:
        series = {"built-in": before} if before else {}
        series["with packs" if options.compare else options.policy] = {each.label: each.stats for each in results}
        write_chart(series, options.plot)


def _trials(content: Content, names: list[str], options: Namespace) -> dict[str, Trial]:
    return {
        name: Trial(content, build_setup(content, name, options.seed, options.difficulty), options.policy)
        for name in names
    }


def _duel_trials(content: Content, meetings: list[Meeting], options: Namespace) -> dict[str, Trial]:
    trials = {}
    for meeting in meetings:
        for setup in duels(content, meeting, options.difficulty):
            label = f"{setup.party[0].id} v {meeting.enemy}, level {meeting.level}"
            trials[label] = Trial(content, setup, options.policy, meeting.level)
    return trials


def _chart_writer(path: Path) -> Callable[[dict[str, dict[str, BattleStats]], Path], None]:
    """Whatever would stop the chart is found out before the battles are played."""
    if getattr(sys, "frozen", False):
        raise BadInput("--plot needs matplotlib, which an exported program leaves out. --json gives the figures.")
    try:
        from game.balance.chart import KINDS, write_chart
    except ModuleNotFoundError:
        raise BadInput("--plot needs matplotlib. Install it with: python -m pip install matplotlib") from None
    if path.suffix.lower() not in KINDS:
        raise BadInput(f"{path}: a chart's name should end in .png, .svg or .pdf.")
    check_output(path, KINDS[path.suffix.lower()])
    return write_chart
