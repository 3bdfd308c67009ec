"""A zip works wherever a folder does, however it was made, and a hostile one leaves no trace."""

import stat
import tempfile
import unicodedata
from pathlib import Path
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest

import shardkeep
from shardkeep.engine.errors import BadFile
from shardkeep.modding import installed
from shardkeep.modding.mod_check import check_mod
from shardkeep.ui.media_checks import media_faults
from tests.cli.shell import shardkeep as command
from tests.engine.folders import folder_with, zip_with

TABLE = "slug.health = 99"
TOUGH = {"mod.toml": 'name = "Tough"', "loop/enemies.toml": TABLE}
MB = 2**20


def under(folder, files=TOUGH):
    return {f"{folder}{name}": content for name, content in files.items()}


def played(*mods):
    """The mods' names in the save, and a slug's health."""
    game = shardkeep.new_game("loop", 1, mods=mods)
    return [mod.name for mod in game.setup.mods], game.run.content.enemies["slug"].health


def patched(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))
    return path


def entry(name, **fields):
    info = ZipInfo(name)
    for field, value in fields.items():
        setattr(info, field, value)
    return info


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """Whatever happens, nothing that was unpacked stays."""
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield
    assert list(folder.iterdir()) == []


FINDER = {"__MACOSX/tough/loop/._enemies.toml": "\0\5", "tough/.DS_Store": "\0", "tough/Icon\r": ""}
LAYOUTS = {
    "bare": (TOUGH, "download"),
    "no manifest": ({"loop/enemies.toml": TABLE}, "download"),
    "wrapped": (under("tough/"), "tough"),
    "wrapped twice": (under("tough/tough/"), "tough"),
    "wrapped in a campaign's name": (under("loop/"), "loop"),
    "Finder": (under("tough/") | FINDER, "tough"),
    "Explorer": (under("tough/") | {"tough/loop/Thumbs.db": "\0", "desktop.ini": ""}, "tough"),
    "GitHub": (under("tough-main/") | {"tough-main/.github/ci.toml": "["}, "tough-main"),
    "in a repository": (under("x-main/tough/") | {"x-main/docs/a.md": "", "READ": ""}, "tough"),
}
ONLY_ZIPPED = {
    "backslashes": ({"tough\\": "", "tough\\loop\\enemies.toml": TABLE}, "tough"),
    "dots and folders": ({"/": "", "./": "", "./loop/": ""} | under("./"), "download"),
    "names that Windows forbids": (TOUGH | {"why?.txt": "", "nul": "", "a/b:c": ""}, "download"),
    "UTF-8": (under("Крысы 鼠/"), "Крысы 鼠"),
    "one file twice": ([*TOUGH.items(), *TOUGH.items()], "download"),
}


@pytest.mark.parametrize("layout", LAYOUTS | ONLY_ZIPPED)
def test_a_zip_plays_and_installs_however_it_was_made(tmp_path, layout):
    files, name = (LAYOUTS | ONLY_ZIPPED)[layout]
    path = zip_with(tmp_path / "download.ZIP", files)
    assert played(path) == ([name], 99)
    copy = installed.folder_of(installed.install(path))
    assert played(copy) == ([name], 99)
    assert not [*copy.rglob("Thumbs.db"), *copy.rglob(".*")]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_so_does_the_folder_that_it_unzips_to(tmp_path, layout):
    files, name = LAYOUTS[layout]
    folder = folder_with(tmp_path / "download", {k: v for k, v in files.items() if "\r" not in k})
    assert played(folder) == played(installed.folder_of(installed.install(folder))) == ([name], 99)


@pytest.mark.parametrize(
    "name", ["café".encode("cp437"), unicodedata.normalize("NFD", "café").encode()]
)
def test_names_are_read_as_windows_and_macos_write_them(tmp_path, name):
    blank = "Q" * len(name)
    path = patched(zip_with(tmp_path / "a.zip", under(f"{blank}/")), blank.encode(), name)
    assert played(path) == (["café"], 99)


