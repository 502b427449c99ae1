"""The simulator's results, as tables or JSON."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from game.balance.battle_stats import BattleStats, Source
from game.balance.simulate import Trial
from game.cli.terminal import command_line, plain, say
from game.packs.content import Content
from game.rules.protocol.events import TICKS_A_SECOND

SOURCES_SHOWN = 6


@dataclass(frozen=True)
class Result:
    label: str
    trial: Trial
    stats: BattleStats
    built_in: BattleStats | None  # The same fight and seeds without the packs, under --compare.


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that moves the bar on. It shows only on a terminal."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(label, total=total)
        yield lambda done: progress.advance(bar, done)


def as_json(result: Result, duel: bool) -> dict[str, Any]:
    setup = result.trial.setup
    record: dict[str, Any] = {"encounter": setup.encounter, "policy": result.trial.policy} | totals(result.stats)
    record["never_used"] = [{"fighter": who, "skill": skill} for who, skill in result.stats.never_used(setup)]
    if duel:
        record |= {"hero": setup.party[0].id, "enemy": setup.enemies[0].id, "level": result.trial.level}
    return record | ({"built_in": totals(result.built_in)} if result.built_in else {})


def totals(stats: BattleStats) -> dict[str, Any]:
    return {
        "battles": stats.battles,
        "wins": stats.wins,
        "losses": stats.outcomes["defeat"],
        "fled": stats.outcomes["fled"],
        "stalemates": stats.outcomes["stalemate"],
        "commands": stats.commands,
        "ticks": stats.ticks,
        "win_interval": [round(end, 4) for end in stats.interval] if stats.battles else None,
        "life_left": round(stats.life_left / stats.life_full, 4) if stats.wins else None,
        "median_wait": stats.median_wait,
        "worst_seeds": stats.worst_seeds,
        "stalemate_seeds": stats.stalemate_seeds,
        "damage": [{"fighter": who or None, "cause": why, "life": life} for (who, why), life in _damage(stats)],
        "uses": [{"fighter": who, "move": move, "times": times} for (who, move), times in sorted(stats.uses.items())],
    }


def show(results: Sequence[Result], options: Namespace) -> None:
    last_seed = options.seed + options.battles - 1
    say(f"Policy {options.policy}, {options.difficulty} difficulty, seeds {options.seed} to {last_seed}.")
    if options.duels:
        _show_duels(results)
        return
    rows = []
    for result in results:
        rows.append([result.label, *_summary(result.stats)])
        if result.built_in:
            rows.append(["  built-in", *_summary(result.built_in)])
    show_table(["Encounter", "Wins", "95 % interval", "Length", "Life left", "Wait", "Stalemates"], rows)
    for result in results:
        _show_details(result, options)


def _summary(stats: BattleStats) -> list[str]:
    low, high = stats.interval
    return [
        f"{stats.wins / stats.battles:.1%}",
        f"{low:.1%} to {high:.1%}",
        f"{stats.ticks / stats.battles / TICKS_A_SECOND:.0f} s",
        f"{stats.life_left / stats.life_full:.0%}" if stats.wins else "-",
        f"{stats.median_wait} t",
        str(stats.outcomes["stalemate"]),
    ]


def _show_details(result: Result, options: Namespace) -> None:
    stats, total, content = result.stats, sum(result.stats.damage.values()), result.trial.content
    shown = None if options.encounters else SOURCES_SHOWN
    say(result.label)
    shares = [f"{_named(source, content)} {life / total:.0%}" for source, life in _damage(stats)[:shown]]
    say(f"  Damage: {', '.join(shares) or 'none'}")
    if unused := stats.never_used(result.trial.setup):
        say(f"  Never used: {', '.join(_named(source, content) for source in unused)}")
    if stats.stalemate_seeds:
        say(f"  Stalemates: seeds {', '.join(map(str, stats.stalemate_seeds))}.")
    if seeds := stats.worst_seeds:
        command = ["foretold", "battle", result.label, "--seed", str(seeds[0]), "--policy", options.policy]
        command += ["--difficulty", options.difficulty] if options.difficulty != "normal" else []
        command += [word for pack in options.pack for word in ("--pack", str(pack))]
        say(f"  Worst losses: seeds {', '.join(map(str, seeds))}. Watch one: {command_line(command)}")


def _show_duels(results: Sequence[Result]) -> None:
    cells: dict[tuple[str, str], dict[str, str]] = {}
    for result in results:
        setup = result.trial.setup
        wins, _, length, *_ = _summary(result.stats)
        was = f" (was {_summary(result.built_in)[0]})" if result.built_in else ""
        stalled = f", {count} stalemates" if (count := result.stats.outcomes["stalemate"]) else ""
        row = cells.setdefault((setup.enemies[0].id, str(result.trial.level)), {})
        row[setup.party[0].id] = f"{wins}{was} in {length}{stalled}"
    heroes = list(dict.fromkeys(hero for row in cells.values() for hero in row))
    rows = [[enemy, level, *(row.get(hero, "") for hero in heroes)] for (enemy, level), row in cells.items()]
    show_table(["Enemy", "Level", *heroes], rows)


def _damage(stats: BattleStats) -> list[tuple[Source, int]]:
    return sorted(stats.damage.items(), key=lambda item: (-item[1], item[0]))


def _named(source: Source, content: Content) -> str:
    fighter, cause = source
    if fighter:
        return f"{fighter} {cause}"
    return f"{cause}'s triggers" if cause in content.fighters and cause not in content.effects else cause


def show_table(headings: list[str], rows: list[list[str]]) -> None:
    """Cells are `Text`, or rich would read brackets in an id as markup."""
    table = Table(box=box.SIMPLE_HEAD, padding=(0, 0, 0, 1))
    for number, heading in enumerate(headings):
        table.add_column(Text(plain(heading)), justify="right" if number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    # Left to print by itself, rich would answer a closed pipe with exit status 1.
    for line in Console().render_lines(table, pad=False):
        say("".join(segment.text for segment in line))
