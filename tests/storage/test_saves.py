import os
from pathlib import Path

import msgspec
import pytest

from shardkeep.engine.errors import BadFile, NewerFile
from shardkeep.engine.formats.envelope import STORED_FILE_LIMIT
from shardkeep.storage import saves
from shardkeep.storage.disk import WriteFailed, beside
from shardkeep.storage.locks import InUse
from shardkeep.storage.saves import Slot, list_saves
from tests.storage.faults import DAMAGE, contents, damage, make_newer, no_space
from tests.storage.tiny import load, save, tiny_game

OLDER, NEWER = tiny_game(seed=1), tiny_game(seed=2)


def listed():
    return [each.path for each in list_saves().saves]


def test_listing_before_the_first_game_creates_nothing(home):
    assert list_saves() == ([], [])
    assert not home.exists()


def dated(*paths):
    for seconds, path in enumerate(paths):
        os.utime(path, (1e9 + 10 * seconds,) * 2)


def test_saves_are_listed_last_written_first_whatever_the_clock_said():
    first, second, third = save(OLDER), save(OLDER), save(OLDER)
    slot = Slot(second)
    slot.write(NEWER.dumps())
    slot.release()
    dated(second, third, first)
    assert listed() == [second, third, first]


@pytest.mark.parametrize("spoil", [Path.unlink, damage], ids=["no order", "a damaged order"])
def test_saves_of_unknown_order_go_by_their_dates_and_then_keep_it(home, spoil):
    first, second, third = save(OLDER), save(OLDER), save(OLDER)
    spoil(home / "order.json")
    dated(second, third, first)
    assert listed() == [first, third, second]
    fourth = save(OLDER)
    dated(fourth, first, second, third)
    assert listed() == [fourth, first, third, second]


def test_every_retired_run_is_kept():
    for game in (OLDER, NEWER):
        slot = Slot(path := save(game))
        slot.retire()
        slot.release()
    kept = [beside(path, suffix).read_bytes() for suffix in ("old-1", "old")]
    assert kept == [OLDER.dumps(), NEWER.dumps()]


def test_a_write_keeps_the_previous_save_as_its_backup():
    path = save(OLDER, NEWER)
    assert contents(path.parent) == {path: NEWER.dumps(), beside(path, "bak"): OLDER.dumps()}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_save_is_kept_and_named_and_its_backup_loaded(how):
    path = save(OLDER, NEWER)
    remains = damage(path, how)
    assert listed() == [path]
    game, notes = load(path)
    assert game.digest() == OLDER.digest()
    assert notes[0].startswith(str(path))
    assert "backup" in notes[1]
    assert beside(path, "damaged-1").read_bytes() == remains


def test_a_save_buried_in_garbage_falls_back_to_its_backup():
    path = save(OLDER, NEWER)
    path.write_bytes(path.read_bytes() + bytes(STORED_FILE_LIMIT))
    assert load(path)[0].digest() == OLDER.digest()


def test_later_damage_does_not_replace_an_earlier_damaged_file():
    path = save(OLDER, NEWER)
    for remains in (b"first", b"second"):
        path.write_bytes(remains)
        load(path)
    assert [beside(path, f"damaged-{n}").read_bytes() for n in (1, 2)] == [b"first", b"second"]


def test_a_save_with_no_whole_copy_is_reported_once_and_hides_no_other():
    ruined, good = save(OLDER), save(NEWER)
    remains = damage(ruined)
    found, [fault] = list_saves()
    assert [each.path for each in found] == [good]
    assert fault.startswith(str(ruined))
    assert beside(ruined, "damaged-1").read_bytes() == remains
    assert list_saves().faults == []


def test_a_save_that_cannot_be_read_is_not_taken_for_damaged(home, monkeypatch):
    path = save(OLDER, NEWER)
    before = contents(home)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", no_space)
        [fault] = list_saves().faults
    assert fault.startswith(f"{path}: cannot be read")
    assert contents(home) == before


def test_a_newer_save_is_refused_and_left_untouched(home):
    path = save(OLDER, NEWER)
    make_newer(path)
    before = contents(home)
    found, [fault] = list_saves()
    assert found == []
    assert "newer release" in fault
    with pytest.raises(NewerFile):
        load(path)
    assert contents(home) == before


def test_a_save_that_has_gone_is_named():
    path = save(OLDER)
    path.unlink()
    with pytest.raises(BadFile, match=f"{path.name}: the save is gone"):
        load(path)


def test_the_hidden_companions_that_macos_makes_are_not_saves():
    path = save(OLDER)
    path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
    assert list_saves().faults == []


@pytest.mark.parametrize(
    "spoil",
    [lambda path: None, damage, make_newer, Path.unlink],
    ids=["whole", "damaged", "newer", "backup only"],
)
def test_a_new_game_never_replaces_a_saved_one(home, spoil):
    spoil(save(OLDER, OLDER))
    before = contents(home / "saves")
    save(NEWER, NEWER)
    assert before.items() < contents(home / "saves").items()


def test_two_new_games_get_two_files_before_either_has_written():
    slots = [Slot.fresh(OLDER.setup), Slot.fresh(OLDER.setup)]
    for slot in slots:
        slot.release()
    assert slots[0].path != slots[1].path


def test_a_folder_that_refuses_every_lock_is_an_error_and_not_a_hang(monkeypatch):
    def refuse(path):
        raise InUse(path, "held")

    monkeypatch.setattr(saves, "Lock", refuse)
    with pytest.raises(WriteFailed):
        Slot.fresh(OLDER.setup)


def test_a_world_id_cannot_lead_a_save_out_of_its_folder(home):
    slot = Slot.fresh(msgspec.structs.replace(OLDER.setup, world_id="../a:b"))
    slot.release()
    assert slot.path.parent == home / "saves" / "loop"


def test_a_save_too_large_to_read_back_does_not_replace_a_good_one():
    slot = Slot(save(OLDER))
    with pytest.raises(WriteFailed, match="16 MB"):
        slot.write(bytes(STORED_FILE_LIMIT + 1))
    slot.release()
    assert slot.path.read_bytes() == OLDER.dumps()
