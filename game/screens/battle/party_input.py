"""Whose menu is open, who has banked, and when the gauges are held."""

from collections.abc import Sequence

import pygame

from game.choosers.simple import mash
from game.rules.protocol.commands import Command
from game.rules.protocol.events import Held, Stepped
from game.rules.state.fighter import Fighter
from game.screens.battle.attempt import Attempt
from game.screens.battle.banked_heroes import BankedHeroes
from game.screens.battle.battle_view import BattleView
from game.screens.battle.command_menu import CommandMenu
from game.screens.widgets.keycaps import button_name
from game.shell import colours
from game.shell.app import App
from game.shell.buttons import DIRECTIONS, Button, Device
from game.shell.cached_panel import CachedPanel
from game.shell.input import Input
from game.shell.panels import draw_panel
from game.stage.layout import PLAQUE

# In the loop's ticks, not the battle's: at any speed, an ordinary press must not count as holding.
HOLD_DELAY = 28
HOLD_INTERVAL = 10


class PartyInput:
    """It turns presses into the `Player`'s orders, and never touches the battle itself."""

    def __init__(self, app: App, attempt: Attempt, view: BattleView) -> None:
        self.open: CommandMenu | None = None
        self.waits_for_orders = False
        self._app, self._attempt, self._view = app, attempt, view
        self._battle = attempt.battle
        self._waiting: list[Fighter] = []  # Ready heroes, in the order that they will get the menu.
        self._banked = BankedHeroes(self._battle)
        self._events_seen = 0
        self._last_foe: int | None = None
        self._last_ordered: dict[int, dict[str, str]] = {}  # By hero, and by page of their menu.
        self._idle = CachedPanel()
        self._until_attack: int | None = None  # Counts down while Confirm is held.
        app.audio.preload(("cursor", "confirm", "back", "refuse"))

    @property
    def picking(self) -> bool:
        return self.open is not None and self.open.picking

    @property
    def others_ready(self) -> bool:
        return len(self._waiting) > (self.open is not None)

    def follow_battle(self, again: bool = False) -> None:
        """Call this after each of the battle's ticks, and `again` when anything else has changed."""
        fresh, self._events_seen = self._attempt.events[self._events_seen :], len(self._attempt.events)
        # Neither a hold nor a step of what is already committed changes what can be chosen.
        if again or not all(isinstance(event, Held | Stepped) for event in fresh) or self._attempt.player.refused:
            self._note_who_is_ready()
            if self.open and self.open.hero in self._waiting:
                self.open.follow_battle()
            else:
                self._offer(self._next_up())
        self._set_hold()

    def open_for(self, number: int) -> None:
        """Give the menu to this hero, if they are ready."""
        self._switch_to(next((hero for hero in self._waiting if hero.number == number), None))

    def wait_for_orders(self) -> None:
        """After a take-over or a hint the gauges stand, in any mode, until every ready hero has acted or banked."""
        self.waits_for_orders = True
        self._set_hold()

    def handle(self, event: Input) -> None:
        if event.pressed(Button.CONFIRM):
            self._until_attack = HOLD_DELAY if self.open is None or self.open.on_attack else None
        if clicked := self._clicked_hero(event):
            self._switch_to(clicked)
        elif event.pressed(Button.NEXT_HERO):
            self._switch_to(self._after(self.open.hero) if self.open else next(iter(self._waiting), None))
        elif self.open:
            self.open.handle(event)
        elif (event.pressed(Button.CONFIRM, *DIRECTIONS) and not event.repeat) or event.clicked():
            self._switch_to(next(iter(self._waiting), None))
        self._set_hold()

    def tick(self) -> None:
        """Holding Confirm attacks the first enemy, with whoever is ready."""
        if self._until_attack is None or not self._app.inputs.held(Button.CONFIRM):
            self._until_attack = None
        elif self.open:
            self._until_attack -= 1
            if self._until_attack == 0:
                self._until_attack = HOLD_INTERVAL
                if attack := mash(self._battle, self.open.hero):
                    self._answer(attack)
                self._set_hold()

    def draw(self, canvas: pygame.Surface, with_card: bool = True, clear_of: Sequence[pygame.Rect] = ()) -> None:
        if self.open:
            self.open.draw(canvas, with_card, clear_of)
            return
        state = "auto" if self._attempt.policy else "banked" if self._waiting else "filling"
        if self._battle.outcome or self._attempt.player.orders:
            draw_panel(canvas, PLAQUE)
        else:
            shown = state, self._app.inputs.device, self._app.settings
            self._idle.draw(canvas, shown, lambda onto: self._paint_idle(onto, state))

    def _paint_idle(self, canvas: pygame.Surface, state: str) -> pygame.Rect:
        draw_panel(canvas, PLAQUE)
        how = "click" if self._app.inputs.device is Device.MOUSE else "press"
        keys = {button.value: button_name(self._app, button) for button in (Button.CONFIRM, Button.AUTO)}
        line = self._app.words.say(
            f"battle.idle.{state}" if state == "filling" else f"battle.idle.{state}_{how}", **keys
        )
        self._app.art.text.paragraph(canvas, line, PLAQUE.inflate(-20, -16), colours.DISABLED)
        return PLAQUE

    def _note_who_is_ready(self) -> None:
        battle = self._battle
        self._banked.follow_battle(self._view.event_index.future(battle.tick))
        ready = (
            [] if battle.outcome or self._attempt.policy else [hero for hero in battle.state.roster.party if hero.ready]
        )
        self._waiting = [hero for hero in dict.fromkeys(self._waiting + ready) if hero in ready]

    def _next_up(self) -> Fighter | None:
        return next((hero for hero in self._waiting if hero.number not in self._banked.numbers), None)

    def _after(self, hero: Fighter) -> Fighter:
        """The next ready hero down the panel, and round to the top."""
        return min(self._waiting, key=lambda other: (other.number <= hero.number, other.number))

    def _clicked_hero(self, event: Input) -> Fighter | None:
        if not event.clicked() or (self.open and self.open.picker):
            return None
        for hero in self._waiting:
            row = self._view.stage.rows.get(hero.number)
            if event.clicked(row.box if row else self._view.bounds(hero.number)):
                return hero
        return None

    def _switch_to(self, hero: Fighter | None) -> None:
        if hero and not (self.open and self.open.hero is hero):
            self._app.audio.play("cursor")
            self._offer(hero)

    def _offer(self, hero: Fighter | None) -> None:
        """Open a fresh menu. Not while an order waits for the next tick, since its cost is still unpaid."""
        if self.open:
            self.open.close()
        self.open = None
        if hero and not self._attempt.player.orders:
            self._banked.numbers.discard(hero.number)
            ordered = self._last_ordered.setdefault(hero.number, {})
            self.open = CommandMenu(self._app, self._battle, self._view, hero, self._last_foe, ordered, self._answer)

    def _answer(self, command: Command | None) -> None:
        assert self.open
        hero = self.open.hero
        self._waiting.remove(hero)
        if command is None:
            self._banked.numbers.add(hero.number)
            self._waiting.append(hero)
        else:
            self._attempt.player.orders.append(command)
            self._waiting.insert(0, hero)  # With points left, they go again.
            if command.target is not None and self._battle.fighters[command.target].side == "enemy":
                self._last_foe = command.target
        self._offer(self._next_up())

    def _set_hold(self) -> None:
        mode, player = self._app.settings.mode, self._attempt.player
        if self.open is None and not player.orders:
            self.waits_for_orders = False
        by_mode = mode == "full_wait" or (mode == "wait" and self.picking)
        player.holding = self.open is not None and (by_mode or self.waits_for_orders)
