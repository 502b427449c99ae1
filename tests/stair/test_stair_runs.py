import json
from dataclasses import replace

import pytest

from game.cli import main
from game.runs import stair_player
from tests.support.built_in import content
from tests.support.stair import enter, fight


def test_the_report_counts_runs(capsys):
    main(["simulate", "--mode", "stair", "--runs", "2", "--jobs", "1", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert report["cleared"] + sum(row["defeats"] for row in report["results"]) == report["runs"] == 2
    assert {row["kind"] for row in report["picks"]} >= {"hero", "skill", "relic"}
    for row in report["picks"]:
        assert row["cleared"] + sum(row["lost_in"].values()) == row["taken"] <= row["offered"] <= 2


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--level", "99"], "levels are 1 to"), (["--heroes", "rat"], "different heroes"), (["--prefer", "xyz"], "tag")],
)
def test_bad_options_are_explained(capsys, options, message):
    assert main(["simulate", "--mode", "stair", *options])
    assert message in capsys.readouterr().err


def test_the_player_prefers_a_tag():
    climb = enter("easy")
    fight(climb)
    for offer in climb.state.offers:
        tagged = replace(content().skills[offer.id], tags=("mine",))
        climb.content = replace(content(), skills=content().skills | {offer.id: tagged})
        assert stair_player.pick(climb, "mine") == offer
