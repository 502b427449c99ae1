"""A model is a list of parts, which are solids made of something, and stamps, which are pixels drawn on them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from assets.src.solids.palette import Ramp
from assets.src.solids.shapes import Field, Solid
from assets.src.solids.space import WORLD, Place

Material = str | Ramp  # a name in the palette, or a ramp of one's own


@dataclass(frozen=True)
class Part:
    material: Material
    solid: Solid
    place: Place = WORLD
    patches: tuple[tuple[Material, Solid], ...] = ()
    grain: Field | None = None
    outlined: bool = True

    def painted(self, material: Material, region: Solid) -> "Part":
        """This part, made of another material wherever its surface is inside `region`."""
        return replace(self, patches=(*self.patches, (material, region)))

    def grained(self, grain: Field) -> "Part":
        """This part with a texture: `grain` gives the tones to add at each of its own points."""
        return replace(self, grain=grain)


@dataclass(frozen=True)
class Stamp:
    """Pixels centred on a point of a surface that faces along the place's x: for detail too fine to model.

    `legend` gives each letter its ramp and tone. Only pixels that show the material `on` are changed.
    """

    place: Place
    rows: tuple[str, ...]
    legend: Mapping[str, tuple[str, int]]
    on: str


Model = list[Part | Stamp]


def put(model: Iterable[Part | Stamp], place: Place) -> Model:
    """The whole model, carried to a place."""
    return [replace(piece, place=place.holding(piece.place)) for piece in model]
