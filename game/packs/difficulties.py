"""The difficulties on offer. They stand apart so that settings and the command line need not load the content."""

from typing import Literal, get_args

DifficultyName = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[DifficultyName, ...] = get_args(DifficultyName)
