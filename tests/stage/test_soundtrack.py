from game.files.pack_files import PackFiles
from game.rules.protocol import events as ev
from game.stage.event_index import EventIndex
from game.stage.soundtrack import Soundtrack
from tests.stage.scenes import battle, first, hits
from tests.support.built_in import content


class Ear:
    def __init__(self):
        self.loaded, self.heard, self.stings = set(), [], []
        self.preload, self.play, self.sting = self.loaded.update, self.heard.append, self.stings.append


def listening(events, **options):
    ear = Ear()
    return Soundtrack(ear, content(), EventIndex(events), **options), ear


def test_a_hit_and_its_cry_sound_once_on_their_tick():
    events = battle("skirmish")
    hit = next(hit for hit in hits(events) if hit.left)
    soundtrack, ear = listening(events)
    soundtrack.skip_to(hit.tick - 1)
    soundtrack.play(hit.tick)
    heard = list(ear.heard)
    soundtrack.play(hit.tick)
    assert f"{hit.status.sprite}_hurt" in heard
    assert len(heard) >= 2
    assert ear.heard == heard


def test_seeking_and_playing_backwards_are_silent():
    events = battle("gang")
    soundtrack, ear = listening(events)
    for tick in (events[-1].tick, *range(400, 100, -1), 500, 520):
        soundtrack.play(tick)
    assert (ear.heard, ear.stings) == ([], [])


def test_all_that_is_played_exists_and_was_loaded_first():
    events, _ = first("warden", lambda event: isinstance(event, ev.Landed) and event.kind == "phase")
    soundtrack, ear = listening(events)
    for tick in range(0, events[-1].tick + 20, 4):
        soundtrack.play(tick)
    assert (
        {"ready", "windup", "fury"} <= set(ear.heard) <= ear.loaded <= set(PackFiles().names("assets/sounds", ".ogg"))
    )
    assert ear.stings == [events[-1].outcome]


def test_stings_can_be_left_out():
    events = battle("rats")
    soundtrack, ear = listening(events, stings=False)
    for tick in range(events[-1].tick + 1):
        soundtrack.play(tick)
    assert ear.heard
    assert ear.stings == []
