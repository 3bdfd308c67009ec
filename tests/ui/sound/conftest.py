import pygame
import pytest

from shardkeep.ui.sound.samples import RATE


@pytest.fixture(autouse=True)
def _no_real_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def mixer():
    pygame.mixer.init(RATE, allowedchanges=0)
    yield
    pygame.mixer.quit()


@pytest.fixture(scope="session")
def finish():
    """Runs synthesis to its end without pausing."""

    def run(work):
        while True:
            try:
                next(work)
            except StopIteration as finished:
                return finished.value

    return run
