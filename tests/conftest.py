import os

import pytest
from hypothesis import HealthCheck, settings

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
