"""Every file and line in a pack is read, or else named by `check` with what to write instead."""

import json
import shutil

import pygame
import pytest

from game.audit.report import audit
from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.load import load_content
from game.shell.art import Art
from tests.support.built_in import write_pack

PICTURE, SOUND = BUILT_IN / "assets/icons/attack.png", BUILT_IN / "assets/sounds/slash.ogg"
ARENA = BUILT_IN / "content/arenas/cellar.tmx"

STRAY = {
    "assets/sprite/wolf.png": "Move it into assets/sprites/.",
    "assets/sprites/enemies/wolf.png": "Move it into assets/sprites/.",
    "sprites/wolf.json": "Move it into assets/sprites/.",
    "assets/sound/slash.wav": "Convert it to slash.ogg. Move it into assets/sounds/.",
    "assets/music/battle.mp3": "Convert it to battle.ogg.",
    "battle.mp3": "It belongs in assets/sounds/ or assets/music/.",
    "assets/icons/fire.PNG": "Rename it to fire.png",
    "assets/fonts/en.otf": "Convert it to en.ttf.",
    "assets/fonts/Comic.ttf": "Name it after its language's folder",
    "assets/sprites/wolff.png": 'Did you mean "wolf"? Give a fighter sprite = "wolff".',
    "assets/sprites/imp-sheet.json": "no imp-sheet.png beside it",
    "assets/sounds/moth_hurt.ogg": "Nothing uses it.",
    "assets/music/batle.ogg": 'Did you mean "battle"?',
    "assets/props/barrel.png": "only replace the game's props",
    "assets/ui/cursor.png": "icon, logo",
    "assets/tiles/spare.png": "No map uses it.",
    "assets/more.toml": "Move it into the content folder",
    "contents/deep/more.toml": "Move it into the content folder",
    "content/more.yaml": "Convert it to more.toml.",
    "content/arena/loft.tmx": "Move it into content/arenas/.",
    "content/arenas/spare.tmx": 'Give an encounter arena = "spare".',
    "content/arenas/loft.tmj": "Convert it to loft.tmx.",
    "main.py": "reads no files of this type",
}
FINE = [
    *("README.md", "LICENSE", "assets/fonts/OFL.txt", "assets/sprites/wolf.aseprite", "schemas/content.schema.json"),
    *(".git/config", "assets/sprites/._wolf.png", "assets/Thumbs.db", "src/battle.wav", "docs/screenshot.png"),
    *("assets/sprites/newt.png", "assets/sounds/newt_hurt.ogg", "assets/music/floor1.ogg", "assets/icons/gill.png"),
    *("assets/tiles/arenas/cellar/backdrop.png", "content/arenas/pond.tmx"),
]
TOML = """
    fighters.newt = { sprite = "newt", life = 5 }
    effects.bleed.icon = "gill"
    encounters.rats.arena = "pond"
    encounters.rats.hint = "newts"
    scenes.chat = { speakers = ["bryn", "tinker"], after = "rats" }
"""
READ = """
    names.newt = { name = "Newt", subject = "the newt", whose = "its", crawl.falls = "{Target.whose} end." }
    names.wolf.crawl.counter = "Snap!"
    names.rage.crawl.counter = "Grr!"
    names.fire.crawl.hits = "Hot!"
    names.maul.crawl.miss = "Air!"
    names.rats.battle_help = "Rats."
    hints.newts = { title = "Newts", text = "Mind them." }
    story.chat.1 = "Zażółć gęślą jaźń."
    story.chat.2 = "Ξεσκεπάζω, ґольф."
    crawl.heal = { one = "One.", other = "{amount}." }
"""
UNREAD = {
    "names.nwt.help": 'Nothing has the id "nwt". Did you mean "newt"?',
    "names.wolf.hlep": 'Did you mean "help"?',
    "names.wolf.description": "A name has name, help",
    "names.wolf.battle_help": "It is never read.",
    "names.wolf.falls": "Write crawl.falls.",
    "names.wolf.crawl.growl": "The game has no such line.",
    "names.wolf.crawl.victory": "Change crawl.victory itself.",
    "names.protect.crawl.cover": "put it under one of the fighters or effects",
    "names.bleed.crawl.hits": "This line is never about",
    "names.brute.name": 'Nothing has the id "brute".',
    "fighters.newt.name": "Put it under [names.newt].",
    "story.chat.3": "needs its speaker in scenes.chat.speakers",
    "story.prologue.1": "Add [scenes.prologue]",
    "goals.escape": "Add [goals.escape]",
    "hints.flanking.text": 'hint = "flanking"',
    "notes.diary.text": 'text = "diary"',
    "floors.attic": "content/floors/attic.tmx",
    "crawl.gnaws": "The game has no such line.",
    "crawl.mana.few": "only plural forms are one and other",
    "scene.next.one": "no number to choose a singular by",
    "greeting": "The game has no such line.",
}


