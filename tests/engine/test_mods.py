import os
import sys

import msgspec
import pytest

from shardkeep.engine.content.mod_order import read_ordered
from shardkeep.engine.content.mods import Mod, read_mod
from shardkeep.engine.errors import BadFile, NewerFile
from tests.engine.folders import folder_with

TABLE = '[rat]\r\nname = "Raté"\r\n'
MEGABYTE = 1024 * 1024


def test_a_mod_holds_its_campaigns_tables_and_its_sprites(tmp_path):
    files = {
        "mod.toml": "format = 1",
        "zoo/beasts.toml": TABLE,
        "zoo/._beasts.toml": b"\0\5\x16\7",
        "farm/cows.toml": "not read",
        "sprites/rat.svg": "<svg/>",
        "README.md": "not read",
    }
    mod = read_mod(folder_with(tmp_path / "Крысы 鼠", files), "zoo")
    assert mod == Mod("Крысы 鼠", {"beasts": {"rat": {"name": "Raté"}}}, {"rat": "<svg/>"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_is_read_however_it_was_saved(tmp_path, encoding):
    folder_with(tmp_path, {"zoo/beasts.toml": TABLE.encode(encoding)})
    assert read_mod(tmp_path, "zoo").tables == {"beasts": {"rat": {"name": "Raté"}}}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_not_unicode_can_still_be_saved(tmp_path):
    folder = folder_with(tmp_path / os.fsdecode(b"caf\xe9"), {"zoo/beasts.toml": TABLE})
    assert b'"caf?"' in msgspec.json.encode(read_mod(folder, "zoo"))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "no such mod folder"),
        (
            {"zoo/beasts.toml": "[rat]\nhealth = 1,"},
            r"beasts\.toml: line 2, column 11: broken TOML",
        ),
        ({"zoo/beasts.toml": "#" * (4 * MEGABYTE + 1)}, r"beasts\.toml: .*limit of 4 MB"),
        ({"zoo/beasts.toml/inner": ""}, r"beasts\.toml: this is a folder"),
        ({"beasts.toml": TABLE}, r"beasts\.toml: a table belongs in a folder named 'zoo'"),
        ({"mod.toml": 'format = "new"'}, r"mod\.toml: format: expected int"),
    ],
)
def test_a_broken_mod_is_refused_with_its_file_and_cause(tmp_path, files, message):
    with pytest.raises(BadFile, match=message):
        read_ordered([folder_with(tmp_path / "rats", files)], "zoo", ["zoo"])


def test_a_mod_for_a_newer_release_says_so(tmp_path):
    with pytest.raises(NewerFile, match="newer release"):
        read_mod(folder_with(tmp_path, {"mod.toml": "format = 2"}), "zoo")


def test_mods_too_large_for_a_save_are_refused_before_play(tmp_path):
    folder_with(tmp_path, {"sprites/mural.svg": "x" * 3 * MEGABYTE})
    assert len(read_ordered([tmp_path] * 2, "zoo", ["zoo"])) == 2
    with pytest.raises(BadFile, match="at most 8 MB in all"):
        read_ordered([tmp_path] * 3, "zoo", ["zoo"])


def test_files_that_are_never_read_do_not_count_towards_a_mods_size(tmp_path):
    art = {f"originals/{number}.svg": " " * 4 * MEGABYTE for number in range(9)}
    folder = folder_with(tmp_path, {"zoo/beasts.toml": TABLE} | art)
    assert read_mod(folder, "zoo").tables == {"beasts": {"rat": {"name": "Raté"}}}
