"""A fighter's and a stance's own versions of the crawl's lines."""

import pytest

from game.cli import main
from game.rules.protocol.events import Told
from game.stage.own_lines import told_line
from tests.support import built_in

FIGHTERS = {0: "bryn", 1: "wolf"}
OWN = {
    "names.wolf.crawl.hits": "{Actor} bites {target} with {thing}.",
    "names.wolf.crawl.falls": "{Target.subject} whimpers.",
    "names.wolf.crawl.harm": "Never, for bleeding has a line of its own.",
}


@pytest.mark.parametrize(
    ("told", "line"),
    [
        (Told(0, 0, "hits", 1, 0, "maul", 7), "The wolf bites Bryn with Maul."),
        (Told(0, 0, "hits", 0, 1, "attack", 7), "Bryn hits the wolf (7)."),
        (Told(0, 0, "falls", 0, 1, "attack", 7), "The wolf whimpers."),
        (Told(0, 0, "falls", 1, 0, "maul", 7), "Bryn falls."),
        (Told(0, 0, "harm", 0, 1, "bleed", 2), "The wolf bleeds (2)."),
    ],
)
def test_a_fighters_line_is_told_when_it_is_the_subject(told, line):
    words = built_in.words()
    assert told_line(type(words)("en", {**words.lines, **OWN}), told, FIGHTERS) == line


@pytest.mark.parametrize("owner", ["wolf", "thorns"])
def test_a_counter_is_told_in_the_words_of_its_fighter_or_its_effect(tmp_path, capsys, owner):
    toml = """
        effects.thorns = { counter = 100, lasting = true }
        fighters.wolf.effects = [{ effect = "thorns" }]
    """
    pack = built_in.write_pack(tmp_path / "pack", toml, f'names.{owner}.crawl.counter = "{{Actor}} bristles!"')
    main(["battle", "skirmish", "--headless", "--seed", "1", "--pack", str(pack)])
    told = capsys.readouterr().out
    assert "Wolf A bristles!" in told
    assert "counters!" not in told


def test_a_move_has_its_own_lines_for_its_hits_alone(tmp_path, capsys):
    verbs = [verb.line for verb in built_in.content().numbers.verbs]
    text = "\n".join(f'names.attack.crawl.{verb} = "{{Actor}} lunges ({{amount}})."' for verb in verbs)
    battle = ["battle", "skirmish", "--headless", "--seed", "1"]
    main(battle)
    usual = capsys.readouterr().out.splitlines()
    main([*battle, "--pack", str(built_in.write_pack(tmp_path / "pack", text=text))])
    own = capsys.readouterr().out.splitlines()
    said = (" bites ", " cuts ", " gashes ", " nips ", " frosts over ", " freezes ")
    hits = [after for before, after in zip(usual, own, strict=True) if any(verb in before for verb in said)]
    assert {" lunges (" in line for line in hits} == {True, False}
