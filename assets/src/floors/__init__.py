"""The tower's three floors, built from the plans in plans/, and the things on them that the party can use."""

import sys
from pathlib import Path

from assets.src.floors.fixtures import write_fixtures
from assets.src.floors.hand_edits import is_edited, map_path, mark_as_built
from assets.src.floors.materials import materials
from assets.src.floors.plan import read_plan
from assets.src.floors.terrain import Terrain
from assets.src.floors.tmx import FloorMap


def build(checkout: Path) -> None:
    write_fixtures(checkout / "assets/props")
    palette = materials()
    for path in sorted((Path(__file__).parent / "plans").glob("*.toml")):
        plan = read_plan(path)
        if is_edited(checkout, plan.name):
            print(
                f"Left alone: {map_path(checkout, plan.name)}. It or its tiles have been edited since it was built. "
                "To lose those edits and build it from its plan, delete it.",
                file=sys.stderr,
            )
            continue
        FloorMap(plan, Terrain(plan, palette), checkout).write()
        mark_as_built(checkout, plan.name)