def test_the_command_line_takes_a_zip_by_its_path_or_its_name_in_the_mods_folder(home):
    path = zip_with(home / "mods" / "tough.zip", under("tough/") | FINDER)
    assert "slug.health: 10 → 99" in command("check", path).output
    for name in (path, "tough.zip", "tough"):
        ended = command("sim", "loop", "--runs", 1, "--jobs", 1, "--max-steps", 1, "--mod", name)
        assert "slug.health: 10 → 99" in ended.output


def test_faults_and_notes_name_the_file_in_the_zip(tmp_path):
    files = {"loop/enemies.toml": "slug.health = ", "loop/items.toml": ""}
    path = zip_with(tmp_path / "a.zip", under("tough/", files))
    tables = path / "tough" / "loop"
    ended = command("check", path)
    assert ended.errors.startswith(f"{tables / 'enemies.toml'}: ")
    assert f"{tables / 'items.toml'}: this file has no entries" in ended.output
    with pytest.raises(BadFile) as refusal:
        played(path)
    assert refusal.value.source == str(tables / "enemies.toml")


@pytest.mark.parametrize("write", [folder_with, zip_with])
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"cat.jpg": ""}, "there is no mod here"),
        ({"mod.toml": ""}, "there is no mod here"),
        ({"sprites/notes.txt": ""}, "there is no mod here"),
        ({"lop/enemies.toml": TABLE}, "there is no mod here"),
        ({"tough.zip": ""}, "tough.zip may be one"),
        (under("a/") | under("b/"), r"several mods \(a, b\)"),
    ],
)
def test_what_holds_no_one_mod_is_refused(tmp_path, write, files, cause):
    path = write(tmp_path / "things", files)
    with pytest.raises(BadFile, match=cause):
        played(path)
    assert check_mod(path, media_faults, plays=False).faults


def test_a_mod_for_another_campaign_is_still_a_mod(tmp_path):
    assert shardkeep.new_game("keeper", mods=[folder_with(tmp_path / "a", TOUGH)]).setup.mods


def with_flag(path):
    data = bytearray(zip_with(path, TOUGH).read_bytes())
    data[data.index(b"PK\1\2") + 8] |= 1
    path.write_bytes(data)


def understated(path):
    zip_with(path, {"loop/enemies.toml": "#" * MB})
    patched(path, MB.to_bytes(4, "little"), (9).to_bytes(4, "little"))


