"""The whole picture of a battle at any tick.

Each part reads every event once, and notes what it will show and when. Drawing only looks those notes up. What a
part notes from an event never changes an earlier tick, so a live battle and its replay match to the pixel.
"""

from collections.abc import Collection
from itertools import chain

import pygame

from game.packs.content import Content
from game.packs.translations import Words
from game.rules.protocol.events import Joined, Told
from game.shell.art import Art
from game.shell.canvas import Point
from game.shell.tooltips import Tooltip
from game.stage.backdrop import arena_backdrop
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.fighter_renderer import FighterRenderer
from game.stage.fighters.animation import Animator
from game.stage.fighters.formation import Formation
from game.stage.fighters.movement import Movement, placed
from game.stage.fighters.row_marks import RowMarks
from game.stage.fighters.sprite_facing import SpriteFacing
from game.stage.flash_limiter import FlashLimiter
from game.stage.frame_state import FrameState
from game.stage.future import OrderPreview
from game.stage.hud.chips import Chip, Chips
from game.stage.hud.counters import Counters
from game.stage.hud.crawl import Crawl
from game.stage.hud.field_bars import FieldBars
from game.stage.hud.figures import FigureRenderer
from game.stage.hud.headlines import Headlines
from game.stage.hud.labels import LabelRenderer
from game.stage.hud.objective import Objective
from game.stage.hud.omens import Omens
from game.stage.hud.party_panel import PartyPanel
from game.stage.hud.popups import Popups
from game.stage.hud.speech import Speech
from game.stage.hud.timeline import Timeline
from game.stage.layout import CRAWL, FIELD, TIMELINE
from game.stage.looks.renderer import LookRenderer
from game.stage.looks.schedule import LookSchedule
from game.stage.needed_sprites import sprites
from game.stage.outlook import Outlook, Outlooks, ShownBlow


