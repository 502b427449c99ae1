"""Giving back the memory of a floor or a fight that is past."""

import ctypes
import gc
import sys


def free_memory() -> None:
    """It takes two frames or more, so it is for loading, behind a wipe."""
    gc.collect()
    # glibc keeps the gaps that freed pictures leave, and most are too small for the next ones: 20 MB by the last floor.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
