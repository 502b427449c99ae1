"""Whole runs played by a bot, with no window: the walk, the shopping and the healing as well as the battles."""
