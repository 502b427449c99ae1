"""What the studio needs to know about a member of the cast."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.src.cast.pose import Key, Moves, Pose
from assets.src.solids.model import Model
from assets.src.solids.space import Place


@dataclass(frozen=True)
class Figure:
    name: str
    model: Callable[[Pose], Model]
    moves: Moves  # by tag, starting with `idle`
    stroll: list[Key]  # its walk on the map
    at_ease: Pose  # how it stands on the map and sits for its portrait
    head: Callable[[Pose], Place]
    face_span: float  # how much of the head a portrait takes in
    reach: int = 64  # no pose strays further from its feet, in pixels
    map_scale: float = 0.7
    map_skew: float = 0  # degrees off straight up and down, since a beast seen end on is a stick
    asleep: Pose | None = None  # enemies only

    @property
    def is_enemy(self) -> bool:
        return self.asleep is not None
