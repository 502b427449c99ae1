"""Giving back the memory of a floor or a fight that is past."""

import ctypes
import gc
import sys

_M_MMAP_THRESHOLD = -3  # From glibc's malloc.h.
_LARGE = 96 * 1024


def keep_large_blocks_apart() -> None:
    """Have each large picture or sound mapped by itself, so that it leaves no gap when it is freed.

    Left alone, glibc stops doing so once the first has been freed.
    """
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)


def free_memory() -> None:
    """It takes two frames or more, so it is for loading, behind a wipe."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)  # It keeps the gaps that small pictures leave.


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
