"""Rebuild the game's assets: `python -m assets.src [PART ...]`, from the top of the checkout."""

import argparse
from importlib import import_module
from pathlib import Path

PARTS = ("fonts", "icons", "cast", "arenas", "floors", "starter", "sound", "catalogue")
CHECKOUT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.src", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all if none is named")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in parts:
        print(f"Building {part}", flush=True)
        import_module(f"assets.src.{part}").build(CHECKOUT)


if __name__ == "__main__":
    main()
