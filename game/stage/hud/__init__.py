"""Bars, numbers, banners and words: all that is drawn over the scene."""
