import pytest

from tests.cli.sim.installed import DEADLY, write_mod
from tests.storage.tiny import write_world


@pytest.fixture
def stroll(tmp_path):
    """The arguments for a world that every seed wins in a moment."""
    changes = {"goal-condition": {"goal": "cycles", "quantity": 2}, "entities": []}
    return "loop", "--world", write_world(tmp_path / "stroll.json", **changes)


@pytest.fixture
def deadly(tmp_path):
    """A mod with which every seed loses the stroll, to a slug."""
    return write_mod(tmp_path / "deadly", **DEADLY)
