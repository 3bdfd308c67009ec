import pytest

from shardkeep.storage.identify import identify
from shardkeep.storage.profile import PROFILE, Profile
from tests.storage.faults import DAMAGE, damage
from tests.storage.tiny import save, tiny_game, write_world

FILES = {"save": tiny_game().dumps(), "profile": PROFILE.seal(Profile())}


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize(
    "change",
    [
        lambda data: data,
        lambda data: data[:40],
        lambda data: bytes(40) + data[40:],
        lambda data: data.decode().encode("utf-16"),
    ],
    ids=["whole", "only the start", "without the start", "UTF-16"],
)
def test_a_stored_file_is_told_by_what_is_left_of_it(tmp_path, kind, change):
    file = tmp_path / "file.json"
    file.write_bytes(change(FILES[kind]))
    assert identify(file) == kind


@pytest.mark.parametrize("how", DAMAGE)
def test_a_save_in_its_folder_is_a_save_whatever_is_left(how):
    path = save(tiny_game())
    damage(path, how)
    assert identify(path) == "save"


def test_a_world_is_a_world_wherever_it_lies(tmp_path):
    assert identify(write_world(tmp_path / "saves" / "loop" / "mine.json")) == "world"
