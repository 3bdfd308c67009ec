import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SHARDKEEP_HOME", str(folder))
    return folder
