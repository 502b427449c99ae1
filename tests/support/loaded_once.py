"""The game's own maps, pictures and sounds are decoded once in a run of the tests, not once for each window or check.

The game itself lets them go, to save memory. Whatever a pack brings or could replace is always loaded afresh.
"""

import pygame

from game.audit import art as art_audit
from game.files.folders import BUILT_IN
from game.maps import load
from game.maps.picture import BLACK, Picture
from game.shell import art as art_module
from game.shell.art import Art
from game.shell.audio import Audio

_PARTS_OF_MAPS = [
    path.relative_to(BUILT_IN)
    for pattern in ("assets/tiles/**/*.*", "content/**/*.png", "content/**/*.tsx", "content/**/*.tx")
    for path in BUILT_IN.glob(pattern)
]
_maps, _pictures, _sheets, _sheet_problems, _images, _samples = {}, {}, {}, {}, {}, {}


def share_built_in_art(monkeypatch):
    _share_maps(monkeypatch)
    _share_sheets(monkeypatch)
    _share_images(monkeypatch)
    _share_sounds(monkeypatch)


def _is_built_in(*paths):
    return all(path and path.is_relative_to(BUILT_IN) for path in paths)


def _replaces_parts_of_maps(pack_files):
    return any(pack.joinpath(part).exists() for pack in pack_files.packs for part in _PARTS_OF_MAPS)


def _share_maps(monkeypatch):
    read, bake = load._Reader.read, Picture.__init__

    def read_once(reader):
        if not _is_built_in(reader.path) or _replaces_parts_of_maps(reader.sources._pack_files):
            return read(reader)
        if reader.path not in _maps:
            _maps[reader.path] = read(reader)
        return _maps[reader.path]

    def bake_once(picture, tiled, blank=BLACK):
        if _maps.get(tiled.path) is not tiled:
            bake(picture, tiled, blank)
        elif (tiled.path, blank) in _pictures:
            vars(picture).update(_pictures[tiled.path, blank])
        else:
            bake(picture, tiled, blank)
            _pictures[tiled.path, blank] = dict(vars(picture))

    monkeypatch.setattr(load._Reader, "read", read_once)
    monkeypatch.setattr(Picture, "__init__", bake_once)


def _share_sheets(monkeypatch):
    load_sheet, find_problems = Art._load_sheet, art_audit.sheet_problems

    def load_once(art, stem):
        if not _is_built_in(art.pack_files.find(f"{stem}.png"), art.pack_files.find(f"{stem}.json")):
            return load_sheet(art, stem)
        if stem not in _sheets:
            _sheets[stem] = load_sheet(art, stem)
        return _sheets[stem]

    def audit_once(picture, description, needs_tags):
        if not _is_built_in(picture, description):
            return find_problems(picture, description, needs_tags=needs_tags)
        if (picture, needs_tags) not in _sheet_problems:
            _sheet_problems[picture, needs_tags] = list(find_problems(picture, description, needs_tags=needs_tags))
        return _sheet_problems[picture, needs_tags]

    monkeypatch.setattr(Art, "_load_sheet", load_once)
    monkeypatch.setattr(art_audit, "sheet_problems", audit_once)


def _share_images(monkeypatch):
    load_image = art_module.load_image

    def load_once(path, *limit):
        if not _is_built_in(path):
            return load_image(path, *limit)
        if path not in _images:
            _images[path] = load_image(path, *limit)
        return _images[path]

    monkeypatch.setattr(art_module, "load_image", load_once)


def _share_sounds(monkeypatch):
    """A Sound dies with its mixer, so its samples are what is kept."""
    decode = Audio._sound

    def decode_once(audio, name):
        if name in audio._sounds or not audio.audible or audio._pack_files.packs:
            return decode(audio, name)
        key = name, pygame.mixer.get_init()
        if key in _samples:
            audio._sounds[name] = pygame.mixer.Sound(buffer=_samples[key])
        elif sound := decode(audio, name):
            _samples[key] = sound.get_raw()
        return audio._sounds[name]

    monkeypatch.setattr(Audio, "_sound", decode_once)
