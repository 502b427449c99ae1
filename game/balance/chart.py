"""A chart of win rates and lengths. It needs matplotlib, the extra `plot`."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from game.balance.battle_stats import BattleStats
from game.files.outputs import PDF, PNG, SIGNATURE, SVG, write_output
from game.rules.protocol.events import TICKS_A_SECOND

KINDS = {".png": PNG, ".svg": SVG, ".pdf": PDF}


@matplotlib.rc_context({"text.parse_math": False})  # A dollar sign in a pack's id is a dollar sign.
def write_chart(series: Mapping[str, Mapping[str, BattleStats]], path: Path) -> None:
    """One row for each fight, and in it one bar for each series, such as the built-in content and a pack."""
    fights = list(dict.fromkeys(fight for all_stats in series.values() for fight in all_stats))
    figure = Figure(figsize=(10, 1.6 + 0.28 * len(fights) * len(series)), layout="constrained")
    wins, lengths = figure.subplots(1, 2, sharey=True)
    thickness = 0.8 / len(series)
    for number, (label, all_stats) in enumerate(series.items()):
        rows = [fights.index(fight) - 0.4 + thickness * (number + 0.5) for fight in all_stats]
        rates = [100 * stats.wins / stats.battles for stats in all_stats.values()]
        errors = [
            [abs(100 * stats.interval[end] - rate) for stats, rate in zip(all_stats.values(), rates, strict=True)]
            for end in (0, 1)
        ]
        wins.barh(rows, rates, thickness, xerr=errors, label=label)
        lengths.barh(rows, [stats.ticks / stats.battles / TICKS_A_SECOND for stats in all_stats.values()], thickness)
    wins.set(xlabel="Wins, with 95 % interval (%)", xlim=(0, 100), ylim=(len(fights) - 0.5, -0.5))
    wins.set_yticks(range(len(fights)), fights)
    lengths.set(xlabel="Mean length (s of game time)")
    figure.legend(loc="outside upper center", ncols=len(series))
    encoded, suffix = BytesIO(), path.suffix.lower()
    figure.savefig(encoded, format=suffix.removeprefix("."), dpi=120, metadata={"Creator": SIGNATURE})
    write_output(path, KINDS[suffix], encoded.getvalue())
