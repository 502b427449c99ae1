from datetime import date
from itertools import pairwise

import pytest

from game.stair.act_map import acts_in_order, draw_map
from game.stair.seeds import daily_seed, parse_seed, seed_text
from tests.support.built_in import content


def ways_up(rows, row=0, index=None):
    for each in range(len(rows[0])) if index is None else [index]:
        room = rows[row][each]
        if not room.exits:
            yield [room.kind]
        for way_out in room.exits:
            yield from ([room.kind, *rest] for rest in ways_up(rows, row + 1, way_out))


@pytest.mark.parametrize("act", acts_in_order(content()))
def test_every_map_keeps_its_guarantees(act):
    maps = [draw_map(content(), seed, act) for seed in range(60)]
    assert len(set(maps)) == len(maps)
    for each in maps:
        for row, above in pairwise(each.rows):
            paths = [(low, high) for low, room in enumerate(row) for high in room.exits]
            assert {high for _, high in paths} == set(range(len(above)))
            assert not any(a < c and b > d for a, b in paths for c, d in paths)
            assert [room.column for room in row] == sorted({room.column for room in row})
        for listed, row in zip(content().stair_acts[act].rows, each.rows, strict=False):
            assert {room.kind for room in row} == set(listed)
        for way in ways_up(each.rows):
            assert len(way) == 8 and way[-2:] == ["lantern", "boss"]
            assert sum(kind in ("easy", "ordinary", "elite", "boss") for kind in way) in (4, 5)


@pytest.mark.parametrize("seed", [0, 1, 123_456, 63_999_999, 64_000_000, 2**53])
def test_a_seed_is_read_back_from_its_text_or_its_number(seed):
    assert parse_seed(seed_text(seed)) == parse_seed(str(seed)) == seed


@pytest.mark.parametrize(
    "typed", [" kmt bxc\n", "KMT\u2013BXC.", "\u041a\u041c\u0422-\u0412\u0425\u0421", "\uff2bMT_BXC"]
)
def test_typing_is_forgiven(typed):
    assert seed_text(parse_seed(typed)) == "KMT-BXC"


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeffKMT-\r\nBXC\r\n",
        "foretold stair --seed KMT-BXC\r\n",
        "$ foretold stair --seed='kmt bxc' --pack moths",
        f"`foretold stair \u2014seed {parse_seed('KMT-BXC')}`\nGood luck!",
        "Seed KMT-BXC · Tier 3",
        "KMT-BXC\nKMT-BXC",
    ],
)
def test_a_seed_is_found_in_what_people_paste(pasted):
    assert seed_text(parse_seed(pasted)) == "KMT-BXC"


@pytest.mark.parametrize(
    "typed",
    ["", "-", "KMT-BX", "KMT-BXA", "KMT-123", "9" * 17, "9" * 9000, "KMT-BXC\nKMT-RWB", "foretold stair --seed"],
)
def test_what_is_no_seed_is_refused(typed):
    assert parse_seed(typed) is None


def test_each_day_has_its_own_seed():
    assert len({daily_seed(date(2030, 1, day)) for day in (*range(1, 32), 1)}) == 31
