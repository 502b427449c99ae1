"""The built-in lines as a game of one's own has them: under its title and, if it is blank, without the tower."""

from functools import cache

from game.files.folders import BUILT_IN
from game.packs.manifest import Manifest
from game.packs.toml_layers import TomlLayers, scan_content

GAME_TITLE = "game.title"
_STORY = ("floors.", "goals.", "story.", "notes.", "objectives.", "stair_events.")
_OF_THE_STAIR = ("glossary.relic.", "glossary.rewind.")
_ONLY_IF_GIVEN = ("title.tagline", "ending.blood")  # A blank game has these empty, and so not shown.
# In content/text/LANGUAGE/games.toml, the lines under these take the place of those with the rest of their key.
_ANY_GAME, _BLANK_GAME = "any_game.", "blank_game."


def suited_to(game: Manifest | None, is_english: bool, lines: dict[str, str]) -> dict[str, str]:
    suited = {key: line for key, line in lines.items() if not key.startswith((_ANY_GAME, _BLANK_GAME))}
    if game is None:
        return suited
    if game.blank:
        gone = (*_STORY, *_OF_THE_STAIR, *_ONLY_IF_GIVEN, *_lines_of_encounters())
        suited = {key: line for key, line in suited.items() if not key.startswith(gone)}
    for prefix in (_ANY_GAME, _BLANK_GAME) if game.blank else (_ANY_GAME,):
        suited |= {key.removeprefix(prefix): line for key, line in lines.items() if key.startswith(prefix)}
    if is_english:
        suited = dict.fromkeys(_ONLY_IF_GIVEN, "") | suited | {GAME_TITLE: game.title}
    return suited


@cache
def _lines_of_encounters() -> tuple[str, ...]:
    """Or a game's own `rats` would be described as the tower's are. A boss keeps the name that it shares with one."""
    layers = TomlLayers()
    layers.lay(BUILT_IN, scan_content(BUILT_IN))
    tables = layers.merged
    shared = {name for table in ("fighters", "skills", "items", "gear", "effects", "relics") for name in tables[table]}
    heroes = [name for name, fighter in tables["fighters"].items() if "role" in fighter]
    return (
        *(f"names.{name}." for name in (*heroes, *tables["encounters"].keys() - shared)),
        *(f"names.{name}.battle_help" for name in tables["encounters"]),
        *(f"hints.{name}." for name in tables["encounters"]),
    )