def put(pack, name):
    (pack / name).parent.mkdir(parents=True, exist_ok=True)
    if (BUILT_IN / name).is_file() and name.startswith("assets/tiles"):
        shutil.copy(BUILT_IN / name, pack / name)
    else:
        shutil.copy({".ogg": SOUND, ".tmx": ARENA}.get((pack / name).suffix, PICTURE), pack / name)


def problems(pack):
    return audit(PackFiles.with_packs([pack]))


def sound_pack(folder, text=""):
    pack = write_pack(folder, TOML, READ + text)
    for name in FINE:
        put(pack, name)
    return pack


def unnamed(expected, found):
    """The places of `expected` for which no problem gives the advice."""
    return {place for place, advice in expected.items() if not any(place in each and advice in each for each in found)}


def test_what_is_read_or_is_plainly_for_people_passes(tmp_path):
    assert problems(sound_pack(tmp_path)) == []


def test_each_stray_file_is_named_with_what_to_do_and_the_pack_still_loads(tmp_path):
    pack = sound_pack(tmp_path)
    for name in STRAY:
        put(pack, name)
    found = problems(pack)
    assert unnamed({f"{pack / name}: ": advice for name, advice in STRAY.items()}, found) == set()
    assert len(found) == len(STRAY)
    assert "newt" in load_content(PackFiles.with_packs([pack])).fighters


def test_each_line_that_nothing_reads_is_named_with_what_to_write(tmp_path):
    found = problems(sound_pack(tmp_path, "\n".join(f'{key} = "Text"' for key in UNREAD)))
    assert unnamed({f"pack.toml: {key}: ": advice for key, advice in UNREAD.items()}, found) == set()
    assert len(found) == len(UNREAD)


def test_a_language_is_checked_for_its_name_its_forms_its_letters_and_its_font(tmp_path):
    pack = write_pack(tmp_path)
    for language, toml in {
        "fr": 'scene.next = "5 ¶"\nscene.skip = "漢 ¶"\ncrawl.miss = "{target.datif}"',
        "xx": 'language.name = "¶"',
    }.items():
        (pack / "content/text" / language).mkdir()
        (pack / "content/text" / language / "all.toml").write_text(toml, encoding="utf-8")
    (pack / "assets/fonts").mkdir(parents=True)
    (pack / "assets/fonts/xx.ttf").write_bytes(pygame.pkgdata.getResource("freesansbold.ttf").read())
    (pack / "assets/fonts/de.ttf").write_text("no font")
    expected = {
        "all.toml: scene.next: ": "no glyph for ¶ (U+00B6), 漢 (U+6F22), here and in scene.skip. ",
        "all.toml: crawl.miss: ": 'No name has the form "datif".',
        f"{pack / 'content/text/fr'}: ": "Add language.name",
        "de.ttf: ": "not a font that can be read",
    }
    found = problems(pack)
    assert (unnamed(expected, found), len(found)) == (set(), len(expected))


