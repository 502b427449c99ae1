"""The battle itself: integers in, events out. No pygame, no clock, no global dice.

To follow one attack, read commands.py, battle.py, commit.py, hit.py and runner.py in that order.
"""
