"""Telling what a battle does: to any listener, as events, and as lines of the crawl."""
