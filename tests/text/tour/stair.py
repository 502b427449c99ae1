"""The words of the Stair's content, each in a plain dialog, which is the narrowest box that should hold them."""

from game.screens.widgets.dialog import Dialog
from game.screens.widgets.menu import Row
from tests.support import built_in


def content_text(reader):
    content, words = built_in.content(), reader.app.words

    def look(title, text, labels=()):
        answers = [Row(label, label) for label in labels or [words.say("dialog.yes")]]
        reader.look(Dialog(reader.app, text, answers, answers[0].value, title).draw)
        reader.expect(text)

    for name in (*content.stair_acts, *content.stair_levels):
        look(words.name(name), words.help(name))
    for name in content.upgrades:
        look(words.name(name), words.say(f"names.{name}.upgrade"))
    for name, event in content.stair_events.items():
        key, title = f"stair_events.{name}", words.say(f"stair_events.{name}.title")
        look(title, words.say(f"{key}.text"), [words.say(f"{key}.{choice}.label") for choice in event.choices])
        for choice, each in event.choices.items():
            for part in ("result", "failure") if each.chance < 100 else ("result",):
                look(title, words.say(f"{key}.{choice}.{part}"))


STOPS = (content_text,)
