import pytest

from game.files.pack_files import PackFiles
from game.shell.art import Art
from game.stage.comfort_options import Comfort
from game.stage.event_index import EventIndex
from game.stage.stage import Stage
from tests.support import built_in


@pytest.fixture(scope="session")
def art():
    return Art(PackFiles())


@pytest.fixture
def staged(art):
    def stage(events, content=None, **comfort):
        return Stage(art, built_in.words(), content or built_in.content(), EventIndex(events), Comfort(**comfort))

    return stage
