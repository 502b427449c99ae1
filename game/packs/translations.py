"""All that a player reads, in one language, with English behind it."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles, scan, visible_in
from game.packs.game_text import suited_to
from game.packs.manifest import Manifest, game_of
from game.packs.problems import BadContent, Key
from game.packs.toml_layers import Table, TomlLayers
from game.packs.tuning_text import with_numbers
from game.rules.spec.bounds import MOST_CHARACTERS

ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{(\w+)(?:\.(\w+))?\}")


@dataclass(frozen=True)
class Named:
    """A fighter, skill, item or effect in a sentence. `form` is used unless the sentence asks for another."""

    id: str
    form: str = "name"
    letter: str = ""  # It tells twins apart.


class Words:
    def __init__(self, language: str, lines: Mapping[str, str], game: Manifest | None = None) -> None:
        self.game = game  # Whose words they are, if not the built-in game's.
        self.language = language
        self.lines = lines

    def has(self, key: str) -> bool:
        return key in self.lines or f"{key}.other" in self.lines

    def say(self, key: str, /, **arguments: object) -> str:
        """Fill a line's {placeholders}. What goes into them is never read again, so braces in a name stay braces."""
        line = self.lines.get(f"{key}.one") if arguments.get("count") == 1 else None
        line = line or self.lines.get(f"{key}.other") or self.lines.get(key, key)
        return PLACEHOLDER.sub(lambda found: self._fill(found, arguments), line)

    def name(self, thing: str) -> str:
        return self.lines.get(f"names.{thing}.name") or thing.replace("_", " ").title()

    def help(self, thing: str) -> str:
        return self.lines.get(f"names.{thing}.help", "")

    def upgrade(self, skill: str) -> str:
        """What its upgrade changes."""
        return self.lines.get(f"names.{skill}.upgrade", "")

    def backed_by(self, lines: Mapping[str, str]) -> "Words":
        """These words, with others to fill the gaps: a replay brings the names from a pack that may have gone."""
        # A thing that is known here takes nothing from them: its own crawl lines would be in their language.
        gaps = {key: line for key, line in lines.items() if not self.has(f"{key.partition('.crawl.')[0]}.name")}
        return Words(self.language, _overlay(gaps, self.lines), self.game)

    def _fill(self, found: re.Match[str], arguments: Mapping[str, object]) -> str:
        """{target} is the usual form of a name, {target.dative} another, and {Target} begins a sentence."""
        placeholder, form = found.groups()
        value = arguments.get(placeholder.lower(), found[0])
        if not isinstance(value, Named):
            return str(value)
        if value.letter:
            twin = self.say("stage.twin_in_line", fighter=Named(value.id, form or value.form), letter=value.letter)
            return twin[0].upper() + twin[1:] if placeholder[0].isupper() else twin
        for wanted in (form, value.form):
            if wanted != "name" and (text := self.lines.get(f"names.{value.id}.{wanted}")):
                return text[0].upper() + text[1:] if placeholder[0].isupper() else text
            if wanted == "name":
                break
        return self.name(value.id)


def languages(pack_files: PackFiles) -> list[str]:
    inside = (path for root in pack_files.roots for path in visible_in(root / "content/text"))
    found = {path.name for path in inside if os.path.isdir(path)}  # noqa: PTH112  # Path.is_dir can raise.
    return sorted(found, key=lambda code: (code != ENGLISH, code))


def load_words(pack_files: PackFiles, language: str = ENGLISH) -> Words:
    lines: dict[str, str] = {}
    codes = dict.fromkeys((ENGLISH, language if language in languages(pack_files) else ENGLISH))
    game = game_of(pack_files)
    for root in pack_files.roots:  # What a pack says in English wins over a translation of what it replaces.
        for code in codes:
            lines = _overlay(lines, text_for(game, root, code)[0])
    return Words(language, with_numbers(lines, pack_files), game)


def text_for(game: Manifest | None, root: Path, language: str) -> tuple[dict[str, str], TomlLayers]:
    """As `read_text`, but the built-in lines are those that suit this game."""
    lines, layers = read_text(root, language)
    return (suited_to(game, language == ENGLISH, lines) if root == BUILT_IN else lines), layers


def read_text(root: Path, language: str) -> tuple[dict[str, str], TomlLayers]:
    """One pack's lines in one language, by dotted key, and the files that they came from."""
    layers = TomlLayers()
    layers.lay(root, scan(root, f"content/text/{language}"))
    lines = {}
    for key, line in _leaves(layers.merged, ()):
        dotted = ".".join(map(str, key))
        if not isinstance(line, str):
            layers.problems.append(layers.problem(key, "It should be text, in quotes."))
        elif max(len(dotted), len(line)) > MOST_CHARACTERS:  # A replay, which quotes lines, could not be read back.
            layers.problems.append(layers.problem(key, f"It is over the limit of {MOST_CHARACTERS} characters."))
        else:
            lines[dotted] = line
    if layers.problems:
        raise BadContent(layers.problems)
    return lines, layers


def _leaves(table: Table, above: Key) -> Iterator[tuple[Key, object]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*above, name))
        else:
            yield (*above, name), value


def _overlay(below: dict[str, str], above: Mapping[str, str]) -> dict[str, str]:
    """A new name takes the old one's forms with it, and a new line the old one's plurals and `crawl_by` versions."""
    renamed = {key.removesuffix(".name") for key in above if key.startswith("names.") and key.endswith(".name")}

    def outdated(key: str) -> bool:
        stem, _, last = key.rpartition(".")
        if key.startswith("crawl_by.") and (f"crawl.{last}" in above or f"crawl.{last}.other" in above):
            return True
        return (stem in renamed and last != "help") or (last in ("one", "other") and stem in above)

    return {key: line for key, line in below.items() if not outdated(key)} | dict(above)
