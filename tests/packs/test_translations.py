import pytest

from game.files.errors import BadInput
from game.files.pack_files import PackFiles
from game.packs.event_text import crawl_line
from game.packs.translations import Named, Words, load_words
from game.rules.protocol.events import Told
from tests.support.built_in import words, write_pack

WOLF_HITS_BRYN = Told(0, 0, "hits", actor=1, target=0, thing="physical", amount=7)
FIGHTERS = {0: "bryn", 1: "wolf"}


def with_text(folder, text, language="en"):
    path = write_pack(folder) / f"content/text/{language}/more.toml"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return load_words(PackFiles.with_packs([folder]), language)


def test_a_name_takes_its_form_and_a_capital_from_the_sentence():
    assert crawl_line(words(), WOLF_HITS_BRYN, FIGHTERS) == "The wolf hits Bryn (7)."
    assert crawl_line(words(), Told(0, 0, "miss", actor=0, target=1), FIGHTERS) == "Bryn misses the wolf."


def test_a_thing_may_have_its_own_version_of_a_line():
    assert crawl_line(words(), Told(0, 0, "effect", target=1, thing="poison"), FIGHTERS) == "The wolf is poisoned."
    assert crawl_line(words(), Told(0, 0, "effect", target=1, thing="rage"), FIGHTERS) == "The wolf gains Rage."


def test_a_name_is_shown_as_typed_and_replaces_the_old_ones_forms(tmp_path):
    renamed = with_text(tmp_path, 'names.wolf.name = "e{target} [b]{0.__class__} %s"')
    assert crawl_line(renamed, WOLF_HITS_BRYN, FIGHTERS) == "e{target} [b]{0.__class__} %s hits Bryn (7)."


def test_a_missing_line_falls_back_to_english(tmp_path):
    french = with_text(tmp_path, 'names.wolf = { name = "Loup", subject = "le loup" }', "fr")
    assert crawl_line(french, WOLF_HITS_BRYN, FIGHTERS) == "Le loup hits Bryn (7)."


def test_a_count_chooses_between_one_and_other():
    lines = Words("en", {"turns.one": "next turn", "turns.other": "in {count} turns"})
    assert [lines.say("turns", count=count) for count in (0, 1, 2)] == ["in 0 turns", "next turn", "in 2 turns"]


def test_a_form_that_a_name_lacks_falls_back_to_the_usual_one():
    lines = Words("de", {"to": "zu {target.dative}", "names.a.dative": "dem Wolf", "names.b.object": "die Ratte"})
    assert [lines.say("to", target=Named(thing, "object")) for thing in "ab"] == ["zu dem Wolf", "zu die Ratte"]


def test_a_line_that_is_not_text_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"more\.toml: crawl\.hits: It should be text"):
        with_text(tmp_path, "crawl.hits = 3")


def test_a_line_too_long_for_a_replay_to_quote_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"names\.wolf\.name: It is over the limit of 2000"):
        with_text(tmp_path, f'names.wolf.name = "{"o" * 2001}"')


def test_a_packs_new_name_shows_in_a_language_that_the_pack_lacks(tmp_path):
    pack = write_pack(tmp_path, text='names.wolf.name = "Jackal"')
    assert load_words(PackFiles.with_packs([pack]), "de").name("wolf") == "Jackal"
