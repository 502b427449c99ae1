"""`foretold simulate --mode`: whole runs, and what came of them."""

import json
from argparse import Namespace
from collections.abc import Callable
from statistics import median_low
from typing import Any, NamedTuple

from game.cli import simulate_builds
from game.cli.simulate_report import progress_bar, show_table, totals
from game.cli.terminal import say
from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.content import Content
from game.packs.load import load_content
from game.packs.spelling import did_you_mean
from game.rules.protocol.events import TICKS_A_SECOND
from game.runs.run_stats import SECONDS_AN_ORDER, PlayRun, RunStats, median_share, simulate_runs
from game.runs.stair import StairRuns
from game.runs.tower import Tower

RUNS = 20


class Mode(NamedTuple):
    play: PlayRun
    encounters: list[str]  # Those that get a row even if no run reaches them.
    optional: frozenset[str] = frozenset()


def _tower(pack_files: PackFiles, content: Content, options: Namespace) -> Mode:
    from game.maps.floor_checks import load_campaign_floors  # It brings pygame, which single battles do without.

    floors = load_campaign_floors(pack_files, content)
    tower = Tower(content, floors, options.policy, options.difficulty, options.skip_optional)
    return Mode(tower.play, tower.encounters, tower.optional)


def _stair(pack_files: PackFiles, content: Content, options: Namespace) -> Mode:
    if not content.has_stair:
        raise BadInput("This game has no Stair.")
    if options.skip_optional or options.difficulty != "normal":
        raise BadInput("--mode stair takes --level, and no --difficulty or --skip-optional.")
    tags = {tag for table in (content.skills, content.relics) for each in table.values() for tag in each.tags}
    if options.prefer and options.prefer not in tags:
        raise BadInput(f'No skill or relic has the tag "{options.prefer}".{did_you_mean(options.prefer, tags)}')
    heroes = tuple((options.heroes or "").replace(",", " ").split())
    stair = StairRuns(content, options.policy, options.level or 1, heroes, options.prefer)
    try:
        stair.begin(options.seed)
    except ValueError as error:
        raise BadInput(str(error)) from None
    return Mode(stair.play, stair.encounters)


MODES: dict[str, Callable[[PackFiles, Content, Namespace], Mode]] = {"tower": _tower, "stair": _stair}


def run(options: Namespace) -> None:
    if options.encounters or options.battles or options.duels or options.compare or options.plot:
        raise BadInput("--mode plays whole runs, so it takes no ENCOUNTER, --battles, --duels, --compare or --plot.")
    pack_files = PackFiles.with_packs(options.pack)
    content = load_content(pack_files)
    mode = MODES[options.mode](pack_files, content, options)
    seeds = range(options.seed, options.seed + (options.runs or RUNS))
    with progress_bar("Runs", len(seeds)) as advance:
        stats = simulate_runs(mode.play, seeds, options.jobs, advance)
    names = dict.fromkeys([*mode.encounters, *sorted(stats.encounters)])
    rows = [_row(stats, name, options.policy) | {"optional": name in mode.optional} for name in names]
    length, pace = stats.length, content.walking.pace
    if options.json:
        counts: dict[str, Any] = {"runs": stats.runs, "cleared": stats.cleared, "finished": stats.finished}
        head = {"mode": options.mode, "policy": options.policy, "difficulty": options.difficulty}
        if stats.builds:
            head |= {"level": options.level or 1} | simulate_builds.as_json(stats.builds)
        if length:
            counts |= {"length": length._asdict() | {"minutes": round(length.minutes(pace), 1)}}
        say(json.dumps(head | counts | {"life_entering": stats.life_entering, "results": rows}))
        return
    say(f"Policy {options.policy}, {options.difficulty} difficulty, runs {seeds[0]} to {seeds[-1]}.")
    headings = ["Encounter", "Met", "Level", "Life", "Mana", "Wins", "Length", "Life left", "Defeats"]
    show_table(headings, [_cells(row) for row in rows])
    say("Life and mana are medians on entering. Wins are first tries." + (" * is optional." if mode.optional else ""))
    if stats.builds:
        simulate_builds.show(stats.builds)
    say(f"Cleared with no defeat: {stats.cleared} of {stats.runs}. Finished: {stats.finished}.")
    say(f"Median life on entering a fight: {_percent(stats.life_entering)}.")
    if length:
        battle = length.battle_ticks / TICKS_A_SECOND / 60
        walked = f", with {length.steps} steps between fights" if length.steps else ""
        say(f"A finished run: {battle:.1f} minutes of battle and {length.orders} orders{walked}.")
        say(f"At {SECONDS_AN_ORDER} s an order, that is {length.minutes(pace):.1f} minutes.")


def _row(stats: RunStats, name: str, policy: str) -> dict[str, Any]:
    row = stats.encounters[name]
    entering = {
        "life_entering": median_share(arrival.life for arrival in row.arrivals),
        "mana_entering": median_share(arrival.mana for arrival in row.arrivals),
        "level": median_low(arrival.level for arrival in row.arrivals) if row.arrivals else None,
        "never_used": [{"fighter": who, "skill": skill} for who, skill in row.never_used],
        "retries": row.retries,
        "defeats": stats.defeats[name],
    }
    return {"encounter": name, "policy": policy} | totals(row.first_tries) | entering


def _cells(row: dict[str, Any]) -> list[str]:
    label, met = row["encounter"] + ("*" if row["optional"] else ""), row["battles"]
    if not met:
        return [label, "0", *"-------"]
    return [
        label,
        str(met),
        str(row["level"]),
        _percent(row["life_entering"]),
        _percent(row["mana_entering"]),
        _percent(row["wins"] / met),
        f"{row['ticks'] / met / TICKS_A_SECOND:.0f} s",
        _percent(row["life_left"]),
        str(row["defeats"]),
    ]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"
