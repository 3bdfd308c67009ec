"""Nothing from outside a mod gets into the saves and replays that players share."""

import sys
import zlib

import pytest

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.formats.replay import frames_in
from shardkeep.modding import installed
from shardkeep.modding.mod_check import check_mod
from shardkeep.modding.quick_check import broken_mods
from shardkeep.ui.media_checks import media_faults
from tests.cli.shell import complaint
from tests.cli.shell import shardkeep as command
from tests.engine.folders import folder_with
from tests.modding.samples import DEN, DOT, WOLVES

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")

FILES = WOLVES | {"mod.toml": 'name = "Wolves"', "loop/worlds/den.json": DEN}
EXPORTED = """<!-- Made by alice -->
<svg viewBox="0 0 100 100" xmlns:inkscape="i" xmlns:sodipodi="s" xmlns:dc="d"
  sodipodi:docbase="/home/alice/art" inkscape:export-filename='C:\\Users\\alice\\wolf.png'>
<title>alice's wolf</title><metadata id="m"><dc:creator>alice</dc:creator></metadata><metadata/>
<defs><image href="file:///home/alice/sketch.png"/></defs>
<circle class="part" fill="#f00" cx="50" cy="50" r="30" inkscape:label="alice"/></svg>"""


@pytest.fixture
def wolves(tmp_path):
    return folder_with(tmp_path / "wolves", FILES)


def moved(path, place):
    """Leave a link where the file or folder was."""
    place.parent.mkdir(exist_ok=True)
    path.symlink_to(path.rename(place))
    return path


@pytest.mark.parametrize("part", [*FILES, "sprites", "loop", "loop/worlds"])
def test_a_link_that_leads_outside_is_named_on_every_route(wolves, tmp_path, home, part):
    link = moved(wolves / part, tmp_path / "wolves_private" / "diary")
    with pytest.raises(shardkeep.BadFile) as in_play:
        shardkeep.new_game("loop", mods=[wolves])
    with pytest.raises(shardkeep.BadFile) as dropped:
        installed.install(wolves)
    [checked] = check_mod(wolves, media_faults).faults
    [in_lobby] = broken_mods([wolves], "loop", media_faults)[wolves].faults
    for fault in (in_play.value, dropped.value, checked, in_lobby):
        assert str(fault).startswith(f"{link}: this link leads outside the mod")
    assert not home.exists()


@pytest.mark.parametrize("line", ["check", "sim loop --mod", "play keeper --plain --mod"])
def test_the_command_names_such_a_link(wolves, tmp_path, line):
    link = moved(wolves / "sprites" / "wolf.svg", tmp_path / "diary.txt")
    assert f"{link}: this link leads outside" in complaint(command(*line.split(), wolves), 1)


@pytest.mark.parametrize("target", ["../art/out.svg", "../.git/config"])
def test_a_way_round_by_another_link_or_into_git_is_refused(wolves, tmp_path, target):
    folder_with(wolves, {"art/out.svg": DOT, ".git/config": DOT})
    moved(wolves / "art" / "out.svg", tmp_path / "diary.txt")
    (wolves / "sprites" / "slug.svg").symlink_to(target)
    with pytest.raises(shardkeep.BadFile, match=r"slug\.svg: this link leads outside"):
        shardkeep.new_game("loop", mods=[wolves])


def test_a_link_that_play_never_reads_is_a_note_and_is_never_copied(wolves, tmp_path):
    moved(folder_with(wolves, {"LICENSE": "Free."}) / "LICENSE", tmp_path / "LICENSE")
    findings = check_mod(wolves, media_faults, plays=False)
    assert not findings.faults
    assert any("LICENSE: this link leads outside" in note for note in findings.notes)
    with pytest.raises(shardkeep.BadFile, match="LICENSE: this link leads outside"):
        installed.install(wolves)


def test_links_within_a_linked_working_copy_just_work(wolves, tmp_path):
    moved(wolves / "sprites", wolves / "art")
    moved(wolves / "loop" / "enemies.toml", wolves / "art" / "enemies")
    (wolves / "art" / "enemies").rename(wolves / "tables")
    (wolves / "art" / "enemies").symlink_to("../tables")
    (wolves / "loop" / "top").symlink_to("..")
    (link := tmp_path / "pack").symlink_to(wolves)
    assert not check_mod(link, media_faults, plays=False).faults
    for folder in (installed.folder_of(installed.install(link)), link):
        [mod] = shardkeep.new_game("loop", mods=[folder]).setup.mods
        assert (mod.sprites, mod.tables["enemies"]["wolf"]["health"]) == ({"wolf": DOT}, 12)
    assert mod.name == "pack"


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_saves_and_replays_name_no_folder_and_no_user(tmp_path, campaign):
    files = FILES | {"sprites/wolf.svg": EXPORTED, "loop/items.toml": "# alice\nsword.damage = 8"}
    mod = folder_with(tmp_path / "alice" / "wolves", files)
    world = folder_with(tmp_path / "alice", {"den.json": DEN.replace('"name"', '"alias"')})
    world = world / "den.json" if campaign == "loop" else None
    game = shardkeep.new_game(campaign, 0, mods=[mod], world=world)  # some seeds stock a chalice
    options = ["--runs", 1, "--jobs", 1, "--max-steps", 5, "--record", tmp_path / "r", "--mod", mod]
    assert command("sim", campaign, *options, *(["--world", world] if world else [])).status == 0
    replay = (tmp_path / "r" / f"{campaign}-0.replay").read_bytes()
    shared = game.dumps() + b"".join(zlib.decompress(frame.packed) for frame in frames_in(replay))
    assert b"alice" not in shared.replace(b"halice", b"")  # Keeper may deal a chalice
    assert tmp_path.name.encode() not in shared
    [note] = media_faults(game.setup.mods[0].media_files())
    assert ("embed it" in note.cause, note.is_fault) == (True, False)
