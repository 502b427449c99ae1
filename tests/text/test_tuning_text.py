import pytest

from game.files.folders import BUILT_IN
from game.files.pack_files import PackFiles
from game.packs.translations import load_words
from tests.support.built_in import words, write_pack

CHAIN = ("glossary.chain.text", "hints.chain.text")
GUARD = ("glossary.guard.text", "hints.first_blow.text", "names.guard.help")


@pytest.mark.parametrize(("language", "mark"), [("en", "."), ("de", ","), ("es", ","), ("bg", ",")])
def test_the_lines_on_chains_and_guard_quote_a_packs_numbers(tmp_path, language, mark):
    pack = write_pack(tmp_path, "[numbers]\nchain_ticks = 144\nguard_percent = 35\n")
    tuned = load_words(PackFiles((BUILT_IN, pack)), language)
    for said, seconds, percent in ((words(language), f"1{mark}5", "50"), (tuned, f"2{mark}4", "35")):
        assert all(seconds in said.lines[key] for key in CHAIN)
        assert all(percent in said.lines[key] for key in GUARD)


@pytest.mark.parametrize("faulty", ['[numbers]\nchain_ticks = "long"', "numbers = 3", "[numbers"])
def test_faulty_numbers_leave_the_words_to_say_so_in(tmp_path, faulty):
    assert "1.5 s" in load_words(PackFiles((BUILT_IN, write_pack(tmp_path, faulty)))).lines["glossary.chain.text"]
