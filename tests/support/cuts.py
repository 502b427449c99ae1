"""Finding the text that is too long for its box."""

from contextlib import contextmanager
from unittest.mock import patch

from game.shell.text import Font, Text


@contextmanager
def watch_cuts():
    """Collect every string that is drawn cut short."""
    cuts, fit, paragraph = set(), Text.fit, Text.paragraph

    def watched_fit(self, text, width, font=Font.BODY):
        fitted = fit(self, text, width, font)
        if fitted != text:
            cuts.add(text)
        return fitted

    def watched_paragraph(self, canvas, text, box, *arguments, font=Font.BODY, **options):
        height = paragraph(self, canvas, text, box, *arguments, font=font, **options)
        if len(self.wrap(text, box.width, font)) * font.line_height > height:
            cuts.add(text)
        return height

    with patch.object(Text, "fit", watched_fit), patch.object(Text, "paragraph", watched_paragraph):
        yield cuts
