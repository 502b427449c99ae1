"""A fighter's lane in the chart: their wind-up, their actions cut into steps, what will land on them, their intent."""

from itertools import zip_longest

import pygame

from game.rules.protocol import events as ev
from game.screens.overlay.action_log import ActionRecord
from game.screens.overlay.chart import INSERTED, PIXELS_A_TICK, QUEUED, WINDUP, Chart, bar_colour
from game.screens.overlay.future_page import foreseen_colour
from game.screens.overlay.future_text import results, rule_number
from game.screens.overlay.page import Page
from game.screens.overlay.wording import change_colour
from game.shell import colours
from game.shell.colours import Colour
from game.stage.snapshots import WindupSnapshot

_BREAK_AFTER = 150  # Pixels after now: the nearest that a distant action is drawn.


class Lane:
    def __init__(self, page: Page, chart: Chart, slot: int, y: int) -> None:
        self._chart = chart
        self._x = chart.x_of
        self._page = page
        self._painter = page.painter
        self._slot = slot
        self._y = y
        band = page.band(y, chart.left, chart.right)
        self._top, self._height = band.y, band.height - 1 if band.height > 7 else band.height
        self._taken: list[tuple[int, int]] = []  # The stretches that bars and labels cover.

    def draw(self, records: list[ActionRecord], windup: WindupSnapshot | None, entries: list[ev.Foretold]) -> None:
        own = [record for record in records if record.action.fighter == self._slot]
        for record in own:
            self._draw_lead_in(record)
        if windup:
            self._draw_windup(windup)
        for record in records:
            self._draw_steps(record)
        if distant := [record for record in own if self._x(record.starts) >= self._chart.right]:
            self._draw_distant(distant[0])
        if entries:
            self._draw_landings(entries)
        for record in own:
            self._draw_caption(record)
        if not self._page.folded:
            self._draw_intent()

    def _block(self, left: int, right: int, colour: Colour, label: str, ink: Colour = colours.TEXT) -> None:
        """The label keeps inside the part that is in sight, and shrinks to its first letters if it must."""
        self._painter.fill(colour, left, self._top, right - left - 1 if right > left else 2, self._height)
        self._taken.append((left, right))
        start = max(left, self._chart.left)
        for words in (label, label[:2], label[:1]) if label else ():
            if (spare := right - start - self._painter.measure(words)) >= 0:
                self._painter.write(words, start + min(2, spare // 2), self._y, ink)
                return

    def _draw_lead_in(self, record: ActionRecord) -> None:
        """The wind-up that it had, and a thread from its commit to its first step."""
        committed, starts = self._x(record.action.tick), self._x(record.starts)
        if record.windup:
            self._block(self._x(record.windup.tick), committed, WINDUP, self._page.wording.say("windup"))
        if record.action.delay:
            self._painter.fill(colours.STEEL, committed, self._top + 1, 1, self._height - 2)
            self._painter.fill(colours.GREY, committed, self._top + self._height // 2, starts - committed, 1)
            self._link(committed, starts, record)

    def _draw_windup(self, windup: WindupSnapshot) -> None:
        wording, began = self._page.wording, windup.began
        if windup.ended:
            right, colour = self._x(windup.ended.shatters), colours.BLOOD
            label = wording.say(f"stopped.{windup.ended.stopped}", move=wording.words.name(began.move))
        else:
            right, colour = self._x(self._page.tick + began.ticks - windup.elapsed), WINDUP
            label = wording.say("steadfast" if began.steadfast else "winding", deed=wording.describe(began))
        left = self._x(began.tick)
        self._block(left, right, colour, "")
        self._label(label, max(left, self._chart.left) + 2, colours.YELLOW)

    def _draw_steps(self, record: ActionRecord, shift: int = 0) -> None:
        """`shift` is in ticks."""
        wording, whole = self._page.wording, record.action.fighter == self._slot
        steps, blocks = record.lane(self._slot)
        for start, end, step in blocks:
            left, right = self._x(start - shift), self._x(end - shift)
            if left >= self._chart.right:
                break
            if right < self._chart.left:
                continue
            if step.inserted == "queue":
                label = wording.say("queued", fighter=wording.names_of(record.awaited(step)))
                fits = self._painter.measure(label) < min(right, self._chart.right) - max(left, self._chart.left)
                self._block(left, right, QUEUED, label if fits else wording.step(step), INSERTED)
                self._painter.fill(INSERTED, left, self._top, 1, self._height)
            elif step.inserted:
                self._block(left, right, INSERTED, wording.say(f"inserted.{step.inserted}"), colours.INK)
            else:
                self._block(left, right, bar_colour(step), wording.step(step))
            self._link(left, right, record)
        for step in steps:
            if not step.ticks and not step.inserted:  # The next step's bar has covered it.
                self._painter.fill(bar_colour(step), self._x(step.start - shift) - 1, self._top, 2, self._height)
            elif step.inserted and step.step == "strike":
                left, right = self._x(step.start - shift), self._x(step.start + step.ticks - shift)
                self._painter.fill(colours.BLOOD, left, self._top + self._height - 2, max(2, right - left - 1), 2)
        if whole and steps and record is self._page.selected:
            left, right = self._x(record.starts - shift) - 1, self._x(record.action.ends - shift)
            frame = (left, self._top - 1, max(4, right - left), self._height + 2)
            pygame.draw.rect(self._painter.canvas, colours.YELLOW, frame, 1)

    def _draw_distant(self, record: ActionRecord) -> None:
        """An action that starts beyond the chart is shown at its edge, behind a break that gives its tick."""
        left = max(
            self._chart.now + _BREAK_AFTER, self._chart.right - (record.action.ends - record.starts) * PIXELS_A_TICK
        )
        label = f"// {record.starts} ▶"
        x = left - self._painter.measure(label) - 2
        if self._room_at(x) == self._chart.right - x:
            self._painter.fill(colours.INK, x - 2, self._top, self._chart.right - x + 2, self._height)
            self._label(label, x, colours.DETAIL)
            self._draw_steps(record, shift=record.starts - self._page.tick - (left - self._chart.now) // PIXELS_A_TICK)

    def _draw_landings(self, entries: list[ev.Foretold]) -> None:
        """A notch for each change of life and each miss, with its amount where there is room."""
        notches = [(self._x(entry.lands), entry) for entry in entries if entry.life or entry.kind == "miss"]
        notches = [(x, entry) for x, entry in notches if self._chart.left <= x < self._chart.right]
        for (x, entry), following in zip_longest(notches, notches[1:]):
            colour, label = change_colour(entry.life), self._page.wording.change(entry)
            self._painter.fill(colour, x, self._top, 1, self._height)
            self._painter.link(pygame.Rect(x - 1, self._top, 4, self._height), entry.action)
            if following is None or x + 2 + self._painter.measure(label) <= following[0]:
                self._label_if_room(label, x + 2, colour)

    def _draw_caption(self, record: ActionRecord) -> None:
        """What it waits for, on its thread; and what it is, in the first gap after its bar."""
        page, action, wording = self._page, record.action, self._page.wording
        if page.tick >= action.ends:
            return
        colour = colours.YELLOW if record is page.selected else colours.DETAIL
        number = f"#{record.number}"
        captions = [f"{number} {wording.describe(action)}", number] if action.command else []
        if (delay := action.delay) and page.tick < record.starts:
            reasons = [wording.delay(delay, "waiting"), wording.say("waiting.brief", action=delay.action)]
            gaps = [
                self._gap_from(x) + 2
                for x in sorted([self._chart.now + 1, *(right for _, right in self._taken)])
                if x > self._chart.now
            ]
            thread = [x for x in gaps if x < self._x(record.starts)]
            if not any(self._label_if_room(reason, x, colour) for reason in reasons for x in thread):
                captions = [f"{number} {reason}" for reason in reasons] + captions
        x = self._gap_from(self._x(action.ends)) + 3
        if any(self._label_if_room(caption, x, colour) for caption in captions):
            self._link(x, self._taken[-1][1], record)

    def _draw_intent(self) -> None:
        """At the chart's far end, in as many words as there is room for."""
        page, wording = self._page, self._page.wording
        intent = page.event_index.intent(self._slot, page.tick)
        if intent is None:
            return
        seen = page.event_index.foreseen(self._slot, page.tick)
        deed, colour = wording.describe(intent), foreseen_colour(seen) if seen else colours.DISABLED
        rule = f"({rule_number(intent)}) " if intent.rule else ""
        labels = [rule + deed, deed]
        if seen and seen.due is not None:
            when = wording.say("future.in", count=seen.due - page.clock)
            result = f"{', '.join(results(seen, wording, brief=True))}, {when}"
            move = wording.words.name(seen.move)
            labels = [f"{rule}{deed}: {result}", f"{move}: {result}", result, f"{move}, {when}", when]
        elif seen:
            labels.insert(0, rule + results(seen, wording)[0])
        for label in labels:
            x = self._chart.right - self._painter.measure(label) - 1
            if x > self._chart.now + 3 and self._room_at(x - 3) == self._chart.right - x + 3:
                self._label(label, x, colour)
                return

    def _label_if_room(self, words: str, x: int, colour: Colour) -> bool:
        width = self._painter.measure(words)
        if self._room_at(x) < width:
            return False
        self._painter.fill(colours.NIGHT, x - 2, self._top + self._height // 2, width + 3, 1)  # Cut the thread.
        self._label(words, x, colour)
        return True

    def _label(self, words: str, x: int, colour: Colour) -> None:
        self._taken.append((x, self._painter.write(words, x, self._y, colour)))

    def _gap_from(self, x: int) -> int:
        for left, right in sorted(self._taken):
            if left <= x + 3 and x < right:
                x = right
        return x

    def _room_at(self, x: int) -> int:
        return min([self._chart.right] + [left for left, right in self._taken if right > x]) - x

    def _link(self, left: int, right: int, record: ActionRecord) -> None:
        left, right = max(left, self._chart.left), min(right, self._chart.right)
        if left <= right:
            self._painter.link(pygame.Rect(left, self._top, max(2, right - left), self._height + 1), record.number)
