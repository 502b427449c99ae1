"""Formulas have stated results for any numbers, and any other text is refused with its position."""

import re
from random import Random

import pytest

from game.rules.spec.bounds import MOST_AMOUNT
from game.rules.spec.formulas import LONGEST_FORMULA, Formula
from tests.support.random_packs import NAMES, RandomPack
from tests.support.soak import amount

SCRAPS = [
    *"+-*/%()<>=,.!#\\'\"[]{}:;@~^&|_ \t\n\0é×−１\ud800",
    *("0", "7", "007", "1.5", "1e9", "0x1f", "1j", "9" * 60, "**", "//", "==", "<=", ":=", "...", "None", "True"),
    *(" if ", " else ", " and ", " or ", " not ", " in ", " for ", "lambda", "await ", "yield ", "min(", "max(", "f'{"),
    *("user", "target.", "count", "__import__('os')", *NAMES[:8]),
]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("target.life / 4", 2),
        ("-target.life / 4", -3),
        ("5 / (target.life - 10)", 0),
        ("5 % 0", 0),
        ("25 % target.life", 5),
        ("99999 * 99999 / 99999 - 1", 99_998),
        ("99999 * target.life", 99_999),
        ("-99999 * target.life", -99_999),
        ("(3 and 4) + (not 7) + (1 < 2)", 2),
        ("max(1, +2, 3) if power else min(1, 2)", 3),
        ("-" * (LONGEST_FORMULA - 1) + "1", -1),
    ],
)
def test_results(text, value):
    assert Formula.parse(text).value(lambda name: 10) == value


@pytest.mark.parametrize(
    ("text", "position", "advice"),
    [
        ("2 * target.hp", 5, "there is no `target.hp`"),
        ("user.life * 1.5", 13, "numbers are whole"),
        ("user.life * 50%", 15, "write `x * 50 / 100`"),
        ("50% of user.life", 3, "write `x * 50 / 100`"),
        ("user.life × 2", 11, "'×' has no meaning"),
        ("3 # + 4", 3, "'#' has no meaning"),
        ("1 + 2 ** 99", 5, "a formula has"),
        ("1 < power < 5", 1, "two things at a time"),
        ("user.count.ki()", 1, "a formula has"),
        ("power +", 8, "cannot be read"),
        ("", 1, "cannot be read"),
    ],
)
def test_a_fault_is_named_with_its_position(text, position, advice):
    with pytest.raises(ValueError, match=f"^at character {position} of .*{re.escape(advice)}"):
        Formula.parse(text)


def test_any_text_is_refused_with_a_position_in_it_or_gives_a_whole_number_in_range():
    dice, sound = Random(1), RandomPack(1)
    refused = 0
    for _ in range(tries := amount(4_000, 300_000)):
        letters = list(sound.formula(dice.randint(0, 3)))
        for _ in range(dice.randint(0, 3)):
            place = dice.randrange(len(letters) + 1)
            letters[place : place + dice.randint(0, 4)] = dice.choice(SCRAPS) * dice.choice([1, 1, 1, 90])
        text = "".join(letters)[:LONGEST_FORMULA]
        try:
            formula = Formula.parse(text)
        except ValueError as error:
            refused += 1
            position = re.match(r"at character (\d+) of ", str(error))
            assert position and 1 <= int(position[1]) <= len(text) + 1, text
            continue
        value = formula.value(lambda name: dice.choice([0, -1, 3, MOST_AMOUNT]))
        assert type(value) is int and abs(value) <= MOST_AMOUNT, text
        assert Formula.parse(formula.dump()).tree == formula.tree
    assert tries // 4 < refused < tries * 7 // 8
