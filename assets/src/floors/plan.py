"""A floor as its plan in plans/ gives it: two drawings in letters, and a list of what the party meets."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from assets.src.floors.grids import Grid


@dataclass(frozen=True)
class Plan:
    name: str
    ambient: tuple[float, float, float]
    base: str  # The ground that lies under any that spills.
    terrain: Grid  # The name of each cell's material.
    furniture: list[tuple[str, int, int]]
    objects: list[dict[str, Any]]


def read_plan(path: Path) -> Plan:
    data = tomllib.loads(path.read_text("utf-8"))
    terrain, furniture = data["terrain"], data["furniture"]
    return Plan(
        name=path.stem,
        ambient=tuple(data["ambient"]),
        base=terrain["legend"]["."],
        terrain=np.array([[terrain["legend"][letter] for letter in row] for row in terrain["plan"].splitlines()]),
        furniture=[
            (furniture["legend"][letter], x, y)
            for y, row in enumerate(furniture["plan"].splitlines())
            for x, letter in enumerate(row)
            if letter not in "#.~"
        ],
        objects=data["objects"],
    )
