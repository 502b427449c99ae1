"""How much of each sturdiness test to run: a seeded slice, or all of it when FORETOLD_SOAK=1."""

import os


def amount(slice, whole):
    return whole if os.environ.get("FORETOLD_SOAK") == "1" else slice
