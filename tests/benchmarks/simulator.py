"""The simulator's commands a CPU-second, start-up included, beside a peer's figure from the same run.

Run it with `python -m tests.benchmarks.simulator [PEER COMMAND ...]`. The peer prints its moves a CPU-second.
"""

import json
import os
import subprocess
import sys


def run(battles):
    """Commands played, and the CPU seconds that the whole process took."""
    command = f"-m game simulate skirmish --policy random --jobs 1 --json --battles {battles}".split()
    before = os.times()
    output = subprocess.run([sys.executable, *command], capture_output=True, check=True).stdout
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return json.loads(output)["results"][0]["commands"], seconds


if __name__ == "__main__":
    peer = float(subprocess.run(sys.argv[1:], capture_output=True, check=True).stdout) if sys.argv[1:] else None
    for battles in (1_000, 10_000):
        commands, seconds = run(battles)
        ratio = f", {commands / seconds / peer:.1f} × the peer's {peer:,.0f}" if peer else ""
        print(f"{battles:6,} battles: {seconds:5.1f} s, {commands / seconds:,.0f} commands a CPU-second{ratio}")