def test_a_missing_walker_says_which_file_to_make(tmp_path):
    toml = """
        fighters.newt = { sprite = "bell", life = 5, role = "knight" }
        campaign = { heroes = ["newt"], merchant = "pedlar" }
    """
    pack = write_pack(tmp_path, toml, 'names.newt.name = "Newt"')
    floor = (BUILT_IN / "content/floors/floor1.tmx").read_text(encoding="utf-8")
    (pack / "content/floors").mkdir()
    (pack / "content/floors/floor1.tmx").write_text(floor.replace('value="rat"', 'value="moth"'), encoding="utf-8")
    expected = {"campaign.heroes": "walkers/newt.png", "campaign.merchant": "walkers/pedlar.png"}
    assert unnamed(expected | {"floor1.tmx": "assets/walkers/moth.png"}, problems(pack)) == set()


def sheet(names, tags=(), **meta):
    """Aseprite's Hash form, for a row of frames of 16×16."""
    cell = {"w": 16, "h": 16}
    frames = {
        f"imp {name}.aseprite": {"frame": {"x": 16 * index, "y": 0, **cell}, "sourceSize": cell}
        for index, name in enumerate(names)
    }
    spans = [{"name": name, "from": first, "to": last} for name, first, last in tags]
    return {"frames": frames, "meta": {"frameTags": spans, **meta}}


def slices(name, *lefts):
    return [{"name": name, "keys": [{"bounds": {"x": left, "y": 0, "w": 8, "h": 8}} for left in lefts]}]


IDLE = [("idle", 0, 0)]
SHEETS = {  # By the name of a built-in sprite that each replaces.
    "rat": (None, "Export it from Aseprite with JSON Data"),
    "wolf": (sheet("0123"), "tick Tags"),
    "goblin": (sheet("0134", [("idle", 0, 2)]), "Ignore Empty off"),
    "wisp": (sheet(["(Body) 0", "(Body) 1", "(Hat) 0", "(Hat) 1"], IDLE), "Split Layers off"),
    "wraith": (sheet(["#idle 0", "#idle 1", "#hurt 0"], [("idle", 1, 2)]), "Split Tags"),
    "spider": (sheet("01", IDLE, slices=slices("body", 0, 3)), "only its first key"),
    "sentry": (sheet("01", IDLE, slices=slices("Slice 1", 0)), 'Call the one around the figure "body"'),
    "shaman": (sheet("01", [*IDLE, ("Portrait", 1, 1)]), 'Did you mean "portrait"?'),
    "skeleton": (sheet("01", [*IDLE, ("idle", 1, 1)]), 'two tags are called "idle"'),
    "tickbomb": (sheet("01", IDLE, size={"w": 32, "h": 8}), "Export both files again"),
}


def draw_row(path, size=(64, 16)):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = pygame.Surface(size, pygame.SRCALPHA)
    for index in range(4):
        image.fill("red", (16 * index + 2, 2, 12, 12))
    pygame.image.save(image, path)


def test_a_sheet_that_would_be_shown_wrongly_names_the_option_and_still_loads(tmp_path):
    sprites = tmp_path / "assets/sprites"
    in_order = sheet(["#idle 0", "#idle 1", "#hurt 0"], [("idle", 0, 1), ("hurt", 2, 2)])
    for name, (description, _) in (SHEETS | {"alpha": (in_order, "")}).items():
        draw_row(sprites / f"{name}.png")
        if description:
            (sprites / f"{name}.json").write_text(json.dumps(description))
    draw_row(tmp_path / "assets/walkers/bryn.png")
    (tmp_path / "assets/walkers/bryn.json").write_text(json.dumps(sheet("01", [("stand_down", 0, 1)])))
    found = [each for each in problems(tmp_path) if "has no animation tag" not in each]
    expected = {f"{sprites / name}.": advice for name, (_, advice) in SHEETS.items()} | {"bryn.json": "walk_left"}
    assert (unnamed(expected, found), len(found)) == (set(), len(expected))
    art = Art(PackFiles.with_packs([tmp_path]))
    assert all(art.sprite(name).frame("idle").image.get_at((0, 0)) == pygame.Color("red") for name in SHEETS)


@pytest.mark.parametrize("size", [(576, 300), (1152, 96)])
def test_a_large_picture_with_no_json_is_told_to_bring_one(tmp_path, size):
    draw_row(tmp_path / "assets/sprites/rat.png", size)
    [found] = problems(tmp_path)
    assert "JSON Data" in found
    assert "rat.json" in found
