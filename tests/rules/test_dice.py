from collections import Counter
from math import sqrt

import pytest

from game.rules.protocol import events as ev
from game.rules.protocol.commands import Guard, PerformAttack, PerformSkill, Rest
from game.rules.state.dice import KeyedDice
from tests.support.fight import Fight, dose, hero, rat, skill

ROLLS = 4_000
# The seed, then each part of a key that counts upwards: roller, commits, hit and target.
NEIGHBOURS = {
    "seed": lambda n: KeyedDice(n).roll(10, (0, "command", 0, 0, 0, "hit", "", 3, 0)),
    "roller": lambda n: KeyedDice(1).roll(10, (n, "command", 0, 0, 0, "hit", "", 3, 0)),
    "commits": lambda n: KeyedDice(1).roll(10, (0, "command", n, 0, 0, "hit", "", 3, 0)),
    "hit": lambda n: KeyedDice(1).roll(10, (0, "command", 0, 0, n, "hit", "", 3, 0)),
    "target": lambda n: KeyedDice(1).roll(10, (0, "command", 0, 0, 0, "hit", "", n, 0)),
}


def assert_uniform(outcomes, kinds):
    """Chi-squared, within four standard deviations of its mean."""
    counts, expected = Counter(outcomes), len(outcomes) / kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == kinds and abs(chi_squared - (kinds - 1)) < 4 * sqrt(2 * (kinds - 1))


@pytest.mark.parametrize("part", NEIGHBOURS)
def test_rolls_under_neighbouring_keys_are_uniform_and_say_nothing_of_each_other(part):
    rolls = [NEIGHBOURS[part](n) for n in range(2 * ROLLS)]
    assert_uniform(rolls, 10)
    assert_uniform(list(zip(rolls[::2], rolls[1::2], strict=True)), 100)


def test_rolls_for_two_purposes_say_nothing_of_each_other():
    dice = KeyedDice(7)
    assert_uniform([(dice.roll(10, (n, "hit")), dice.roll(10, (n, "critical"))) for n in range(ROLLS)], 100)


def dice_of(fight, fighter):
    commits = [each for each in fight.all(ev.Committed, fighter=fighter) if each.command]
    return [
        [(note.key, note.values[0]) for note in each.notes if note.key.endswith(("die", "_yes", "_no"))]
        for each in commits
    ]


@pytest.mark.parametrize("seed", range(10))
def test_a_heros_choice_leaves_other_fighters_rolls_alone(seed):
    luck = {"weapon": "mace", "accuracy": 0, "agility": 0, "critical": 30, "life": 999}
    seen = []
    for choice in (PerformAttack(0, 2), PerformSkill(0, 3, skill="flurry"), Guard(0), Rest(0), None):
        fight = Fight(
            [hero(**luck), hero(**luck)], [rat(**luck), rat(**luck)], {"flurry": skill(hits=3)}, keyed=True, seed=seed
        )
        if choice:
            fight.order(choice)
        for _ in range(3):
            fight.attack(by=1, on=2)
            fight.attack(by=2, on=0)
        seen.append((dice_of(fight, 1), dice_of(fight, 2)))
    assert all(each == seen[0] for each in seen)
    assert len({tuple(rolls) for rolls in seen[0][0]}) > 1, "each commit has its own"


def test_each_hit_each_target_and_each_repeat_of_a_question_has_its_own_die():
    twice = (dose("poison", 1, chance=1), dose("poison", 1, chance=1))
    skills = {"storm": skill(target="foes", hits=4, effects=twice)}
    fight = Fight([hero()], [rat(life=999), rat(life=999)], skills, keyed=True)
    fight.use("storm", by=0)
    rolls = [note.values[0] for note in fight.last_order().notes if note.key == "effect_no"]
    assert len(rolls) == 16 and len(set(rolls)) > 12
