"""What content and maps refer to, which is how a file or a line that nothing refers to is found."""

import re
from collections import defaultdict
from contextlib import suppress
from html import unescape
from pathlib import Path

from game.files.pack_files import PackFiles, visible_in
from game.maps.limits import FILE_BYTES
from game.packs.toml_layers import TomlLayers

MAP_FOLDERS = ("content/arenas", "content/floors")
TOWER_MAPS = ("content/title.tmx", "content/ending.tmx")

_REFERENCE = re.compile(r"""\b(?:source|template)\s*=\s*(["'])(.*?)\1""")
_PROPERTY = re.compile(r"<property\s[^<>]*>")
_ATTRIBUTE = re.compile(r"""\b(name|value)\s*=\s*(["'])(.*?)\2""")


class Mentions:
    """Gathered from the files as written, so that an entry or a map with a fault still counts as using its art."""

    def __init__(self, pack_files: PackFiles, layers: TomlLayers) -> None:
        self.values: defaultdict[str, set[str]] = defaultdict(set)
        """By the name of a field or a Tiled property, all that it is ever set to."""
        self.map_parts: set[str] = set()
        """The tilesets, templates and pictures of maps, as paths within a pack."""
        self.complete = all(problem.key for problem in layers.problems)
        """False if a file could not be read, and so may mention anything."""
        self._read_value("", layers.merged)
        self._read_maps(pack_files)

    def _read_value(self, field: str, value: object) -> None:
        if isinstance(value, str):
            self.values[field].add(value)
        elif isinstance(value, list):
            for each in value:
                self._read_value(field, each)
        elif isinstance(value, dict):
            for name, each in value.items():
                self._read_value(name, each)

    def _read_maps(self, pack_files: PackFiles) -> None:
        waiting = [*TOWER_MAPS]
        for root in pack_files.roots:
            for folder in MAP_FOLDERS:
                waiting += [f"{folder}/{path.name}" for path in visible_in(root / folder) if path.suffix == ".tmx"]
        while waiting:
            relative = waiting.pop()
            for root in pack_files.roots:
                if path := PackFiles((root,)).find(relative):
                    parts = self._read_xml(root, path) - self.map_parts
                    self.map_parts |= parts
                    waiting += [part for part in parts if part.lower().endswith((".tsx", ".tx", ".xml"))]

    def _read_xml(self, root: Path, path: Path) -> set[str]:
        """Note its properties, and give the files that it refers to. Its faults are reported with the maps."""
        xml, files = "", set()
        with suppress(OSError):
            if path.stat().st_size <= FILE_BYTES:
                xml = path.read_text(encoding="utf-8", errors="replace")
        for element in _PROPERTY.findall(xml):
            attributes = {name: unescape(value) for name, _, value in _ATTRIBUTE.findall(element)}
            self.values[attributes.get("name", "")].add(attributes.get("value", "").strip())
        for _, reference in set(_REFERENCE.findall(xml)):
            with suppress(OSError, ValueError, RuntimeError):  # Outside the pack, no legal path, or a loop of links.
                files.add((path.parent / unescape(reference)).resolve().relative_to(root).as_posix())
        return files
