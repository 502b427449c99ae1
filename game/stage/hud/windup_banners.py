"""Wind-up banners: the skill, its target and its progress. A stopped one freezes, and the strike shatters it."""

from collections import defaultdict
from dataclasses import dataclass

import pygame

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.shell import colours
from game.shell.art import ICON_SIZE, Art
from game.shell.canvas import clear_surface
from game.shell.panels import draw_arrow, draw_bar, draw_panel
from game.stage.easing import ease_out, share
from game.stage.event_index import EventIndex
from game.stage.fighters.movement import Movement
from game.stage.frame_state import FrameState
from game.stage.hud.placement import find_free_space, nearest_first
from game.stage.layout import AIR, CRAWL
from game.stage.looks.colour_ramps import RAMPS
from game.stage.noise import scatter
from game.stage.snapshots import WindupSnapshot
from game.stage.tracks import Spans, Track

HEIGHT = 25
WIDEST_TEXT = 190
OPEN_TICKS = 6
SHATTER_TICKS = 26
_NEAR = nearest_first(range(-96, 97, 16), range(-156, 1, 13))
_ANYWHERE = nearest_first(range(-576, 577, 48), range(-234, 235, 26))
_NEVER = 10**12


@dataclass(slots=True)
class Banner:
    box: pygame.Rect
    began: ev.WindupBegan
    text: str
    head: tuple[int, int]
    leaves: int = _NEVER  # Used only while reading events, to know whose room is free.


