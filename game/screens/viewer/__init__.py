"""Watching replays: the viewer, the list of recent battles, and pictures and clips made with no window."""
