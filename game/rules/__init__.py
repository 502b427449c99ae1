"""The battle itself: integers in, events out. No pygame, no clock, no global dice.

    spec/        what content fills: moves, effects, triggers, fighters. Frozen.
    protocol/    commands in and events out, as plain data
    state/       all that changes
    queue/       timed steps and the ledger: plays results, and never decides one
    resolve/     decides results. Its transaction is the only writer of the state
    foresight.py the rules, run ahead on a copy
    report/      listeners, and the making of events
    battle.py    submit, advance, fork

Each imports only from those above it. To follow one attack, read battle.py, resolve/start_move.py,
resolve/commit.py, resolve/hit.py, queue/scheduler.py, queue/runner.py and report/recorder.py. Before those, the menu
hands the command to choosers/player.py; after them, stage/hud/crawl.py words the line. A new reaction is content: see
spec/triggers.py.
"""

# Raise this with any change to the code that makes the same setup and inputs give other events. A replay records
# it, and is run again only by the rules that made it.
RULES_VERSION = 2
