"""Watches all that an App draws: which lines reach the screen whole, and which are cut or run over something.

Each line of the language is given a last character of its own that takes no room. Wherever that character is drawn,
the line got there, however it was joined, wrapped or put into another on the way.
"""

import re
import sys
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

import pygame

from game.packs.translations import Words
from game.screens.overlay.painter import LINE, Painter
from game.shell import panels
from game.shell.canvas import WIDTH, new_canvas
from game.shell.text import Font, Text
from tests.support.cuts import watch_cuts

_FIRST_TAG = 0xF0000  # A private-use plane.
_TAG = re.compile("[\U000f0000-\U000ffffd]")


def untagged(text):
    return _TAG.sub("", text)


class Proofreader:
    def __init__(self, driver):
        self.driver, self.app = driver, driver.app
        self.canvas = new_canvas()
        self.drawn = set()
        self.faults = {}  # What went wrong with a text, and the keys of the lines in it.
        self._keys = list(self.app.words.lines)
        self._begin_picture()
        tagged = {key: line + chr(_FIRST_TAG + index) for index, (key, line) in enumerate(self.app.words.lines.items())}
        self.app.words = Words(self.app.words.language, tagged)

    @property
    def never_drawn(self):
        """An English line behind a translation's plurals is never said, and does not count."""
        return {key for key in self._keys if f"{key}.other" not in self.app.words.lines} - self.drawn

    def look(self, draw=None, *arguments):
        """Draw the top screen, or whatever `draw(canvas, *arguments)` does."""
        self._begin_picture()
        (draw or self.app.top.draw)(self.canvas, *arguments)

    def look_at_rows(self, menu, draw=None):
        """Look with the cursor on each row in turn."""
        for row in list(menu.rows):
            menu.select(row.value)
            self.look(draw)

    def look_at_toasts(self):
        toasts = self.app.toasts
        while toasts.showing:
            self.look(toasts.draw, self.app.art.text)
            first = toasts.showing[0]
            while first in toasts.showing:
                toasts.tick()

    def expect(self, text):
        """The last picture must have shown all of this text, since a box may drop whole rows without a word."""
        if set(_TAG.findall(text)) - set(_TAG.findall("".join(self._lines))):
            self._fault("loses its end", text)

    @contextmanager
    def watching(self):
        real_panel = panels.draw_panel
        spies = [
            (Text, "_printable", lambda real, text, line: real(text, untagged(line))),
            (Text, "wrap", self._wrap),
            (Text, "draw", self._draw),
            (Painter, "write", self._write),
            (Painter, "write_before", self._write_before),
            (Words, "say", self._say),
            *(
                (module, "draw_panel", self._draw_panel)
                for name, module in list(sys.modules.items())
                if name.startswith("game.") and vars(module).get("draw_panel") is real_panel
            ),
        ]
        with ExitStack() as stack:
            for owner, name, spy in spies:
                stack.enter_context(patch.object(owner, name, _around(getattr(owner, name), spy)))
            cuts = stack.enter_context(watch_cuts())
            yield self
        for text in cuts:
            self._fault("is cut", text)

    def _begin_picture(self):
        self._lines, self._inks, self._panels = [], [], []

    def _fault(self, what, text):
        self.faults[f"{untagged(text)!r} {what}"] = self._keys_in(text)

    def _keys_in(self, text):
        return [self._keys[ord(tag) - _FIRST_TAG] for tag in _TAG.findall(text)]

    def _say(self, real, words, key, /, **arguments):
        if not words.has(key):
            self._fault("is asked for, but is no line", key)
        return real(words, key, **arguments)

    def _wrap(self, real, text, paragraph, width, font=Font.BODY):
        lines = real(text, paragraph, width, font)
        for word in set(paragraph.split()) - {word for line in lines for word in line.split()}:
            self.faults[f"{untagged(word)!r} is split between rows"] = self._keys_in(paragraph)
        return lines

    def _draw(self, real, text, canvas, line, *arguments, **manner):
        box = real(text, canvas, line, *arguments, **manner)
        if (width := manner.get("width")) is not None:
            line = text.fit(line, width, manner.get("font", Font.BODY))
        self.drawn.update(self._keys_in(line))
        if canvas.width == WIDTH:  # Smaller pictures are made to the size of their words.
            self._place(canvas, box, line)
        return box

    def _write(self, real, painter, line, x, y, *arguments):
        right = real(painter, line, x, y, *arguments)
        self._place(painter.canvas, pygame.Rect(x, y, right - x, LINE), line)
        return right

    def _write_before(self, real, painter, line, right, y, *arguments):
        left = real(painter, line, right, y, *arguments)
        self._place(painter.canvas, pygame.Rect(left, y, right - left, LINE), line)
        return left

    def _draw_panel(self, real, canvas, box, *arguments, **manner):
        real(canvas, box, *arguments, **manner)
        if canvas.width == WIDTH:
            for hidden in reversed(box.collidelistall(self._inks)):
                del self._lines[hidden], self._inks[hidden]
            self._panels.append(box.copy())

    def _place(self, canvas, box, line):
        ink = box.inflate(-2, -4)  # A box has a gap after its last letter, and room for accents and tails.
        if ink.width <= 0:
            return
        if canvas.get_clip() != canvas.get_rect():  # Something that scrolls, opens or is being uncovered.
            ink = ink.clip(canvas.get_clip())
        elif _TAG.search(line):
            under = [panel for panel in self._panels if panel.collidepoint(ink.center)]
            if not canvas.get_rect().contains(ink):
                self._fault("runs off the canvas", line)
            elif under and not (under[-1].left <= ink.left and ink.right <= under[-1].right):
                self._fault("runs out of its panel", line)
        for index in ink.collidelistall(self._inks):
            if (other := self._lines[index]) != line and _TAG.search(line + other):
                self.faults[f"{untagged(line)!r} runs over {untagged(other)!r}"] = self._keys_in(line + other)
        self._lines.append(line)
        self._inks.append(ink)


def _around(real, spy):
    return lambda *arguments, **manner: spy(real, *arguments, **manner)
