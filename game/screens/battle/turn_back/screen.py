"""The player's way back into a lost fight. It shows the field as it was at each decision, and goes on from any."""

from functools import cache

import pygame

from game.packs.content import Content
from game.replay.moments import Moment
from game.replay.order_text import order_line
from game.replay.replay import Replay
from game.replay.review import Win
from game.rules.protocol.commands import Command
from game.screens.battle.previews import order_preview
from game.screens.battle.turn_back.dial import RADIUS, Dial
from game.screens.battle.turn_back.search import Search
from game.screens.widgets.menu import Menu
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.canvas import clear_surface
from game.shell.colours import Colour
from game.shell.input import Input, Mouse
from game.shell.panels import draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.future import OrderPreview
from game.stage.layout import CRAWL, FIELD, PLAQUE
from game.stage.stage import Stage
from game.stage.time_format import clock_time

_CARD = pygame.Rect(2, CRAWL.y - 2, 284, 88)  # In the crawl's place, where no fighter stands.
_TEXT = pygame.Rect(_CARD.x + 2 * RADIUS + 12, _CARD.y + 6, _CARD.width - 2 * RADIUS - 19, _CARD.height - 12)
_PROMPTS = pygame.Rect(PLAQUE.x + 6, PLAQUE.bottom - 17, PLAQUE.width - 12, 12)
_LONGEST_GLIDE = 90  # Ticks of the fight that are seen to run by. Any more would be a flicker.


