"""Lines of text that the game would never show, because nothing has the id or the key that they are under."""

from collections.abc import Collection, Iterable

from game.audit.mentions import Mentions
from game.files.pack_files import PackFiles
from game.packs.load import known_ids
from game.packs.spelling import NameIndex, did_you_mean
from game.packs.toml_layers import TomlLayers
from game.packs.translations import PLACEHOLDER

UNNAMED_TABLES = (
    "tactics", "sequences", "looks", "parties", "goals", "scenes", "numbers", "levels", "campaign", "walking",
    "difficulties", "stair", "stair_events", "stair_heroes", "upgrades",
)  # fmt: skip
_USUAL_PARTS = ("name", "help", "subject", "object")
_ABOUT_NOBODY = ("first_strike", "ambush", "victory", "defeat", "fled", "stalemate", "too_long")
_MOVES = ("skills", "items", "commands")
_TRIGGER_OWNERS = ("effects", "gear", "relics", "encounters")
# Besides a fighter, what each of the crawl's lines can be about. Any other tells of a move or of a hit.
_LINE_OWNERS = {
    **dict.fromkeys(("skill", "tech", "death"), ("skills", "commands")),
    **dict.fromkeys(("counter", "cover"), ("effects",)),
    **dict.fromkeys(("effect", "immune", "cured"), ("effects", *_MOVES)),
    **dict.fromkeys(("windup", "fizzle", "miss"), _MOVES),
    **dict.fromkeys(("harm", "redirect"), (*_MOVES, *_TRIGGER_OWNERS)),
    **dict.fromkeys(("heal", "falls", "wounded"), (*_MOVES, *_TRIGGER_OWNERS, "damage_types")),
    "item": ("items",),
    "relic": ("relics",),
    "steal": (*_MOVES, "gear"),
    "phase": (),
}


def forms_asked_for(lines: Iterable[str]) -> set[str]:
    """Such as `dative`, from {target.dative}."""
    return {found[2] for line in lines for found in PLACEHOLDER.finditer(line) if found[2]}


class Readers:
    """Every key that something reads: the game's own, and those that the content and the floors give rise to."""

    def __init__(self, pack_files: PackFiles, layers: TomlLayers, mentions: Mentions, own: Iterable[str]) -> None:
        self._tables = {name: table for name, table in layers.merged.items() if isinstance(table, dict)}
        values = mentions.values
        keys = [without_plural(key) for key in own]
        keys += [f"goals.{name}" for name in self._tables["goals"]]
        keys += [f"floors.{name}" for name in known_ids(pack_files, layers.merged, layers.absent)["floors"]]
        keys += [f"notes.{name}.{part}" for name in values["text"] for part in ("title", "text")]
        keys += [f"hints.{name}.{part}" for name in values["hint"] for part in ("title", "text")]
        keys += [f"{area}.{name}" for name in values["line"] for area in ("crawl", "lines")]
        keys += [f"objectives.{name}" for name in values["objective"]]
        for name, scene in self._tables["scenes"].items():
            speakers = scene.get("speakers") if isinstance(scene, dict) else None
            count = len(speakers) if isinstance(speakers, list) else 0
            keys += [f"story.{name}.{number + 1}" for number in range(count)]
        keys += [f"names.{name}.upgrade" for name in self._tables.get("upgrades", ())]
        for name, event in self._tables.get("stair_events", {}).items():
            choices = event.get("choices") if isinstance(event, dict) else None
            keys += [f"stair_events.{name}.{part}" for part in ("title", "text")]
            for choice in choices if isinstance(choices, dict) else ():
                keys += [f"stair_events.{name}.{choice}.{part}" for part in ("label", "result", "failure")]
        self._keys = NameIndex(keys)
        self._blows = {*values["blow"], *self._tables["damage_types"]}
        named = [name for table, entries in self._tables.items() if table not in UNNAMED_TABLES for name in entries]
        named += [*values["speakers"], *values["merchant"], *values["role"], *values["tags"], *values["counter"]]
        self._ids = NameIndex([*named, *(key.split(".")[1] for key in keys if key.startswith("names."))])

    def fault(self, key: str, forms: Collection[str]) -> str | None:
        """Why nothing reads this key. `forms` are those that its language's lines ask for."""
        key = without_plural(key)
        if key in self._keys:
            return None
        match key.split("."):
            case ["crawl_by", kind, line] if kind in self._blows and f"crawl.{line}" in self._keys:
                return None
            case ["names", thing, *_] if thing not in self._ids:
                return f'Nothing has the id "{thing}".{did_you_mean(thing, self._ids)}'
            case ["names", thing, "crawl", line]:
                return self._crawl_fault(thing, line)
            case ["names", thing, "battle_help"] if thing in self._tables["encounters"]:
                return None
            case ["names", _, *parts]:
                part = ".".join(parts)
                if part in _USUAL_PARTS or part in forms:
                    return None
                if f"crawl.{part}" in self._keys:
                    return f"It is never read. Write crawl.{part}."
                hint = did_you_mean(part, [*_USUAL_PARTS, *forms])
                return (
                    f"It is never read.{hint or ' A name has name, help, crawl.KEY and the forms that lines ask for.'}"
                )
        return f"The game has no such line.{self._advice(key)}"

    def _crawl_fault(self, thing: str, line: str) -> str | None:
        if f"crawl.{line}" not in self._keys:
            return f"The game has no such line.{did_you_mean(f'crawl.{line}', self._keys)}"
        tables = () if line in _ABOUT_NOBODY else ("fighters", *_LINE_OWNERS.get(line, (*_MOVES, "damage_types")))
        if any(thing in self._tables[table] for table in tables):
            return None
        others = f", or put it under one of the {' or '.join(tables)}" if tables else ""
        return f'This line is never about "{thing}". Change crawl.{line} itself{others}.'

    def _advice(self, key: str) -> str:
        match key.split("."):
            case ["story", scene, number] if scene in self._tables["scenes"] and number.isdigit():
                return f" Lines count from 1, and each needs its speaker in scenes.{scene}.speakers."
            case [*_, "zero" | "two" | "few" | "many"]:
                return " The only plural forms are one and other."
            case [thing, "name" | "help"] | [_, thing, "name" | "help"] if thing in self._ids:
                return f" Put it under [names.{thing}]."
            case _ if hint := did_you_mean(key, self._keys, cutoff=0.85):
                return hint
            case ["story" | "goals" as area, name, *_]:
                return f" Add [{'scenes' if area == 'story' else area}.{name}] to the content."
            case ["hints", name, *_]:
                return f' An encounter with hint = "{name}" shows hints.{name}.title and hints.{name}.text.'
            case ["notes", name, *_]:
                return f' A note on a floor with text = "{name}" shows notes.{name}.title and notes.{name}.text.'
            case ["floors", name]:
                return f" It would name content/floors/{name}.tmx."
        return did_you_mean(key, self._keys) or " `foretold list lines` shows every key."


def without_plural(key: str) -> str:
    return key.removesuffix(".one").removesuffix(".other")
