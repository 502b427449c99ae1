"""Skeletons and machines do not lie down: they fall to pieces."""

from collections import defaultdict
from random import Random

import numpy as np

from assets.src.solids.model import Model, Part, put
from assets.src.solids.space import WORLD, Place, rotation, vector


def scattered(model: Model, ruin: float) -> Model:
    """The model `ruin` of the way to a heap on the floor. Pieces on one bone stay together."""
    if not ruin:
        return model
    bones: defaultdict[bytes | int, Model] = defaultdict(list)
    for index, piece in enumerate(model):
        bones[piece.place.origin.tobytes() if piece.place.origin.any() else index].append(piece)
    dice = Random(len(bones))
    return [piece for bone in bones.values() for piece in _dropped(bone, ruin, dice)]


def _dropped(bone: Model, ruin: float, dice: Random) -> Model:
    corners = [piece.place.outward(piece.solid.corners()) for piece in bone if isinstance(piece, Part)]
    if not corners:
        return []
    low, high = np.min(corners, (0, 1)), np.max(corners, (0, 1))
    middle, (width, height, _) = (low + high) / 2, (high - low).tolist()
    x, y, z = middle.tolist()
    tip = dice.choice((-1, 1)) * (dice.uniform(75, 95) if height > 1.3 * width else dice.uniform(10, 30))
    rest = vector((x * 0.6 + y * dice.uniform(-0.35, 0.35), min(width, height) * 0.3, z + y * dice.uniform(-0.1, 0.25)))
    progress = vector((ruin, ruin**2, ruin))
    landing = Place(middle + (rest - middle) * progress, rotation(z=tip * ruin))
    return put(bone, landing.holding(WORLD.moved(*-middle)))
