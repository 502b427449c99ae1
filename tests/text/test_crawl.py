"""The crawl reads as sentences in every language, whichever language a battle was recorded in."""

from dataclasses import replace
from itertools import permutations

import pytest

from game.files.pack_files import PackFiles
from game.packs.event_text import crawl_line
from game.packs.translations import languages, load_words
from game.rules.protocol.events import Committed, Told
from game.stage.own_lines import told_line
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


@pytest.mark.parametrize(
    ("thing", "line"),
    [("delay", "Bryn resists the delay."), ("stun", "Bryn resists the stun."), ("moth_dust", "Bryn is not affected.")],
)
def test_a_line_says_what_was_resisted(thing, line):
    assert crawl_line(built_in.words("en"), Told(0, None, "resist", 1, 0, thing), FIGHTERS) == line


@pytest.mark.parametrize(("recorded", "viewed"), list(permutations(languages(PackFiles()), 2)))
def test_nothing_of_the_recording_language_shows_in_another(recorded, viewed):
    glossary, words = built_in.words(recorded).lines, built_in.words(viewed)
    backed = words.backed_by(glossary)
    for key in (key for key in glossary if "crawl." in key):
        *owner, _, line = key.removesuffix(".one").removesuffix(".other").split(".")
        told = Told(0, None, line, 1, 2, owner[1] if owner else "potion", 1)
        for each in (told, replace(told, amount=5)):
            assert crawl_line(backed, each, FIGHTERS) == crawl_line(words, each, FIGHTERS)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Mira singes Rat B (34)."),
        ("de", "Mira sengt Ratte B an (34)."),
        ("es", "Mira chamusca a la rata B (34)."),
        ("bg", "Мира пари Плъх B (34)."),
    ],
)
def test_a_twin_has_its_letter_and_a_blow_the_verb_of_its_kind(language, line):
    told = Told(0, None, "scratches", 0, 1, "fire", 34, "fire")
    assert crawl_line(built_in.words(language), told, {0: "mira", 1: "rat"}, {1: "B"}) == line


def test_a_hit_is_of_its_moves_kind_or_its_element_or_its_weapons_kind():
    events = built_in.played("skirmish").events
    moves = {event.action: event.move for event in events if isinstance(event, Committed)}
    blows = {(moves[each.action], each.blow) for each in events if isinstance(each, Told) and each.blow}
    assert blows >= {("attack", "blade"), ("attack", "bite"), ("ice_lance", "frost"), ("bash", "blunt")}


@pytest.mark.parametrize(
    ("actor", "thing", "line"),
    [
        (1, "", "The shaman heals Bryn (9)."),
        (0, "regeneration", "Regeneration heals Bryn (9)."),
        (0, "", "Potion heals Bryn (9)."),
    ],
)
def test_a_heal_names_its_source(actor, thing, line):
    assert told_line(built_in.words(), Told(0, 0, "heal", actor, 0, thing, 9), FIGHTERS, ("potion",)) == line


def test_nobody_is_said_to_hasten_themselves():
    assert crawl_line(built_in.words(), Told(0, 0, "hasten", 0, 0), FIGHTERS) == "Bryn will act sooner."


def test_a_packs_own_verb_is_told_for_every_kind_of_blow(tmp_path):
    pack = built_in.write_pack(tmp_path / "pack", text='crawl.hits = "{Actor} bops {target}."')
    told = Told(0, None, "hits", 0, 1, "fire", 7, "fire")
    assert crawl_line(load_words(PackFiles.with_packs([pack])), told, FIGHTERS) == "Bryn bops the shaman."


@pytest.mark.parametrize("language", ["en", "de", "es", "bg"])
def test_no_verb_for_damage_is_the_name_of_an_effect(language):
    words, content = built_in.words(language), built_in.content()
    endings = tuple(f".{verb.line}" for verb in content.numbers.verbs)
    hits = [line for key, line in words.lines.items() if key.endswith(endings)]
    stems = tuple(words.name(effect).lower()[:5] for effect in content.effects)
    assert len(hits) > 30 and [word for line in hits for word in line.split() if word.startswith(stems)] == []
