"""The battle itself: integers in, events out. No pygame, no clock, no global dice.

To follow one attack, read commands.py, battle.py, commit.py, hit.py and runner.py in that order.
"""

# Raise this with any change to the code that makes the same setup and inputs give other events. A replay records
# it, and is run again only by the rules that made it.
RULES_VERSION = 1
