"""What the Stair's bosses say, and what its fighters count."""

from game.rules.protocol import events as ev
from game.screens.battle.attribute_sheet import SheetScreen
from game.screens.widgets.crawl_history import HistoryScreen
from tests.text.tour.battle import begin, changed
from tests.text.tour.stage import Script


def dialogue(reader):
    script, words = Script(reader), reader.app.words
    for line in [key.removeprefix("lines.") for key in words.lines if key.startswith("lines.")]:
        script.tick += 600
        script.land(script.foretell(script.commit(script.foe, "turn", (script.foe,)), script.foe, "say"), line)
        script.look_at_stage(later=100)
        reader.expect(words.say(f"lines.{line}"))
    # Every boss has its own words for a new phase. The usual ones are for a pack's.
    reader.look(HistoryScreen(reader.app, [ev.Told(0, None, "phase", 0, 0)], {0: "headsman"}).draw)


def counters(reader):
    screen = begin(reader)
    battle = screen.attempt.battle
    with changed(battle.fighters[0], counts=dict.fromkeys(battle.ruleset.counters, 2)):
        page = SheetScreen(reader.app, battle, screen.view.event_index, 0)
        reader.look_at_rows(page.menu, page.draw)


STOPS = (dialogue, counters)
