"""The layers of a floor that hide a secret. They are kept out of its picture, so that they can be taken away."""

from dataclasses import dataclass, replace

from pygame import SRCALPHA, Rect, Surface

from game.maps.chunks import CLEAR, Chunk
from game.maps.model import Map
from game.maps.placements import placements_of
from game.maps.source_files import blaming
from game.maps.tile_animations import AnimationCache
from game.world.floor import Floor, Trigger


@dataclass(frozen=True)
class Cover:
    secret: Trigger
    area: Rect  # In map pixels.
    image: Surface


def uncovered(tiled: Map) -> Map:
    return replace(tiled, layers=tuple(layer for layer in tiled.layers if "secret" not in layer.properties))


def covers_of(tiled: Map, floor: Floor) -> list[Cover]:
    """What the layers that name a scene show within its rectangle. Raises BadInput if an image is damaged."""
    covers, animations = [], AnimationCache()
    for trigger in floor.triggers:
        if layers := [layer for layer in tiled.layers if layer.properties.get("secret") == trigger.scene]:
            width, height, columns, rows = tiled.tile_width, tiled.tile_height, trigger.columns, trigger.rows
            area = Rect(columns[0] * width, rows[0] * height, len(columns) * width, len(rows) * height)
            image = Surface(area.size, SRCALPHA)
            with blaming(tiled.path):
                shown = filter(None, (placements_of(layer, tiled, animations) for layer in layers))
                Chunk(area, [each for layer in shown for each in layer.within(area)], CLEAR).draw(
                    image, 0, *area.topleft
                )
            covers.append(Cover(trigger, area, image))
    return covers