class Stage:
    def __init__(self, art: Art, words: Words, content: Content, event_index: EventIndex, comfort: Comfort) -> None:
        """This loads all that the fighters so far can show. A missing arena, sprite or icon gets a stand-in."""
        self.event_index = event_index
        self.comfort = comfort
        self._art = art
        self._words = words
        self._content = content
        self._backdrop = arena_backdrop(art, event_index.began.arena)
        flashes, labels = FlashLimiter(), LabelRenderer(art)
        formation = Formation(self._backdrop.arena, event_index)
        movement = self._movement = Movement(art, event_index, formation, SpriteFacing(art, content))
        self._row_marks = RowMarks(art, words, formation)
        animator = Animator(event_index, flashes)
        schedule = LookSchedule(art, content, event_index, movement, animator, flashes)
        self._looks = LookRenderer(art, content, movement, schedule)
        self._fighter_renderer = FighterRenderer(art, content, movement, animator, self._looks)
        figures = FigureRenderer(art, words, content, event_index)
        self._panel = PartyPanel(art, words, content, event_index, figures)
        self.rows = self._panel.rows  # By fighter, for those who have one.
        self.outlooks = Outlooks(event_index)
        self.pointed_blow: ShownBlow | None = None  # The one under the mouse, in the last frame drawn.
        self.taken: list[pygame.Rect] = []  # The room that chips and fighters at rest took in that frame.
        self.uncovered: list[pygame.Rect] = []  # What no card may cover in it: fighters, and the crawl's last line.
        self._chips = Chips(art, words, event_index, movement, figures)
        self._field_bars = FieldBars(art, words, content, event_index, movement, self.rows, self._chips)
        self._outlook: Outlook | None = None  # That of the last frame,
        self._placed: list[Chip] = []  # and its chips.
        # Asking about another tick must not throw away what is kept for the one being drawn.
        self._other_outlooks = Outlooks(event_index)
        self._other_chips = Chips(art, words, event_index, movement, figures)
        self._omens = Omens(art, labels, words, event_index, movement, self._chips_at)
        self.popups = Popups(labels, words, content, event_index, movement)
        self._crawl = Crawl(art, words, {verb.line for verb in content.numbers.verbs}, event_index)
        self.headlines = Headlines(art, labels, words, event_index, schedule)
        self._counters = Counters(art, labels, content, movement, self.rows)
        self.objective = Objective(art, words, event_index)
        self._speech = Speech(art, words, event_index, movement, self.rows)
        self._timeline = Timeline(art, words, event_index, figures, self._other_state)
        self._readers = (formation, movement, animator, schedule, self._omens, self.popups, self._crawl, self._timeline)
        self._read = 0

        for name in art.pack_files.names("assets/icons", ".png"):
            art.icon(name)
        self._catch_up()

    def draw(
        self,
        canvas: pygame.Surface,
        tick: int,
        choosing: int | None = None,
        aimed: Collection[int] = (),
        outlook: Outlook | None = None,
        pointer: Point | None = None,
    ) -> None:
        """`choosing` is the hero whose menu is open, and `aimed` those under the cursor.

        An `outlook` shows the future as an order would leave it. If it is the last frame's and out of date, chips and
        cards stay as they were. `pointer` is where the mouse is.
        """
        self._catch_up()
        state = FrameState(self.event_index, tick, outlook or self.outlooks.at(tick), self.comfort, choosing, aimed)
        if state.outlook is not self._outlook or state.outlook.before is self.event_index.future(tick):
            self._outlook, self._placed = state.outlook, self._chips.at(state)
            self._timeline.update(state)
        # Left over an empty place, a chip would pass for a neighbour's. The timeline still has its blow.
        away = self._movement.away(tick)
        chips = [chip for chip in self._placed if not (chip.points_to and chip.fighters[0] in away)]
        self.taken = self._chips.taken()
        crawl = self._crawl.lines(tick)
        last_line = [line.box.move_to(top=CRAWL.bottom - 20, height=22) for line in crawl[-1:]]
        self.uncovered = [*self._chips.footprints.boxes, *last_line]
        self._point(state, chips, pointer)
        # A chip keeps clear of those at rest, and goes behind anybody who leaps across it.
        leaping = [self.bounds(slot, tick) for slot in away if state.fighters[slot].life] if chips else []
        behind = [chip for chip in chips if chip.box.collidelist(leaping) >= 0]
        field = canvas.subsurface(FIELD)
        self._backdrop.draw(field, tick)
        row_labels = self._row_marks.draw(field, state)
        self._looks.draw_behind(field, state)
        self._omens.draw_behind(field, state)
        self._row_marks.draw_labels(field, row_labels, [chip.box for chip in chips])
        self._chips.draw(field, state, behind)
        self._fighter_renderer.draw(field, state)
        self._backdrop.draw_above(field, tick)
        self._looks.draw_in_front(field, state)
        if self.comfort.shake:
            field.scroll(*self._looks.shake(tick))
        self._field_bars.draw(field, state, away)
        self._counters.draw_countdowns(field, state)
        bands = self.headlines.draw(field, tick)
        self._crawl.draw(field, crawl, bands)
        self._chips.draw(field, state, [chip for chip in chips if chip not in behind])
        self._omens.draw_in_front(field, state)
        self.popups.draw(field, tick)
        self._timeline.draw(field, state)
        self._panel.draw(canvas, state)
        self._counters.draw_gauges(canvas, state)
        self.objective.draw(field, tick)
        self._speech.draw(canvas, state)

    def lay_out_timeline(self, tick: int, outlook: Outlook) -> None:
        """Paint and place an outlook's cards a frame early, so that `draw` has less to do."""
        self._catch_up()
        self._timeline.layout(FrameState(self.event_index, tick, outlook, self.comfort))

    def bounds(self, slot: int, tick: int) -> pygame.Rect:
        """A fighter's standing body, wherever they are on this tick. For a newcomer, it is where they will stand."""
        self._catch_up()
        body = self._art.sprite(self.event_index.fighter(slot, tick).status.sprite).body
        return placed(body, self._movement.aim_position(slot, tick))

    def fighter_at(self, point: Point, tick: int, among: Collection[int]) -> int | None:
        """Whose row or body is under a point. Where bodies overlap, the one whose middle is nearest."""
        for slot, row in self.rows.items():
            if slot in among and row.box.collidepoint(point):
                return slot
        bodies = {slot: body for slot in among if (body := self.bounds(slot, tick).inflate(6, 6)).collidepoint(point)}
        return min(bodies, key=lambda slot: pygame.Vector2(point).distance_to(bodies[slot].center), default=None)

    def chip(self, slot: int, tick: int, preview: OrderPreview | None = None) -> pygame.Rect | None:
        """Where a fighter's own coming blow is announced."""
        self._catch_up()
        found = (
            chip for chip in self._chips_at(tick, preview) if chip.blow and chip.points_to and chip.fighters == (slot,)
        )
        return next((chip.box.copy() for chip in found), None)

    def chip_boxes(self, tick: int) -> list[pygame.Rect]:
        """Where every chip is, with no preview."""
        self._catch_up()
        return [chip.box.copy() for chip in self._chips_at(tick)]

    def tooltip_at(self, point: Point, tick: int) -> Tooltip | None:
        """What the icon or bar at a point is. Chips and the timeline have the card instead."""
        if self.pointed_blow:
            return None
        self._catch_up()
        state, words = self._other_state(tick), self._words
        spots = chain(
            self._counters.spots(words, state),
            self._panel.spots(state),
            self._field_bars.spots(state),
            ((box, Tooltip.of_term(words, f"{row}_row")) for _, box, _, row in self._row_marks.marks(state)),
            [(TIMELINE, Tooltip.of_term(words, "timeline"))],
        )
        return next((tooltip for box, tooltip in spots if box.collidepoint(point)), None)

    def speaking(self, tick: int) -> bool:
        """Whether a line of dialogue is on show."""
        self._catch_up()
        return self._speech.page(tick) is not None

    def lines(self, tick: int) -> list[tuple[pygame.Rect, Told]]:
        """The crawl's lines on show, oldest first."""
        self._catch_up()
        return [(line.box, line.told) for line in self._crawl.lines(tick)]

    def _chips_at(self, tick: int, preview: OrderPreview | None = None) -> list[Chip]:
        return self._other_chips.at(self._other_state(tick, preview))

    def _other_state(self, tick: int, preview: OrderPreview | None = None) -> FrameState:
        return FrameState(self.event_index, tick, self._other_outlooks.at(tick, preview), self.comfort)

    def _point(self, state: FrameState, chips: list[Chip], pointer: Point | None) -> None:
        self.pointed_blow = None
        if pointer is None:
            return
        places = [(chip.box, chip.fighters, chip.blow) for chip in chips]
        places += [(card.box, card.entry.fighters, card.entry.blow) for card in self._timeline.cards]
        for box, fighters, blow in places:
            if blow and box.collidepoint(pointer):
                self.pointed_blow, state.pointed = blow, set(fighters)

    def _catch_up(self) -> None:
        events = self.event_index.events
        for event in events[self._read :]:
            if isinstance(event, Joined):
                self._fighter_renderer.preload(sprites(self._content, event, self.event_index.began.encounter))
            for reader in self._readers:
                reader.read(event)
            self._speech.read(event)
        self._read = len(events)
