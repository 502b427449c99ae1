"""The search for blind lists, on a tiny budget."""

import random
from dataclasses import replace

import pytest

from game.rules.spec.tactics import Rule, TacticsCondition
from tests.benchmarks import blind
from tests.support.built_in import content

ATTACK = (Rule(command="attack"),)


def test_candidates_are_blind_and_try_every_move_on_offer():
    fight = blind.Fight(content(), "skirmish")
    lists = dict.fromkeys(fight.usual, ATTACK)
    mutator, tried = blind.Mutator(fight, lists, random.Random(1)), set()
    for _ in range(1000):
        lists = mutator.mutate(lists)
        tried |= {(hero, rule.command or rule.skill or rule.item) for hero in lists for rule in lists[hero]}
        assert all(blind.is_blind(rule) for rules in lists.values() for rule in rules)
    for hero in fight.setup.party:
        assert {(hero.id, move) for move in (*hero.spec.skills, *fight.setup.bag, *blind.COMMANDS)} <= tried
    assert blind.from_json(blind.to_json(lists)) == lists


def test_a_list_that_looks_ahead_is_refused():
    sighted = Rule(command="guard", when=TacticsCondition(targeted=True))
    with pytest.raises(AssertionError):
        blind.Fight(content(), "rats").trial({"bryn": (sighted,)})


def test_the_search_climbs_from_lists_that_never_attack(monkeypatch):
    monkeypatch.setattr(blind, "PATIENCE", 900)
    fight = blind.Fight(content(), "rats")
    idle = dict.fromkeys(fight.usual, (Rule(command="guard"),))
    monkeypatch.setattr(blind.Mutator, "usable", lambda *_: idle)
    best = blind.search(fight, 30, race=((1, 0), (2, 0)))
    assert fight.score(fight.trial(best), 1) > fight.score(fight.trial(idle), 1) == 0


def test_saved_lists_are_measured_again_as_they_are(tmp_path, capsys):
    idle = {member.id: (replace(ATTACK[0], command="rest"),) for member in blind.Fight(content(), "rats").setup.party}
    (tmp_path / "skirmish.json").write_text(blind.to_json(idle))
    blind.main(["skirmish", "--candidates", "0", "--battles", "2", "--save", str(tmp_path)])
    assert "| 0 of 2 |" in capsys.readouterr().out
