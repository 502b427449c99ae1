"""Recorded battles: the file, the folder of recent ones, verifying, and taking over."""
