"""Tiled maps: read as plain data by `load`, drawn by `picture`."""
