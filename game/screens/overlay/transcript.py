"""What the overlay knows, as plain lines for `foretold log --why`."""

from collections.abc import Iterator, Sequence

from game.packs.translations import Words
from game.rules.protocol import events as ev
from game.screens.overlay.action_log import ActionLog
from game.screens.overlay.explanation import origin_lines, trace_lines
from game.screens.overlay.future_text import cause, differences, results
from game.screens.overlay.wording import Wording
from game.stage.event_index import EventIndex


class Transcript:
    def __init__(self, events: Sequence[ev.Event], words: Words) -> None:
        self._log = ActionLog(events)
        self._wording = Wording(words, EventIndex(events))

    def lines(self, event: ev.Event) -> Iterator[str]:
        wording = self._wording
        match event:
            case ev.Committed() if (record := self._log[event.action]).notable:
                yield wording.title(event)
                for line in (*origin_lines(record, wording), *trace_lines(record, wording)):
                    yield "  " * (1 + line.indented) + line.text
            case ev.Intended():
                said = wording.say("future.intends", fighter=wording.name(event.fighter), deed=wording.describe(event))
                yield f"{said} ({event.rule})" if event.rule else said
            case ev.Foreseen():
                start = wording.say("future.of", fighter=wording.name(event.fighter))
                if revision := self._log.revision_by(event):
                    if changed := differences(revision, wording):
                        yield f"{start} {cause(revision, wording)} {'; '.join(changed)}"
                else:
                    due = [] if event.due is None else [wording.say("future.due", clock=event.due)]
                    yield f"{start} {'; '.join([*results(event, wording), *due])}"
