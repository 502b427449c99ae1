"""Photograph a figure: its battle sheet with portraits, and its small sheet for the map."""

from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageOps

from assets.src.cast.figure import Figure
from assets.src.cast.pose import Key, Pose, Shot, held
from assets.src.cast.rigs.ruin import scattered
from assets.src.solids.camera import Camera
from assets.src.solids.model import put
from assets.src.solids.render import render
from assets.src.solids.sheet import Frame, write_sheet
from assets.src.solids.space import WORLD

BATTLE_YAW, MAP_PITCH = -35, 28
MAP_YAWS = {"down": -90, "up": 90, "right": -28}
LAMP = (0.32, 0.66, 0.68)  # ahead of the fighter, since arenas are lit in the middle
PORTRAIT, BUST = 20, 56


def photograph(figure: Figure, pose: Pose, camera: Camera) -> Image.Image:
    place = WORLD.moved(*pose.shift).turned(z=pose.topple)
    return render(scattered(put(figure.model(pose), place), pose.ruin), camera)


def film(figure: Figure, keys: list[Key], camera: Camera, shot: Shot) -> list[Frame]:
    return [Frame(photograph(figure, replace(pose, shot=shot), camera), milliseconds) for pose, milliseconds in keys]


def mirrored(frames: list[Frame]) -> list[Frame]:
    return [Frame(ImageOps.mirror(image), milliseconds) for image, milliseconds in frames]


def set_up(reach: int) -> tuple[Camera, tuple[int, int]]:
    """A battle camera that takes in `reach` pixels each way, and where the feet are in its picture."""
    feet = reach, reach * 3 // 2
    return Camera((2 * reach, 2 * reach), feet, BATTLE_YAW, light=LAMP, floor=-2.5), feet


def close_up(figure: Figure, side: int, span: float, shot: Shot) -> list[Frame]:
    """The face, in a square picture that takes in `span` of the model."""
    sitter = replace(figure.at_ease, near_grip=-110, far_grip=-110)  # weapons out of the picture
    camera = Camera((side, side), (0, 0), BATTLE_YAW, pitch=6, scale=side / span, light=LAMP)
    column, row, _ = camera.project(figure.head(figure.at_ease).at(figure.face_span * 0.12)).tolist()
    camera = replace(camera, anchor=(side / 2 - column, side / 2 - row))
    return film(figure, [Key(sitter, 100)], camera, shot)


def bust(figure: Figure) -> list[Frame]:
    return close_up(figure, BUST, figure.face_span * 1.5, Shot.CLOSE)


def write_fighter(figure: Figure, folder: Path) -> None:
    camera, feet = set_up(figure.reach)
    tags = {tag: film(figure, keys, camera, Shot.BATTLE) for tag, keys in figure.moves.items()}
    tags |= {"portrait": close_up(figure, PORTRAIT, figure.face_span, Shot.BATTLE), "bust": bust(figure)}
    if figure.is_enemy:
        tags = {tag: mirrored(frames) for tag, frames in tags.items()}
    write_sheet(folder / figure.name, tags, feet)


def on_map(figure: Figure, keys: list[Key], direction: str) -> list[Frame]:
    camera, _ = set_up(figure.reach)
    yaw = MAP_YAWS[direction] + (0 if direction == "right" else figure.map_skew)
    camera = replace(camera, yaw=yaw, pitch=MAP_PITCH, scale=figure.map_scale, light=(0.2, 0.6, 0.75))
    if direction != "right":
        keys = [Key(replace(pose, glance=0, twist=0), milliseconds) for pose, milliseconds in keys]
    return film(figure, keys, camera, Shot.MAP)


def write_walker(figure: Figure, folder: Path) -> None:
    tags: dict[str, list[Frame]] = {}
    for gait, keys in (("stand", held(figure.at_ease, 4, 220)), ("walk", figure.stroll)):
        tags |= {f"{gait}_{direction}": on_map(figure, keys, direction) for direction in MAP_YAWS}
        tags[f"{gait}_left"] = mirrored(tags[f"{gait}_right"])
    if figure.asleep:
        tags["sleep"] = on_map(figure, held(figure.asleep, 4, 380), "right")
        tags["corpse"] = on_map(figure, figure.moves["fall"][-1:], "right")
    write_sheet(folder / figure.name, tags, set_up(figure.reach)[1])


def write_bystander(figure: Figure, folder: Path) -> None:
    """Someone who stays in one spot and talks."""
    tags = {"stand_down": on_map(figure, figure.moves["idle"], "down"), "bust": bust(figure)}
    write_sheet(folder / figure.name, tags, set_up(figure.reach)[1])
