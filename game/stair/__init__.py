"""The Stair: a seeded climb, with no window. Start at climb.py, which screens and bots drive alike."""
