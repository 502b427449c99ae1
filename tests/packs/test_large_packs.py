"""Checking a pack takes work in proportion to its size, however much of it is misspelt."""

import sys

import pytest

from game.audit.mentions import Mentions
from game.audit.parts import Parts
from game.audit.text import text_problems
from game.audit.unused_content import unused_content_problems
from game.files.pack_files import PackFiles
from game.packs.load import read_content
from game.packs.translations import load_words
from tests.support.built_in import write_pack
from tests.support.soak import amount

SKILL = '{ kind = "weapon", target = "foe", steps = "maul"%s }'
FIGHTER = '{ sprite = "rat", life = 5%s }'
# Content and text for entry N, and what should be said of entry 77.
PACKS = {
    "ids": (
        "skills.peck_N = " + SKILL % "" + "\nfighters.bird_N = " + FIGHTER % ', skills = ["pekc_N"]',
        "",
        'There is no "pekc_77" among the skills. Did you mean "peck_77"?',
    ),
    "names": (
        "fighters.bird_N = " + FIGHTER % "",
        'names.brid_N.name = "Bird"',
        'Nothing has the id "brid_77". Did you mean "bird_77"?',
    ),
    "roles": (
        "fighters.bird_N = " + FIGHTER % ', role = "flier_N"' + "\nskills.peck_N = " + SKILL % ', role = "fleir_N"',
        "",
        'No hero has the role "fleir_77". Did you mean "flier_77"?',
    ),
    "speakers": (
        "fighters.bird_N = " + FIGHTER % "" + '\nscenes.song_N.speakers = ["brid_N"]',
        "",
        'There is no fighter or walker "brid_77". Did you mean "bird_77"?',
    ),
    "tactics": (
        "fighters.bird_N = " + FIGHTER % ', tactics = "plan_N"' + '\ntactics.plan_N.rules = [{ skill = "maul" }]',
        "",
        "Add it to fighters.bird_77.skills.",
    ),
}


def checked(folder, toml, text, entries):
    """What is said of such a pack, and how many calls, and lines of the game's own code, it takes to say it."""
    toml, text = ("\n".join(each.replace("_N", f"_{n}") for n in range(entries)) for each in (toml, text))
    pack_files = PackFiles.with_packs([write_pack(folder / str(entries), toml, text)])
    lines = 0

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    def enter(frame, *_):
        count()
        return count if frame.f_globals["__name__"].startswith("game.") else None

    tracer = sys.gettrace()
    sys.settrace(enter)
    try:
        content, layers = read_content(pack_files)
        found = [
            *unused_content_problems(pack_files, content, Parts(content), layers),
            *text_problems(pack_files, content, Parts(content), layers, Mentions(pack_files, layers)),
        ]
    finally:
        sys.settrace(tracer)
    return "\n".join(map(str, [*layers.problems, *found])), lines


@pytest.mark.parametrize("kind", amount(["ids", "tactics"], PACKS))
def test_each_further_misspelling_costs_as_much_as_the_last(tmp_path, monkeypatch, kind):
    # The packs are in English, and tracing the game's own translations would only add the same to each count.
    monkeypatch.setattr("game.audit.text.languages", lambda _: ["en"])
    toml, text, expected = PACKS[kind]
    read_content(PackFiles())  # So that building the validators and parsing the game's own files are not counted.
    load_words(PackFiles())
    (_, small), (_, middle), (said, large) = (checked(tmp_path, toml, text, entries) for entries in (150, 275, 400))
    assert expected in said
    assert large - middle < 1.05 * (middle - small)
