import pytest

from shardkeep.playthrough.playthrough import Playthrough
from tests.storage.tiny import tiny_game


@pytest.fixture
def playthrough(home):
    """A new game whose first save has reached the disk."""
    playthrough = Playthrough.begin(tiny_game())
    assert playthrough.flush() is None
    yield playthrough
    playthrough.close()
