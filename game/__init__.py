"""Foretold: a real-time ATB battle game. docs/architecture.md is the map of these packages."""

import os

# pygame greets on import, and pytmx imports pygame; the banner would land in JSON output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