class Banners:
    def __init__(self, art: Art, words: Words, event_index: EventIndex, movement: Movement) -> None:
        self._art = art
        self._words = words
        self._event_index = event_index
        self._movement = movement
        self._standing: set[int] = set()  # Those whom a banner should not cover, as of the last event read.
        self._latest: dict[int, Banner] = {}
        self._banners: defaultdict[int, Track[Banner | None]] = defaultdict(Track)
        self._shattered: Spans[tuple[int, Banner]] = Spans()

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.WindupBegan):
            self._latest.pop(event.fighter, None)
            banner = self._place(event)
            self._banners[event.fighter].add(event.tick, banner)
            if banner:
                self._latest[event.fighter] = banner
        elif isinstance(event, ev.Joined) and event.life:
            self._standing.add(event.fighter)
        elif isinstance(event, ev.Landed):
            if event.left and event.kind != "dismissed":
                self._standing.add(event.fighter)
            else:
                self._standing.discard(event.fighter)
        elif isinstance(event, ev.WindupEnded) and (banner := self._latest.get(event.fighter)):
            banner.leaves = event.shatters
            if event.stopped not in (None, "over"):
                self._shattered.add(
                    event.tick, event.shatters, event.shatters + SHATTER_TICKS, (event.shatters, banner)
                )

    def taken(self, tick: int) -> list[pygame.Rect]:
        """While reading events: the room that banners take on the tick just read."""
        return [banner.box for banner in self._latest.values() if banner.leaves > tick]

    def box(self, windup: WindupSnapshot, tick: int) -> pygame.Rect | None:
        banner = self._banners[windup.began.fighter].at(tick)
        return banner.box.copy() if banner else None

    def draw(self, canvas: pygame.Surface, state: FrameState) -> None:
        tick = state.tick
        shown = [(each, banner) for each in state.windups if (banner := self._banners[each.began.fighter].at(tick))]
        for windup, banner in shown:
            self._draw_leader(canvas, banner, self._trim(banner, frozen=bool(windup.ended)))
        for windup, banner in shown:
            opened = ease_out(share(tick - banner.began.tick + 2, OPEN_TICKS))
            clip = canvas.get_clip()
            canvas.set_clip(banner.box.inflate(-round(banner.box.width * (1 - opened)), 0).clip(clip))
            self._draw_plate(canvas, banner.box, banner, windup.progress, frozen=bool(windup.ended))
            canvas.set_clip(clip)
        for start, banner in self._shattered.at(tick):
            self._draw_pieces(canvas, banner, (tick - start) / SHATTER_TICKS)

    def _place(self, began: ev.WindupBegan) -> Banner | None:
        """A banner keeps its place for life. With no room left at all, the wind-up shows on the timeline alone."""
        text = self._art.text.fit(self._wording(began), WIDEST_TEXT)
        body = self._movement.home_body(began.fighter, began.tick)
        head = (body.centerx + self._movement.home(began.fighter, began.tick)[0]) // 2, body.top
        wanted = pygame.Rect(
            0, 0, self._art.text.measure(text) + 13 + (ICON_SIZE + 2 if began.steadfast else 0), HEIGHT
        )
        wanted.midbottom = head[0], head[1] - 9
        taken = [CRAWL, *(box.inflate(2, 2) for box in self.taken(began.tick))]
        # Each body is stretched down over its bars.
        bodies = [self._movement.home_body(slot, began.tick).inflate(-8, 8).move(0, 6) for slot in self._standing]
        box = find_free_space(wanted, _NEAR, taken + bodies, AIR) or find_free_space(wanted, _ANYWHERE, taken, AIR)
        return Banner(box, began, text, head) if box else None

    def _wording(self, began: ev.WindupBegan) -> str:
        skill, targets = self._words.name(began.move), began.targets
        if len(targets) > 1:
            side, own = (self._event_index.roster[slot].side for slot in (targets[0], began.fighter))
            # On an enemy's banner, "all enemies" would read as the party.
            return self._words.say(f"stage.windup.{'allies' if side == own == 'enemy' else side}", skill=skill)
        if not targets or targets == (began.fighter,):
            return skill
        return self._words.say(
            "stage.windup.single", skill=skill, target=self._event_index.label(targets[0], self._words)
        )

    def _trim(self, banner: Banner, frozen: bool) -> colours.Colour:
        if frozen:
            return colours.ICE
        return colours.TEAL if banner.began.fighter in self._event_index.party else colours.EMBER

    def _draw_leader(self, canvas: pygame.Surface, banner: Banner, trim: colours.Colour) -> None:
        """A line to the fighter, for a banner that had to stand aside."""
        box, (x, y) = banner.box, banner.head
        root = max(box.left + 8, min(box.right - 8, x)), box.bottom - 1
        if abs(root[0] - x) + abs(root[1] - y) > 16:
            pygame.draw.line(canvas, colours.INK, root, (x, y - 4), 3)
            pygame.draw.line(canvas, trim, root, (x, y - 4))
        draw_arrow(canvas, (x, y - 3), (0, 1), colours.INK, 7)
        draw_arrow(canvas, (x, y - 5), (0, 1), trim, 4)

    def _draw_plate(
        self, canvas: pygame.Surface, box: pygame.Rect, banner: Banner, progress: float, frozen: bool
    ) -> None:
        trim, left = self._trim(banner, frozen), box.x + 7
        draw_panel(canvas, box, trim)
        if frozen:
            self._draw_ice(canvas, box, banner.began.tick)
        if banner.began.steadfast:
            canvas.blit(self._art.icon("lock"), (left - 1, box.y + 4))
            left += ICON_SIZE + 2
        tone = colours.WHITE if frozen else colours.mix(trim, colours.WHITE, 0.55)
        self._art.text.draw(canvas, banner.text, (left, box.y + 3), tone, edge="outline")
        draw_bar(canvas, pygame.Rect(box.x + 7, box.bottom - 8, box.width - 14, 3), progress, 1, trim)
        if frozen:
            cross = pygame.Rect(box.right - 12, box.bottom - 11, 8, 8)
            for colour, width in ((colours.INK, 5), (colours.WHITE, 2)):
                pygame.draw.line(canvas, colour, cross.topleft, cross.bottomright, width)
                pygame.draw.line(canvas, colour, cross.bottomleft, cross.topright, width)

    def _draw_ice(self, canvas: pygame.Surface, box: pygame.Rect, seed: int) -> None:
        ice = RAMPS["ice"]
        pygame.draw.rect(canvas, ice[0], box.inflate(-6, -6))
        for crack, (across, lean, kink, _) in enumerate(scatter(seed, 4)):
            x = box.x + 6 + (box.width - 20) * (crack + across) / 4
            path = (x, box.y + 2), (x + kink * 10 - 5, box.y + 9), (x - 3, box.y + 15), (x + lean * 8, box.bottom - 3)
            pygame.draw.lines(canvas, ice[2], False, path)

    def _draw_pieces(self, canvas: pygame.Surface, banner: Banner, t: float) -> None:
        box, plate = banner.box, clear_surface(banner.box.size)
        self._draw_plate(plate, plate.get_rect(), banner, 0, frozen=True)
        cells = [pygame.Rect(x, y, 9, 9) for x in range(0, box.width, 9) for y in range(0, HEIGHT, 9)]
        for cell, (aside, up, span, _) in zip(cells, scatter(banner.began.tick, len(cells)), strict=True):
            if (side := round(9 * (1 - t / (0.5 + span / 2)))) > 0:
                x = cell.x + ((cell.centerx - box.width / 2) * 0.7 + aside * 30 - 15) * ease_out(t + 0.04)
                y = cell.y + (cell.centery - HEIGHT - up * 34) * (t + 0.04) * 1.6 + 90 * t * t
                canvas.blit(plate, (box.x + x, box.y + y), (cell.topleft, (side, side)))
