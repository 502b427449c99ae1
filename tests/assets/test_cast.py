"""The committed sheets of the cast have every animation, and no two figures share a silhouette."""

import json
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

ASSETS = Path(__file__).parents[2] / "assets"
HEROES = ["bryn", "mira", "oren", "isolde", "tobin", "apprentice"]
ENEMIES = ["rat", "wolf", "goblin", "shaman", "skeleton", "wraith", "wisp", "sentry", "spider", "tickbomb"]
ENEMIES += ["bat", "toad", "archer", "mirror", "cuckoo", "pendulum"]
BOSSES = ["alpha", "sexton", "warden", "warden_fury", "ratking", "bride", "orrery"]
WALKERS = HEROES + ENEMIES + BOSSES
FIGHTERS = [*WALKERS, "hour_arm", "minute_arm", "bell"]
FIGHTING = {"idle", "windup", "jump", "attack", "hurt", "fall"}
HEROIC = {"ready", "cast", "guard", "wounded", "victory", "walk"}
OWN_MOVES = {"isolde": {"soar", "dive"}}
WALKING = {f"{gait}_{way}" for gait in ("stand", "walk") for way in ("down", "up", "left", "right")}


def corners(rectangle):
    return rectangle["x"], rectangle["y"], rectangle["x"] + rectangle["w"], rectangle["y"] + rectangle["h"]


@cache
def animations(folder, name):
    """Each tag's pictures, at their untrimmed size."""
    sheet = json.loads((ASSETS / folder / f"{name}.json").read_text("utf-8"))
    pictures = []
    with Image.open(ASSETS / folder / sheet["meta"]["image"]) as atlas:
        for frame in sheet["frames"]:
            picture = Image.new("RGBA", (frame["sourceSize"]["w"], frame["sourceSize"]["h"]))
            picture.paste(atlas.crop(corners(frame["frame"])), corners(frame["spriteSourceSize"]))
            pictures.append(picture)
    return {tag["name"]: pictures[tag["from"] : tag["to"] + 1] for tag in sheet["meta"]["frameTags"]}


def silhouette(name):
    """Stretched over one square, so that a larger copy of a figure does not pass as a new one."""
    standing = animations("sprites", name)["idle"][0]
    return standing.crop(standing.getbbox()).getchannel("A").resize((64, 64), Image.Resampling.NEAREST)


@pytest.mark.parametrize("name", FIGHTERS)
def test_a_fighter_has_every_animation_and_both_portraits(name):
    tags = animations("sprites", name)
    moves = FIGHTING | HEROIC if name in HEROES else FIGHTING
    moves = moves | OWN_MOVES.get(name, set())
    assert set(tags) == moves | {"portrait", "bust"}
    assert [picture.size for picture in tags["portrait"] + tags["bust"]] == [(20, 20), (56, 56)]
    assert [tag for tag in moves if len({picture.tobytes() for picture in tags[tag]}) < 2] == []


@pytest.mark.parametrize("name", WALKERS)
def test_a_fighter_walks_four_ways_on_the_map(name):
    assert set(animations("walkers", name)) == (WALKING if name in HEROES else WALKING | {"sleep", "corpse"})


def test_the_tinker_stands_and_has_a_bust():
    assert set(animations("walkers", "tinker")) == {"stand_down", "bust"}


@pytest.mark.parametrize("name", FIGHTERS)
def test_no_pose_is_cut_off_by_the_edge_of_its_frame(name):
    tags = animations("sprites", name)
    for tag in set(tags) - {"portrait", "bust"}:
        for picture in tags[tag]:
            left, top, right, bottom = picture.getbbox()
            assert min(left, top, picture.width - right, picture.height - bottom) > 0, tag


def test_no_two_fighters_share_a_silhouette():
    for (one, a), (other, b) in combinations([(name, silhouette(name)) for name in FIGHTERS], 2):
        shared, covered = ImageChops.darker(a, b).histogram()[255], ImageChops.lighter(a, b).histogram()[255]
        assert shared / covered < 0.75, (one, other)
