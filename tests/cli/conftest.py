import pytest

from tests.storage.tiny import write_world


@pytest.fixture
def world(tmp_path):
    return write_world(tmp_path / "tiny.json")
