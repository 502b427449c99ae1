"""What each save slot holds, and the list from which one is picked."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import pygame

from game.files.envelope import TooNew
from game.files.folders import BUILT_IN
from game.files.save_slot import Damaged
from game.packs.toml_layers import read_toml
from game.packs.translations import Words
from game.screens.widgets.dialog import listed
from game.screens.widgets.menu import Menu, menu_height
from game.screens.widgets.menu_row import Row
from game.screens.widgets.prompt_bar import PromptBar
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import Button
from game.shell.input import Input
from game.shell.panels import dim, draw_panel
from game.shell.screen import Screen
from game.shell.screen_help import ScreenHelp
from game.shell.text import Font
from game.stage.time_format import minutes_and_seconds
from game.world.saves import SLOT_FILES, Save, pack_names, save_slot

_ROW_HEIGHT = 24
_LIST = pygame.Rect(76, 124, 488, menu_height(len(SLOT_FILES), _ROW_HEIGHT))
_HELP = pygame.Rect(_LIST.x + 15, _LIST.bottom + 2, _LIST.width - 30, 26)
_PANEL = pygame.Rect(_LIST.x - 4, _LIST.y - 28, _LIST.width + 8, _LIST.height + 64)
_PROMPTS = pygame.Rect(_PANEL.x, _PANEL.bottom + 6, _PANEL.width, 14)


@dataclass(frozen=True)
class SlotSummary:
    number: int
    save: Save | None = None
    trouble: str | None = None  # The key of a line that says why its file gives no save.
    saved_at: float = 0
    finished: bool = False

    @property
    def empty(self) -> bool:
        return self.save is None and self.trouble is None

    def contents(self, words: Words) -> str:
        if self.save is None:
            return words.say(self.trouble or "saves.summary_empty")
        run = self.save.run
        floor = words.say(f"floors.{run.floor}") if words.has(f"floors.{run.floor}") else run.floor
        minutes, _ = minutes_and_seconds(run.statistics.ticks)
        key = "saves.summary_finished" if self.finished else "saves.summary"
        return words.say(key, floor=floor, level=self.save.level, minutes=minutes)

    def label(self, words: Words) -> str:
        return words.say("saves.slot", number=self.number, contents=self.contents(words))

    def date(self, words: Words) -> str:
        if not self.saved_at:
            return ""
        when = datetime.fromtimestamp(self.saved_at)
        return words.say("saves.date", year=when.year, month=f"{when:%m}", day=f"{when:%d}", time=f"{when:%H:%M}")

    def describe(self, words: Words) -> str:
        return f"{self.label(words)}\n{self.date(words)}".strip()


def built_in_last_fight() -> str:
    """Read by itself, since the title opens before the built-in content is loaded."""
    return str(read_toml(BUILT_IN, BUILT_IN / "content/campaign.toml")["campaign"]["last_fight"])


def summarise(number: int, game: str | None = None, last_fight: str | None = None) -> SlotSummary:
    """A run that has won the `last_fight` is finished."""
    slot, save, trouble, saved_at = save_slot(number, game), None, None, 0.0
    try:
        save = slot.peek()
    except Damaged:
        trouble = "saves.summary_damaged"
    except TooNew:
        trouble = "saves.summary_newer"
    except OSError:
        trouble = "saves.summary_unread"
    with suppress(OSError):  # For a file that does not say when it was saved.
        saved_at = slot.path.stat().st_mtime
    finished = save is not None and last_fight in save.run.beaten
    return SlotSummary(number, save, trouble, (save.saved_at if save else None) or saved_at, finished)


def latest_run(app: App, last_fight: str) -> SlotSummary | None:
    """The slot that Continue opens: the last one played, and if possible with the packs that are loaded now."""
    loaded = set(pack_names(app.pack_files))

    def fitness(summary: SlotSummary) -> tuple[bool, float]:
        # A file that cannot be read is not passed over, or the player would never be told.
        return summary.save is None or set(summary.save.packs) == loaded, summary.saved_at

    slots = (summarise(number, app.game_name, last_fight) for number in SLOT_FILES)
    return max((each for each in slots if not each.empty), key=fitness, default=None)


class SlotsScreen(Screen[int | None]):
    """Answers with the number of a slot, or None. A slot with a line in `refusals` cannot be picked."""

    help = ScreenHelp("slots")
    opaque = False

    def __init__(self, app: App, heading: str, last_fight: str, refusals: dict[int, str]) -> None:
        super().__init__(app)
        self.heading = heading
        rows = [self._row(summarise(number, app.game_name, last_fight), refusals.get(number)) for number in SLOT_FILES]
        self.menu: Menu[int] = Menu(
            app, _LIST, rows, on_choose=self.finish, on_back=lambda: self.finish(None), row_height=_ROW_HEIGHT
        )
        self.menu.select(next((row.value for row in rows if row.refusal is None), rows[0].value))
        self.prompts = PromptBar(app, [Button.CONFIRM, Button.BACK], _PROMPTS)

    def handle(self, event: Input) -> None:
        if not self.prompts.handle(event):
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        dim(canvas)
        draw_panel(canvas, _PANEL)
        self.art.text.draw(canvas, self.heading, (_HELP.x, _PANEL.y + 11), colours.GOLD, width=_HELP.w, font=Font.BOLD)
        self.menu.draw(canvas, panel=False)
        self.menu.draw_help(canvas, _HELP)
        self.prompts.draw(canvas)

    def _row(self, summary: SlotSummary, refusal: str | None) -> Row[int]:
        words, packs = self.words, summary.save.packs if summary.save else []
        about = words.say("saves.with_packs", packs=listed(packs)) if packs else ""
        return Row(summary.number, summary.label(words), summary.date(words), help=about, refusal=refusal)
