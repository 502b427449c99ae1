import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.loaded_once import share_built_in_art
from tests.support.soak import amount

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the saves, settings or replays of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FORETOLD_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture(autouse=True)
def built_in_art(request, monkeypatch):
    """A soak shares none, so that its figures for memory are the game's own."""
    if amount(True, False) and not request.node.get_closest_marker("fresh_art"):
        share_built_in_art(monkeypatch)


def pytest_collection_modifyitems(items):
    """The long tests go first, so that under xdist no core is left with one after the others have finished."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))