class TurnBackScreen(Screen[Moment | None]):
    """It answers with the moment to fight on from, or with None. The search must have at least one moment."""

    help = ScreenHelp("turn_back")

    def __init__(self, app: App, content: Content, replay: Replay, search: Search, rewinds: int | None = None) -> None:
        """`rewinds` is how many are left, counting this one. None is no limit."""
        super().__init__(app)
        self.search = search
        self.revealed = False  # The better order is shown only to one who asks.
        self.menu: Menu[str] = Menu(app, PLAQUE, on_choose=self._choose, on_back=lambda: self.finish(None))
        steps = [(button, self.words.say(f"turn_back.{button}")) for button in (Button.LEFT, Button.RIGHT)]
        self.prompts = PromptBar(app, [*steps, Button.BACK], _PROMPTS, align="centre", font=Font.SMALL)
        moments = search.moments
        self.dial = Dial((_CARD.x + RADIUS + 6, _CARD.centery), [each.eve for each in moments], replay.last_tick)
        self.index = max((index for index, each in enumerate(moments) if each.nobody_lost), default=0)
        self._rewinds = rewinds
        self._fighters = EventIndex(replay.events)
        self._stage = Stage(app.art, app.words, content, self._fighters, Comfort(shake=False, flash=False))
        self._hand = replay.last_tick  # The tick that the clock points at, on its way to the moment's.
        self._follows_search = True
        self._dragging = False
        self._better_future: OrderPreview | None = None
        self._previewed: Win | None = None
        self._follow_search()
        app.audio.play("rewind")

    @property
    def moment(self) -> Moment:
        return self.search.moments[self.index]

    def handle(self, event: Input) -> None:
        if self.prompts.handle(event) or self._turn_dial(event):
            return
        if event.pressed(Button.LEFT, Button.RIGHT):
            self._step_to(self.index + (1 if event.pressed(Button.RIGHT) else -1))
        elif event.wheel:
            self._step_to(self.index + event.wheel)
        else:
            self.menu.handle(event)

    def tick(self) -> None:
        if not self.search.done:
            self.search.work_a_while()
            if self.search.done and self.search.win:
                self.app.audio.play("ready")
        self._follow_search()
        gap = self.moment.eve - self._hand
        self._hand += gap // 6 + (gap > 0)

    def draw(self, canvas: pygame.Surface) -> None:
        search, moment = self.search, self.moment
        search.frame_drawn()
        tick = max(moment.eve - _LONGEST_GLIDE, min(self._hand, moment.eve + _LONGEST_GLIDE))
        orders = [search.win.order] if search.win and self._shows_better else moment.orders
        aimed = [order.target for order in orders if order.target is not None and tick == moment.eve]
        shown = self._better_future if self._shows_better and tick == moment.eve else None
        if shown:
            aimed = list(shown.order.targets)
        self._stage.draw(canvas, tick, moment.hero, aimed, self._stage.outlooks.at(tick, shown))
        canvas.blit(_haze())
        draw_panel(canvas, _CARD, colours.GOLD)
        searching = search.trying.eve if search.trying and not search.done else None
        self.dial.draw(canvas, self._hand, search.win.moment.eve if search.win else None, searching)
        self._draw_words(canvas)
        self.menu.draw(canvas)
        self.prompts.draw(canvas)

    # Choosing

    def _follow_search(self) -> None:
        """Until the player takes the hand, it goes to each later moment that the search finds."""
        search, say = self.search, self.words.say
        if search.win and self._follows_search:
            self.index = search.moments.index(search.win.moment)
        if search.win and search.win is not self._previewed:
            self._previewed, battle = search.win, search.win.moment.battle
            self._better_future = order_preview(battle, search.win.order)
        unfound = None if search.win else ""
        left = "" if self._rewinds is None else say("turn_back.left_over", rewinds=self._rewinds)
        self.menu.set_rows(
            [
                Row("fight", say("turn_back.fight"), left),
                Row("last", say("turn_back.last"), refusal=unfound),
                Row("reveal", say("turn_back.hide" if self._shows_better else "turn_back.reveal"), refusal=unfound),
            ]
        )

    def _choose(self, entry: str) -> None:
        if entry == "fight":
            self.finish(self.moment)
            return
        if entry == "reveal":
            self.revealed = not self._shows_better
        self._follows_search = True
        self._follow_search()

    def _step_to(self, index: int) -> None:
        self._follows_search = False
        if index != self.index and 0 <= index < len(self.search.moments):
            self.index = index
            self.app.audio.play("cursor")
        self._follow_search()

    def _turn_dial(self, event: Input) -> bool:
        if event.mouse in (Mouse.CLICK, Mouse.RELEASE):
            self._dragging = event.clicked() and self.dial.holds(event.at)
        turning = self._dragging and event.mouse in (Mouse.CLICK, Mouse.DRAG)
        if turning:
            self._step_to(self.dial.nearest(event.at))
        return turning

    # Words

    @property
    def _shows_better(self) -> bool:
        return self.revealed and self.search.win is not None and self.search.win.moment is self.moment

    def _draw_words(self, canvas: pygame.Surface) -> None:
        text, words, moment = self.art.text, self.words, self.moment
        time = text.draw(canvas, clock_time(words, moment.tick), _TEXT.topright, colours.YELLOW, align="right")
        heading = words.say("turn_back.decision", number=self.index + 1, total=len(self.search.moments))
        text.draw(canvas, heading, _TEXT.topleft, colours.GOLD, width=time.x - _TEXT.x - 4)
        given = (
            self._line(moment.orders[0])
            if moment.orders
            else words.say("turn_back.waited", hero=self._label(moment.hero))
        )
        text.paragraph(canvas, given, _TEXT.move_to(top=_TEXT.y + 14, height=24), colours.CREAM)
        canvas.fill(colours.RUST, (_TEXT.x, _TEXT.y + 39, _TEXT.width, 1))
        verdict, colour = self._verdict()
        text.paragraph(canvas, verdict, _TEXT.move_to(top=_TEXT.y + 42, height=36), colour)

    def _verdict(self) -> tuple[str, Colour]:
        win, moment, say = self.search.win, self.moment, self.words.say
        if win and self._shows_better:
            return say("turn_back.better", order=self._line(win.order)), colours.MINT
        if win and moment.tick < win.moment.tick:
            return say("turn_back.early"), colours.GOLD
        if win and moment is win.moment:
            return say("turn_back.last_chance" if self.search.done else "turn_back.a_chance"), colours.MINT
        if not self.search.done:
            return say("turn_back.searching"), colours.ICE
        if win and self.search.nobody_lost:
            return say("turn_back.late_for_all" if moment.nobody_lost else "turn_back.fallen"), colours.RED
        return say("turn_back.late" if win else "turn_back.none"), colours.RED

    def _line(self, order: Command) -> str:
        return order_line(self.words, order, self._label)

    def _label(self, fighter: int) -> str:
        return self._fighters.label(fighter, self.words)


@cache
def _haze() -> pygame.Surface:
    """Amber at the edges of the field, so that the past is not taken for a fight in progress."""
    haze = clear_surface(FIELD.size)
    for ring in range(8):
        pygame.draw.rect(haze, (*colours.GOLD, 72 - 9 * ring), haze.get_rect().inflate(-4 * ring, -4 * ring), 2)
    return haze
