"""`foretold simulate`: which trials to run. figures.py shows what came of them."""

import json
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.balance.duels import duels
from game.balance.simulate import Trial, simulate
from game.balance.tally import Tally
from game.cli import figures
from game.cli.figures import Result
from game.files.errors import BadInput, writing
from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.load import load_content
from game.packs.setups import build_setup


def run(options: Namespace) -> None:
    if options.compare and not options.pack:
        raise BadInput("--compare sets a pack beside the built-in content: add --pack DIR.")
    draw_chart = _chart_drawer(options.plot) if options.plot else None
    content = load_content(PackFiles.with_packs(options.pack))
    names = list(dict.fromkeys(options.encounters or content.encounters))
    trials = _trials(content, names, options)
    built_in = {}
    if options.compare:
        original = load_content(PackFiles())
        built_in = _trials(original, [name for name in names if name in original.encounters], options)

    every = [*trials.values(), *built_in.values()]
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Battles", total=len(every) * options.battles)
        seeds = range(options.seed, options.seed + options.battles)
        tallies = simulate(every, seeds, options.jobs, lambda battles: progress.advance(bar, battles))
    before = dict(zip(built_in, tallies[len(trials) :], strict=True))
    results = [
        Result(label, trial, tally, before.get(label))
        for (label, trial), tally in zip(trials.items(), tallies, strict=False)
    ]

    if options.json:
        print(json.dumps({"results": [figures.as_json(result, options.duels) for result in results]}))
    else:
        figures.show(results, options)
    if draw_chart:
        series = {"built-in": before} if before else {}
        series["with packs" if options.compare else options.policy] = {each.label: each.tally for each in results}
        with writing(options.plot):
            draw_chart(series, options.plot)


def _trials(content: Content, names: list[str], options: Namespace) -> dict[str, Trial]:
    if options.duels:
        setups = {
            f"{duel.party[0].id} v {duel.enemies[0].id}": duel for duel in duels(content, names, options.difficulty)
        }
    else:
        setups = {name: build_setup(content, name, options.seed, options.difficulty) for name in names}
    return {label: Trial(content, setup, options.policy) for label, setup in setups.items()}


def _chart_drawer(path: Path) -> Callable[[dict[str, dict[str, Tally]], Path], None]:
    """Whatever would stop the chart is found out before the battles are played."""
    try:
        from game.balance.chart import FORMATS, draw_chart
    except ModuleNotFoundError:
        raise BadInput("--plot needs matplotlib. Install it with: python -m pip install matplotlib") from None
    if path.suffix.lower().removeprefix(".") not in FORMATS:
        raise BadInput(f"{path}: a chart's name should end in .png, .svg or .pdf.")
    if not path.parent.is_dir():
        raise BadInput(f"{path}: its folder does not exist.")
    return draw_chart
