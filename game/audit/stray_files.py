"""Files in a pack that the game never opens, each with where it belongs or what would use it."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from game.audit.mentions import MAP_FOLDERS, TOWER_MAPS, Mentions
from game.files.pack_files import PackFiles, scan, visible_in
from game.files.pack_layout import MANIFEST
from game.packs.manifest import read_manifest
from game.packs.problems import Problem
from game.packs.spelling import NameIndex, did_you_mean
from game.packs.toml_layers import TomlLayers
from game.packs.translations import languages
from game.shell.text import Font

# Each folder whose files are found by name: its file types, and how a new name comes to be used.
FOLDERS = {
    "assets/sprites": ((".png", ".json"), 'Give a fighter sprite = "{name}".'),
    "assets/walkers": ((".png", ".json"), 'Give an enemy on a floor the property walker = "{name}".'),
    "assets/props": ((".png", ".json"), "A pack can only replace the game's props: {known}."),
    "assets/icons": ((".png",), 'Give something icon = "{name}".'),
    "assets/ui": ((".png",), "A pack can only replace the game's: {known}."),
    "assets/sounds": ((".ogg",), 'Give a step, a move or an effect sound = "{name}".'),
    "assets/music": ((".ogg",), 'Give an encounter music = "{name}", or name it after a floor.'),
    "assets/fonts": ((".ttf",), "Name it after its language's folder in content/text, such as en.ttf."),
    "content/arenas": ((".tmx",), 'Give an encounter arena = "{name}".'),
    "content/floors": ((".tmx",), 'Give some stairs the property to = "{name}".'),
}
# What a type of file would have to be converted to.
_CONVERSIONS = {
    suffix: wanted
    for wanted, suffixes in {
        ".ogg": ".mp3 .wav .flac .m4a .aac .opus .oga .aif .aiff .mid",
        ".png": ".jpg .jpeg .gif .bmp .webp .tga .tif .tiff",
        ".ttf": ".otf .ttc .woff .woff2",
        ".tmx": ".tmj",
        ".toml": ".yaml .yml .ini .tml",
    }.items()
    for suffix in suffixes.split()
}
# What is plainly there for people or for other programs, wherever it is.
_NOT_FOR_THE_GAME = (
    "readme* licen[cs]e* copying* copyright* notice* authors* credits* changelog* ofl* *.md *.rst *.pdf *.replay "
    "*.aseprite *.ase *.psd *.xcf *.kra *.blend *.svg *.aup3 *.tiled-project *.tiled-session *.world "
    "*.schema.json pyproject.toml taplo.toml tombi.toml makefile thumbs.db desktop.ini *~ *.bak"
)
OWN_FOLDERS = ("src", "source", "sources", "docs", "schemas")
_OR_SET_ASIDE = "If it is not for the game, delete it, or keep it in a folder called src."


def stray_file_problems(pack_files: PackFiles, layers: TomlLayers, mentions: Mentions) -> Iterator[Problem]:
    used = {folder: NameIndex(names) for folder, names in _used_names(pack_files, layers, mentions).items()}
    for pack in pack_files.packs:
        # Files are compared by their real paths, since a link may give one a second name.
        accounted = {path.resolve() for path in opened_files(pack, mentions)}
        manifest = read_manifest(pack)
        logo = pack / manifest.logo if manifest and manifest.logo else None
        accounted |= {path.resolve() for path in (pack / MANIFEST, logo) if path}
        for folder, (suffixes, _) in FOLDERS.items():
            for path in visible_in(pack / folder):
                if path != logo and path.suffix in suffixes and PackFiles((pack,)).find(f"{folder}/{path.name}"):
                    accounted.add(path.resolve())
                    if fault := _unused(pack_files, folder, path, used[folder], mentions):
                        yield Problem(path, (), fault)
        for path in scan(pack, "").files:
            relative = PurePosixPath(path.relative_to(pack).as_posix())
            if path.resolve() not in accounted and not _is_for_people(relative):
                yield Problem(path, (), f"It is never read. {_advice(relative)}")


def opened_files(pack: Path, mentions: Mentions) -> Iterator[Path]:
    """Content, text, and the parts of maps."""
    for path in scan(pack, "content").files:
        if path.suffix.lower() == ".toml" and path.parent != pack / "content/text":
            yield path
    yield from filter(None, map(PackFiles((pack,)).find, [*TOWER_MAPS, *mentions.map_parts]))


def _used_names(pack_files: PackFiles, layers: TomlLayers, mentions: Mentions) -> dict[str, set[str]]:
    values, fighters = mentions.values, layers.merged["fighters"]
    sprites = values["sprite"]
    used = {
        "assets/sprites": sprites,
        "assets/walkers": {*values["walker"], *values["merchant"], *values["speakers"], *sprites, *fighters},
        "assets/icons": values["icon"],
        "assets/sounds": {*values["sound"], *(f"{sprite}_{cry}" for sprite in sprites for cry in ("hurt", "fall"))},
        "assets/music": {*values["music"], *pack_files.names("content/floors", ".tmx")},
        "assets/fonts": {code + font.value.suffix for code in languages(pack_files) for font in Font},
        "content/arenas": values["arena"],
        "content/floors": values["to"] | values["first_floor"],
    }
    return {
        folder: {*used.get(folder, ()), *PackFiles().names(folder, suffixes[0])}
        for folder, (suffixes, _) in FOLDERS.items()
    }


def _unused(pack_files: PackFiles, folder: str, path: Path, used: Collection[str], mentions: Mentions) -> str | None:
    """The fault of a file that is of the right type and in the right place."""
    name = path.stem
    if path.suffix == ".json":
        if pack_files.find(f"{folder}/{name}.png"):
            return None
        return f"It is never read, since there is no {name}.png beside it. Give the two files the same name."
    if name in used or not mentions.complete or f"{folder}/{path.name}" in mentions.map_parts:
        return None
    how = FOLDERS[folder][1]
    known = ", ".join(sorted(used)) if "{known}" in how else ""
    return f"Nothing uses it.{did_you_mean(name, used, cutoff=0.75)} {how.format(name=name, known=known)}"


def _is_for_people(relative: PurePosixPath) -> bool:
    name = relative.name.lower()
    if any(folder.lower() in OWN_FOLDERS for folder in relative.parent.parts):
        return True
    # Notes, unless Notepad added the ending or the file lies where content does.
    if name.endswith(".txt") and not name.endswith(".toml.txt") and relative.parts[0] != "content":
        return True
    return any(fnmatch(name, pattern) for pattern in _NOT_FOR_THE_GAME.split())


def _advice(relative: PurePosixPath) -> str:
    folder, suffix = str(relative.parent), relative.suffix.lower()
    if relative.name.lower().endswith(".toml.txt"):
        return "Its name ends in .txt. Rename it."
    if relative.name.lower() == MANIFEST and relative.parts[0] != "content":
        return f"A manifest is called {MANIFEST}, in small letters, and lies beside the content folder."
    wanted = _CONVERSIONS.get(suffix, suffix)
    convert = f"Convert it to {relative.stem}{wanted}. " if wanted != suffix else ""
    if wanted == ".toml":
        if folder == "content/text":
            return f"{convert}Move it into its language's folder, such as content/text/en/."
        if relative.parts[0] == "content":
            return convert.strip()
        return f"{convert}Move it into the content folder or, if it is text, into content/text/en/."
    homes = [home for home, (suffixes, _) in FOLDERS.items() if wanted in suffixes]
    if folder in homes:
        return convert.strip() or f"Rename it to {relative.stem}{wanted}, in small letters."
    if wanted in (".tsx", ".tx") or (wanted == ".png" and folder.startswith("assets/tiles")):
        return f"No map uses it. Add it to one in Tiled. {_OR_SET_ASIDE}"
    if close := _closest_home(folder, homes):
        return f"{convert}Move it into {close}/."
    if homes:
        places = [*(f"{home}/" for home in homes), *(TOWER_MAPS if homes[0] in MAP_FOLDERS else ())]
        return f"{convert}It belongs in {' or '.join(places)}. {_OR_SET_ASIDE}"
    return f"The game reads no files of this type. {_OR_SET_ASIDE}"


def _closest_home(folder: str, homes: list[str]) -> str | None:
    """For a misspelt folder, one at the wrong depth, or one below the right one."""
    by_name = {home.partition("/")[2]: home for home in homes}
    for part in reversed(folder.lower().split("/")):
        if part not in ("assets", "content") and (close := get_close_matches(part, by_name, 1, 0.7)):
            return by_name[close[0]]
    return None
