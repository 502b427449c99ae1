"""The whole picture of a battle at any tick.

Each part reads every event once, and notes what it will show and when. Drawing only looks those notes up. What a
part notes from an event never changes an earlier tick, so a live battle and its replay match to the pixel.
"""

from collections.abc import Collection

import pygame

from game.packs.content import Content
from game.packs.words import Words
from game.rules.protocol.events import Told
from game.shell.art import Art
from game.shell.canvas import Point
from game.stage.backdrop import arena_backdrop
from game.stage.cast.acting import Acting
from game.stage.cast.figures import Figures
from game.stage.cast.footwork import Footwork, placed
from game.stage.cast.places import homes
from game.stage.chronicle import Chronicle
from game.stage.comfort import Comfort
from game.stage.flashes import Flashes
from game.stage.hud.banners import Banners
from game.stage.hud.crawl import Crawl
from game.stage.hud.headlines import Headlines
from game.stage.hud.lettering import Letterer
from game.stage.hud.panel import Panel
from game.stage.hud.popups import Popups
from game.stage.hud.tags import Tags
from game.stage.hud.timeline import Timeline
from game.stage.layout import CRAWL, FIELD, TIMELINE
from game.stage.looks.display import Display
from game.stage.looks.programme import Programme
from game.stage.moment import Moment
from game.stage.soundtrack import sprites


class Stage:
    def __init__(self, art: Art, words: Words, content: Content, chronicle: Chronicle, comfort: Comfort) -> None:
        """This loads all that the battle can show. A missing arena, sprite or icon gets a stand-in."""
        self.chronicle = chronicle
        self.comfort = comfort
        self._art = art
        self._backdrop = arena_backdrop(art, chronicle.began.arena)
        flashes, letterer = Flashes(), Letterer(art)
        footwork = self._footwork = Footwork(art, chronicle, homes(self._backdrop.arena, chronicle))
        acting = Acting(chronicle, flashes)
        programme = Programme(art, content, chronicle, footwork, acting, flashes)
        self._display = Display(art, content, footwork, programme)
        self._figures = Figures(art, content, footwork, acting, self._display)
        self._tags = Tags(art, words, content, chronicle, footwork)
        self._banners = Banners(art, words, chronicle, footwork)
        self.popups = Popups(letterer, words, content, chronicle, footwork, self._banners)
        self._crawl = Crawl(art, words, {verb.line for verb in content.numbers.verbs}, chronicle)
        self._headlines = Headlines(art, letterer, words, chronicle, programme)
        self._timeline = Timeline(art, words, chronicle)
        self._panel = Panel(art, words, content, chronicle)
        self.rows = self._panel.rows
        self._readers = (footwork, acting, programme, self._banners, self.popups, self._crawl)
        self._read = 0

        self._figures.preload(sprites(content, chronicle))
        for name in art.pack_files.names("assets/icons", ".png"):
            art.icon(name)
        self._catch_up()

    def draw(
        self,
        canvas: pygame.Surface,
        tick: int,
        choosing: int | None = None,
        aimed: Collection[int] = (),
        covered: pygame.Rect | None = None,
    ) -> None:
        """`choosing` is the hero whose menu is open, `aimed` those under the cursor, and `covered` an opaque panel."""
        self._catch_up()
        moment = Moment(self.chronicle, tick, self.comfort, choosing, aimed)
        field = canvas.subsurface(FIELD)
        self._backdrop.draw(field, tick)
        self._display.draw_behind(field, moment)
        self._figures.draw(field, moment)
        self._backdrop.draw_above(field, tick)
        self._display.draw_in_front(field, moment)
        if self.comfort.shake:
            field.scroll(*self._display.shake(tick))
        self._tags.draw(field, moment)
        hidden = covered is not None and covered.contains(TIMELINE.union(CRAWL))
        bands = self._headlines.draw(field, tick)
        if not hidden:
            self._crawl.draw(field, tick, bands)
        self._banners.draw(field, moment)
        self.popups.draw(field, tick)
        if not hidden:
            self._timeline.draw(field, moment)
        self._panel.draw(canvas, moment)

    def bounds(self, slot: int, tick: int) -> pygame.Rect:
        """A fighter's standing body, wherever they are on this tick."""
        self._catch_up()
        body = self._art.sprite(self.chronicle.fighter(slot, tick).status.sprite).body
        return placed(body, self._footwork.spot(slot, tick))

    def fighter_at(self, point: Point, tick: int, among: Collection[int]) -> int | None:
        """Whose row or body is under a point. Where bodies overlap, the one whose middle is nearest."""
        for slot, row in enumerate(self.rows):
            if slot in among and row.box.collidepoint(point):
                return slot
        bodies = {slot: body for slot in among if (body := self.bounds(slot, tick).inflate(6, 6)).collidepoint(point)}
        return min(bodies, key=lambda slot: pygame.Vector2(point).distance_to(bodies[slot].center), default=None)

    def banner(self, slot: int, tick: int) -> pygame.Rect | None:
        """Where a fighter's wind-up is announced."""
        self._catch_up()
        winding = next((each for each in self.chronicle.windups(tick) if slot in each.began.performers), None)
        return self._banners.box(winding, tick) if winding else None

    def lines(self, tick: int) -> list[tuple[pygame.Rect, Told]]:
        """The crawl's lines on show, oldest first."""
        self._catch_up()
        return [(line.box, line.told) for line in self._crawl.lines(tick)]

    def _catch_up(self) -> None:
        events = self.chronicle.events
        for event in events[self._read :]:
            for reader in self._readers:
                reader.read(event)
        self._read = len(events)
