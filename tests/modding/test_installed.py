"""Copying a dropped folder into the mods folder."""

import stat
import sys

import pytest

from shardkeep.engine.errors import BadFile
from shardkeep.modding import installed, packing
from tests.engine.folders import folder_with
from tests.modding.samples import WOLVES

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in files}


@pytest.fixture
def wolves(tmp_path):
    return folder_with(tmp_path / "wolves", WOLVES)


def test_hidden_files_are_neither_copied_nor_counted(wolves, monkeypatch):
    folder_with(wolves, {f"loop/.history/{number}": "" for number in range(10)})
    monkeypatch.setattr(packing, "MOST_FILES", 10)
    assert files_in(installed.folder_of(installed.install(wolves))) == WOLVES


def test_the_copy_of_a_read_only_mod_can_be_edited(wolves):
    (wolves / "loop" / "enemies.toml").chmod(stat.S_IRUSR)
    copy = installed.folder_of(installed.install(wolves))
    assert (copy / "loop" / "enemies.toml").stat().st_mode & stat.S_IWUSR


@needs_links
def test_what_a_link_leads_to_counts_against_the_limit(wolves, home, monkeypatch):
    (wolves / "sprites" / "more").symlink_to(folder_with(wolves / "films", {"a": "x" * 50_000}))
    monkeypatch.setattr(packing, "MOST_BYTES", 80_000)
    with pytest.raises(BadFile, match="too large to be a mod"):
        installed.install(wolves)
    assert not home.exists()


@needs_links
def test_a_file_that_cannot_be_read_is_named_and_the_earlier_copy_stays(wolves, home):
    copy = installed.folder_of(installed.install(wolves))
    (wolves / "loop" / "items.toml").symlink_to("gone.toml")
    with pytest.raises(BadFile) as refusal:
        installed.install(wolves)
    assert refusal.value.source == str(wolves.resolve() / "loop" / "items.toml")
    assert (list((home / "mods").iterdir()), files_in(copy)) == ([copy], WOLVES)
