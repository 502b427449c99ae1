"""A sprite sheet: which picture to show for a pose of a given age."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

import pygame

from game.maps.run_length import run_length_encoded
from game.rules.spec.ticks import TICKS_A_SECOND
from game.shell import colours
from game.shell.aseprite import Cel, Export, Tag
from game.shell.canvas import Point, clear_surface, silhouette

PORTRAIT_SIZE = 20
BUST_SIZE = 56


class Frame:
    """A picture, and where its top left corner is from the point between the feet."""

    def __init__(self, image: pygame.Surface, offset: Point) -> None:
        self.offset = offset
        self.width, self.height = image.size
        self._encoded = run_length_encoded(image)

    @property
    def image(self) -> pygame.Surface:
        """A copy as an ordinary surface, to make other pictures from."""
        image = self._encoded.copy()
        image.set_alpha(255)  # With no flag, this turns the encoding off.
        return image

    @property
    def box(self) -> pygame.Rect:
        return pygame.Rect(self.offset, (self.width, self.height))

    @cached_property
    def flipped(self) -> "Frame":
        x, y = self.offset
        return Frame(pygame.transform.flip(self.image, True, False), (-x - self.width, y))

    @cached_property
    def white(self) -> "Frame":
        return Frame(silhouette(self.image, colours.WHITE), self.offset)

    def draw(self, canvas: pygame.Surface, feet: Point) -> pygame.Rect:
        return canvas.blit(self._encoded, (feet[0] + self.offset[0], feet[1] + self.offset[1]))


class _Animation:
    def __init__(self, tag: Tag, cels: list[Cel]) -> None:
        self.order = tag.order
        self._tag = tag
        self._ends = list(accumulate(cels[index].duration for index in self.order))

    def index_at(self, time: int, loop: bool) -> int:
        """The frame after `time` milliseconds. The tag's own Repeat goes before what the game would do."""
        tag, cycle = self._tag, self._ends[-1]
        if tag.repeat or not loop:
            if tag.bounces:
                round_trips, one_way = divmod(tag.repeat or 2, 2)
                last_moment = round_trips * cycle + (self._ends[tag.last - tag.first] - 1 if one_way else 0)
            else:
                last_moment = (tag.repeat or 1) * cycle - 1
            time = min(time, last_moment)
        return self.order[bisect_right(self._ends, time % cycle)]


class Sheet:
    """Tagged animations. A tag that the sheet lacks plays `idle`, or failing that the first frame."""

    def __init__(self, image: pygame.Surface, export: Export) -> None:
        self._source_sizes = [(cel.source.w, cel.source.h) for cel in export.frames]
        feet = self._feet = _feet(export)
        self._frames = [_cut(image, cel, feet) for cel in export.frames]
        tags = {tag.name: tag for tag in export.meta.tags}
        self.tags = frozenset(tags)
        idle = Tag.model_validate({"name": "idle", "from": 0, "to": 0 if tags else len(self._frames) - 1})
        self._animations = {name: _Animation(tag, export.frames) for name, tag in ({"idle": idle} | tags).items()}
        # The standing figure's box, measured from the point between its feet.
        self.body = (
            pygame.Rect(export.body.bounds.rect).move(-feet[0], -feet[1]) if export.body else self.frame("idle").box
        )

    def frame(self, tag: str, age: int = 0, *, loop: bool = True) -> Frame:
        """The frame shown `age` ticks into an animation. One that does not loop holds its last frame."""
        # Rounded up, since a frame meant to last 5 ticks is stored as 83 ms and one of 4 ticks as 67.
        time = (max(0, age) * 1000 + 500) // TICKS_A_SECOND
        return self._frames[self._animation(tag).index_at(time, loop)]

    def frames(self, tag: str) -> list[Frame]:
        return [self._frames[index] for index in self._animation(tag).order]

    @cached_property
    def portrait(self) -> pygame.Surface:
        return self._likeness("portrait", PORTRAIT_SIZE)

    @cached_property
    def bust(self) -> pygame.Surface:
        return self._likeness("bust", BUST_SIZE)

    def _animation(self, tag: str) -> _Animation:
        return self._animations.get(tag) or self._animations["idle"]

    def _likeness(self, tag: str, size: int) -> pygame.Surface:
        """The square picture with this tag, or else the top of the standing figure."""
        index = self._animation(tag).order[0]
        frame = self._frames[index]
        picture, image = clear_surface((size, size)), frame.image
        if tag not in self.tags:
            head = image.subsurface(image.get_rect().clip(0, 0, image.width, size * 2 // 3))
            picture.blit(image, (size // 2 - head.get_bounding_rect().centerx, max(1, size - image.height)))
        elif self._source_sizes[index] == picture.size:
            picture.blit(image, frame.box.move(self._feet))
        else:
            picture.blit(image, image.get_rect(midbottom=(size // 2, size)))
        return picture


def _feet(export: Export) -> Point:
    if export.body is None:
        source = export.frames[0].source
        return source.w // 2, source.h
    bounds, pivot = export.body.bounds, export.body.pivot
    return (bounds.x + pivot.x, bounds.y + pivot.y) if pivot else (bounds.x + bounds.w // 2, bounds.y + bounds.h)


def _cut(image: pygame.Surface, cel: Cel, feet: Point) -> Frame:
    """One frame without its empty border, which would cost time to draw."""
    drawn = image.subsurface(cel.frame.rect).get_bounding_rect()
    offset = (cel.trim.x + drawn.x - feet[0], cel.trim.y + drawn.y - feet[1])
    return Frame(image.subsurface(drawn.move(cel.frame.x, cel.frame.y)), offset)