LINK = entry("sprites/slug.svg", external_attr=(stat.S_IFLNK | 0o777) << 16)
HOSTILE = {
    "a way up": ({"../escaped": "x"}, "outside the mod's folder"),
    "a way up on Windows": ({"loop\\..\\..\\escaped": "x"}, "outside the mod's folder"),
    "a hidden way up": ({".git/../../escaped": "x"}, "outside the mod's folder"),
    "a root": ({"/escaped": "x"}, "outside the mod's folder"),
    "a drive": ({"C:escaped": "x"}, "outside the mod's folder"),
    "a link": ({LINK: "../mod.toml"}, "no links"),
    "too much": ({f"{n}.txt": bytes(33 * MB) for n in range(2)}, "at most 64 MB"),
    "too many": ({f"{n}/a": "" for n in range(2501)}, "at most 5,000 files"),
    "too deep": ({"a/" * 17 + "a": ""}, "at most 16 deep"),
    "twins": ({"loop/Enemies.toml": ""}, "differ only in case"),
    "twin folders": ({"Loop/items.toml": ""}, "differ only in case"),
    "one name twice": ({entry("loop/enemies.toml"): "#"}, "two different files"),
    "a file for a folder": ({"loop": "x"}, "two different files"),
    "bzip2": ({entry("a", compress_type=ZIP_BZIP2): "x"}, "not packed with Deflate"),
    "a password": (with_flag, "has a password"),
    "a false size": (understated, "damaged"),
    "half a download": (
        lambda p: p.write_bytes(zip_with(p, TOUGH).read_bytes()[:99]),
        "incomplete",
    ),
    "7-Zip's own": (lambda path: path.write_bytes(b"7z\xbc\xaf"), "a folder or a zip"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_or_broken_zip_is_refused_and_leaves_nothing(tmp_path, home, name):
    (files, cause), path = HOSTILE[name], tmp_path / "bad.zip"
    files(path) if callable(files) else zip_with(path, TOUGH | files)
    assert cause in str(check_mod(path, media_faults).faults[0])
    before = set(tmp_path.rglob("*"))
    for use in (played, installed.install):
        with pytest.raises(BadFile, match=cause) as refusal:
            use(path)
        assert Path(refusal.value.source).name == "bad.zip"
    assert (set(tmp_path.rglob("*")), home.exists()) == (before, False)


def test_a_mod_is_packed_without_litter_and_the_same_each_time(tmp_path, monkeypatch):
    litter = {".git/config": "", "loop/Thumbs.db": ""}
    monkeypatch.chdir(folder_with(tmp_path / "tough", TOUGH | litter | {"LICENSE": "MIT"}))
    for _ in range(2):
        assert command("mod", "pack", ".").output.endswith("wrote tough.zip\n")
    [path] = Path().glob("*.zip")
    with ZipFile(path) as archive:
        assert set(archive.namelist()) == {*under("tough/"), "tough/LICENSE"}
    assert played(path) == (["tough"], 99)


def test_a_broken_mod_is_neither_packed_nor_installed(tmp_path, home):
    folder = folder_with(tmp_path / "tough", {"loop/enemies.toml": "slug.helth = 9"})
    for words in (["pack", folder, "--output", tmp_path / "a.zip"], ["install", folder]):
        ended = command("mod", *words)
        assert (ended.status, "did you mean 'health'" in ended.errors) == (1, True)
    assert not [*tmp_path.glob("*.zip"), *home.glob("mods/*")]


def test_installing_a_newer_zip_keeps_the_earlier_copy_and_says_so(tmp_path, home):
    for health in (98, 99):
        path = zip_with(tmp_path / "tough.zip", {"loop/enemies.toml": f"slug.health = {health}"})
        assert ("earlier copy" in command("mod", "install", path).output) == (health == 99)
    assert [played(home / "mods" / name)[1] for name in (".tough.old-1", "tough")] == [98, 99]


def test_a_removed_mod_is_switched_off_and_kept_hidden(tmp_path, home):
    command("mod", "install", zip_with(tmp_path / "tough.zip", TOUGH))
    folder_with(home, {"settings.toml": 'mods = ["tough", "other"]'})
    assert command("mod", "remove", "tough").status == 0
    assert list(installed.installed()) == [installed.EXAMPLE_KEY]
    assert 'mods = ["other"]' in (home / "settings.toml").read_text()
    assert played(home / "mods" / ".tough.old-1")[1] == 99


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"saga/relic.toml": "a.b = 1"}, "did you mean 'relics'"),
        ({"loops/enemies.toml": TABLE, "sprites/slug.png": "x"}, "did you mean 'loop'"),
        ({"locales/pl.txt": ""}, "there is no mod here"),
    ],
)
def test_a_mod_whose_content_is_all_misnamed_is_refused(tmp_path, files, words):
    with pytest.raises(BadFile, match=words):
        played(folder_with(tmp_path / "odd", files))


@pytest.mark.parametrize("sound", ["keeper/items.toml", "sprites/slug.svg"])
def test_a_mod_that_an_earlier_release_played_in_part_still_loads(tmp_path, sound):
    folder = folder_with(tmp_path / "old", {sound: "", "loops/enemies.toml": TABLE})
    assert played(folder) == (["old"], played()[1])
