"""The crawl reads as sentences in every language, whichever language a battle was recorded in."""

from dataclasses import replace
from itertools import permutations

import pytest

from game.files.pack_files import PackFiles
from game.packs.event_text import crawl_line
from game.packs.translations import languages
from game.rules.protocol.events import Told
from tests.support import built_in

FIGHTERS = {0: "bryn", 1: "shaman", 2: "warden", 3: "sentry"}


@pytest.mark.parametrize(
    ("told", "line"),
    [
        (Told(0, None, "hits", 1, 0, amount=7), "Der Schamane trifft Bryn (7)."),
        (Told(0, None, "hits", 0, 1, amount=7), "Bryn trifft den Schamanen (7)."),
        (Told(0, None, "cover", 3, 2), "Die Wache gibt dem Hüter Deckung!"),
        (Told(0, None, "falls", 0, 2), "Der Hüter fällt."),
        (Told(0, None, "item", 0, 0, "potion"), "Bryn benutzt einen Heiltrank."),
        (Told(0, None, "item", 0, 0, "moth_dust"), "Bryn benutzt Moth Dust."),
    ],
)
def test_german_names_take_their_cases(told, line):
    assert crawl_line(built_in.words("de"), told, FIGHTERS) == line


@pytest.mark.parametrize(("recorded", "viewed"), list(permutations(languages(PackFiles()), 2)))
def test_nothing_of_the_recording_language_shows_in_another(recorded, viewed):
    glossary, words = built_in.words(recorded).lines, built_in.words(viewed)
    backed = words.backed_by(glossary)
    for key in (key for key in glossary if "crawl." in key):
        *owner, _, line = key.removesuffix(".one").removesuffix(".other").split(".")
        told = Told(0, None, line, 1, 2, owner[1] if owner else "potion", 1)
        for each in (told, replace(told, amount=5)):
            assert crawl_line(backed, each, FIGHTERS) == crawl_line(words, each, FIGHTERS)
