"""Beasts and goblins below, bones and spirits in the middle, clockwork above."""
