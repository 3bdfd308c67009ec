"""Installing mods in the mods folder, and removing them."""

import stat
import sys

import pytest

from shardkeep.engine.errors import BadFile
from shardkeep.modding import installed, packing
from shardkeep.modding.play_command import play_arguments
from tests.cli.shell import shardkeep as command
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


def write_mod(parent, manifest, folder="mod", health=9):
    files = {"mod.toml": manifest, "loop/enemies.toml": f"slug.health = {health}"}
    return folder_with(parent / folder, files)


@pytest.mark.parametrize(
    ("second", "key"),
    [
        ('name = "Beta"\nauthor = "A"', "mod-2"),
        ('name = "Alpha"\nauthor = "B"', "mod-2"),
        ("", "mod-2"),
        ('name = "alpha"\nversion = "2"', "mod"),
        ('name = "Alpha"\nauthor = ["B", "A"]', "mod"),
    ],
)
def test_only_an_edition_of_the_same_mod_replaces_it(tmp_path, second, key):
    first = write_mod(tmp_path / "1", 'name = "Alpha"\nauthor = "A"')
    installed.install(first)
    assert installed.install(write_mod(tmp_path / "2", second)) == key
    assert (files_in(installed.folder_of("mod")) == files_in(first)) == (key != "mod")


def test_a_mod_that_was_installed_beside_another_is_updated_there(tmp_path):
    mods = [write_mod(tmp_path / str(n), f'name = "{name}"') for n, name in enumerate("ABB")]
    assert [*map(installed.install, mods)] == ["mod", "mod-2", "mod-2"]
    installed.uninstall("mod")
    assert installed.install(mods[1]) == "mod-2"


def test_a_sequel_is_not_replaced(tmp_path):
    installed.install(write_mod(tmp_path, "", "maps-2"))
    assert installed.install(write_mod(tmp_path, "", "maps")) == "maps"


@pytest.fixture
def pack_and_addon(tmp_path):
    installed.install(write_mod(tmp_path, 'name = "The Pack"\nversion = "1.9"', "base"))
    installed.install(write_mod(tmp_path, 'needs = ["The Pack >= 1.2"]', "addon"))


def test_a_downgrade_names_the_mod_that_it_breaks(tmp_path, pack_and_addon):
    old = write_mod(tmp_path / "old", 'name = "The Pack"\nversion = "1.0"', "base")
    errors = command("mod", "install", old).errors
    assert "addon can no longer be played: it needs 'The Pack' 1.2 or later" in errors

    advice = command("sim", "loop", "--mod", "addon").errors.splitlines()[-1]
    assert advice.index("addon") < advice.index("--mod") < advice.rindex("base")
    assert "that mod is version 1.0" in command("check", "addon", "--mod", "base").errors
    assert command("check", "base", "--mod", "addon").status == 0


def test_removing_a_mod_by_its_name_names_the_mod_that_needs_it(pack_and_addon):
    ended = command("mod", "remove", "The Pack")
    assert (ended.status, "addon can no longer be played" in ended.errors) == (0, True)
    assert "base" not in installed.installed()


def test_a_name_that_two_mods_have_removes_neither(tmp_path):
    for folder in ("one", "two"):
        installed.install(write_mod(tmp_path, 'name = "Twin"', folder))
    assert "choose one or two" in command("mod", "remove", "Twin").errors
    assert {"one", "two"} < {*installed.installed()}


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("keeper/items.toml", "keeper --mod m"),
        ("sprites/scenes/graveyard.png", "keeper --mod m"),
        ("sprites/terrain/mud.png", "realms --mod m"),
        ("sprites/leech_tooth.png", "saga --mod m"),
        ("sprites/slug.png", "loop --mod m"),
        ("locales/pl.po", "saga --mod m --language pl"),
    ],
)
def test_the_command_to_play_a_mod_shows_what_it_brings(tmp_path, file, words):
    assert " ".join(play_arguments(folder_with(tmp_path, {file: ""}), "m")) == f"play {words}"
