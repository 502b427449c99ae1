"""What the floor says about rows: a mark at each fighter's place, and a line between the rows where one fits."""

from functools import cache

import pygame

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.art import Art
from game.shell.canvas import Point, clear_surface
from game.shell.text import Font
from game.stage.fighters.formation import Formation, Lane
from game.stage.frame_state import FrameState
from game.stage.layout import FIELD
from game.stage.lru_cache import LruCache

Mark = tuple[pygame.Surface, pygame.Rect, ev.Side, ev.Row]

_LEANS = [tenths / 10 for tenths in range(-14, 15)]  # Pixels across for each one down.
_LEAST_GAP = 30
_MENU_TOP = 276  # The command menu hides the party's floor below this.


class RowMarks:
    def __init__(self, art: Art, words: Words, formation: Formation) -> None:
        self._art = art
        self._back_row = words.say("stage.popup.back_row")
        self._formation = formation
        dividers = [_divider(lanes, _forward(side)) for side, lanes in formation.lanes.items()]
        self._dashes = [(_dash(), at) for divider in dividers for at in divider]
        self._placed: LruCache[tuple[list[Mark], list[pygame.Rect]]] = LruCache(4)

    def draw(self, canvas: pygame.Surface, state: FrameState) -> list[pygame.Rect]:
        """Returns the places for `draw_labels`, which comes after all else that lies on the floor."""
        marks, labels = self._layout(state)
        canvas.fblits(self._dashes + [(mark, box) for mark, box, _, _ in marks])
        return labels

    def draw_labels(self, canvas: pygame.Surface, labels: list[pygame.Rect], chips: list[pygame.Rect]) -> None:
        """Words that one of the `chips` would cover in part are left out."""
        for label in labels:
            if label.collidelist(chips) < 0:
                at = label.x + 1, label.y
                self._art.text.draw(canvas, self._back_row, at, colours.ICE, font=Font.SMALL, edge="outline")

    def marks(self, state: FrameState) -> list[Mark]:
        return self._layout(state)[0]

    def _layout(self, state: FrameState) -> tuple[list[Mark], list[pygame.Rect]]:
        marked = [
            (self._formation.home(slot, state.tick), each.status.sprite, each.joined.side, each.status.row)
            for slot, each in enumerate(state.fighters)
            if each.present and each.life
            # In a crowd, only the few at the back are marked.
            if not (state.crowded and each.joined.side == "enemy" and each.status.row == "front")
        ]
        return self._placed.get(tuple(marked), lambda: self._lay_out(marked))

    def _lay_out(self, marked: list[tuple[Point, str, ev.Side, ev.Row]]) -> tuple[list[Mark], list[pygame.Rect]]:
        """One mark on each side is named, which explains the others: the lowest that has room for the words."""
        marks = [self._place(*each) for each in marked]
        taken = [box for _, box, _, _ in marks]
        for home, sprite, side, _ in marked:
            body = self._art.sprite(sprite).body
            # A hero may get the chooser's ring, and an enemy has its bars.
            size = (body.width + 12, 20) if side == "party" else (body.width, 26)
            taken += [body.move(home), pygame.Rect((0, 0), size).move_to(center=(home[0], home[1] + 1))]
            taken += _arrows(body.move(home), home, side)
        label = pygame.Rect(0, 0, self._art.text.measure(self._back_row, Font.SMALL) + 2, Font.SMALL.line_height)
        labels: dict[ev.Side, pygame.Rect] = {}
        for _, box, side, row in sorted(marks, key=lambda mark: -mark[1].y):
            if row == "back" and side not in labels:
                for place in _label_places(label, box, side):
                    if FIELD.contains(place) and place.collidelist(taken) < 0:
                        labels[side] = place
                        break
        return marks, list(labels.values())

    def _place(self, home: Point, sprite: str, side: ev.Side, row: ev.Row) -> Mark:
        forward, ahead = _forward(side), self._art.sprite(sprite).body.width * 0.43 + 9
        mark = _mark(row, forward)
        return mark, mark.get_rect(center=(home[0] + round(ahead) * forward, home[1] + 1)), side, row


def _arrows(body: pygame.Rect, feet: Point, side: ev.Side) -> list[pygame.Rect]:
    """Where a fighter may be pointed at: from the front as a target, and a hero from behind as the chooser."""
    aim = pygame.Rect(0, 0, 12, 17)
    if side == "enemy":
        return [aim.move_to(midright=body.midleft)]
    return [aim.move_to(midleft=body.midright), pygame.Rect(feet[0] - 31, feet[1] - 36, 13, 21)]


def _label_places(label: pygame.Rect, mark: pygame.Rect, side: ev.Side) -> list[pygame.Rect]:
    """Beside the mark. A hero's goes under their feet if it can, since the arc of a blow ends before them."""
    if side == "enemy":
        return [label.move_to(midright=(mark.left - 1, mark.centery + down)) for down in (0, 8, -8)]
    before = [label.move_to(midleft=(mark.right + ahead, mark.centery)) for ahead in (1, 5)]
    under = [label.move_to(topright=(mark.right - back, mark.centery + 11)) for back in range(0, 49, 8)]
    return [*(place for place in under if place.bottom <= _MENU_TOP), *before]


def _forward(side: str) -> int:
    return 1 if side == "party" else -1


def _divider(lanes: list[Lane], forward: int) -> list[Point]:
    """The dashes of the line that parts the rows most widely, or none if the rows are mingled."""

    def edges(lean: float) -> tuple[float, float]:
        front = min((x - lean * y) * forward for x, y in (lane.front for lane in lanes))
        back = max((x - lean * y) * forward for x, y in (lane.back for lane in lanes))
        return front, back

    if len(lanes) < 2:
        return []
    lean = max(_LEANS, key=lambda lean: edges(lean)[0] - edges(lean)[1])
    front, back = edges(lean)
    if front - back < _LEAST_GAP:
        return []
    return [(round((front + back) / 2 * forward + lean * y), y) for y in range(194, 286, 6)]


@cache
def _dash() -> pygame.Surface:
    dash = clear_surface((3, 2))
    dash.fill((*colours.CREAM, 95))
    return dash


@cache
def _mark(row: ev.Row, forward: int) -> pygame.Surface:
    mark = clear_surface((10, 7))
    if row == "front":
        pygame.draw.polygon(mark, (*colours.GOLD, 215), ((0, 0), (9, 3), (0, 6), (3, 3)))
    else:
        for x in (1, 6):
            mark.fill((*colours.ICE, 215), (x, 0, 2, 7))
    return pygame.transform.flip(mark, forward < 0, False)
