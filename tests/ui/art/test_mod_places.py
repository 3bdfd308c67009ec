"""A mod's backdrops and map looks show, and its saves and replays keep them."""

import shutil

import pygame
import pytest
from fault_injection.sample_media import LOOKS, plain_png, tone

import shardkeep
from shardkeep.campaigns import CAMPAIGNS
from shardkeep.campaigns.realms.space.layout import Layout
from shardkeep.engine.core.recorder import Recorder
from shardkeep.modding.mod_check import check_mod
from shardkeep.playthrough.playback import Playback
from shardkeep.storage.replay import Replay
from shardkeep.ui.art.mod_looks import looks_with
from shardkeep.ui.art.scenes import load_scene
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.art.terrain_looks import looks
from shardkeep.ui.keeper.scene.appearance import location_scene
from shardkeep.ui.media_checks import media_faults
from shardkeep.ui.realms.scene.terrain.ground import Ground
from shardkeep.ui.toolkit.canvas import Canvas
from tests.engine.folders import folder_with
from tests.ui.art.pictures import colour_at, pixels, sprites_with, svg
from tests.ui.realms.test_terrain import EVERY_MARK

MUD, TABLE = "#ff4000", "sprites/terrain/looks.toml"
SHORE = svg(
    '<rect width="40" height="30" fill="yellow"/><rect y="30" width="40" height="10" fill="blue"/>',
    'viewBox="0 0 40 40"',
).encode()
FILES = {
    "sprites/slug.png": plain_png(8, 8, MUD),
    "sprites/totem.png": plain_png(8, 16, "#00ff00"),
    "sprites/scenes/graveyard.svg": SHORE,
    "sprites/terrain/mud.png": plain_png(16, 16, MUD),
    TABLE: LOOKS.encode(),
    "sounds/hit.wav": tone(0.1),
    "music/graveyard.wav": tone(1),
}


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


@pytest.mark.parametrize("location", ["graveyard", "a_new_place"])
def test_a_backdrop_fills_its_location_and_loses_its_top_to_fit(location):
    canvas = Canvas((1280, 720), sprites_with({f"sprites/scenes/{location}.svg": SHORE}))
    scene = location_scene(canvas, location, (200, 100))
    assert (colour_at(scene, 0, 48), colour_at(scene, 199, 52)) == ("#ffff00", "#0000ff")


def test_in_place_of_a_spoilt_backdrop_the_games_own_shows():
    spoilt = sprites_with({"sprites/scenes/graveyard.png": plain_png(9, 9, MUD)[:40]})
    scenes = [load_scene(sprites, "graveyard", (80, 36)) for sprites in (spoilt, Sprites())]
    assert pixels(scenes[0]) == pixels(scenes[1])


def test_a_map_is_floored_and_furnished_as_its_look_says():
    def count(sprites, colour):
        canvas = Canvas((640, 360), sprites)
        Ground(canvas, Layout([EVERY_MARK]), "forest", "forest_1").draw(canvas, (0, 0), 0)
        return pygame.transform.threshold(None, canvas.surface, colour, (40, 40, 40), None, 0)

    assert count(Sprites(), MUD) < 100 < 5000 < count(sprites_with(FILES), MUD)
    assert count(Sprites(), "#00ff00") == 0 < count(sprites_with(FILES), "#00ff00")


def test_two_mods_looks_merge_and_a_faulty_one_is_left_out():
    texts = (LOOKS, "forest_1.motes.roam = 0.1", "forest_1.floor = 7")
    look = looks_with([{TABLE: text.encode()} for text in texts])["forest_1"]
    assert (look.floor.drawing, look.motes.roam) == ("mud", 0.1)
    assert look.floor.tones == looks()["forest_1"].floor.tones


@pytest.mark.parametrize(
    ("text", "place", "words", "is_fault"),
    [
        ('bog.like = "forrest_1"', "bog.like", "did you mean 'forest_1'?", True),
        ('bog.lighting.rim = "dark"', "bog.lighting.rim", "expected str matching", True),
        ("bog.pit.density = 9", "bog.pit.density", "<= 1", True),
        ('bog.path.edge = "curb"', "bog", "unknown edge 'curb'", True),
        ('bog.floor.drawing = "pebbles"', "bog", "unknown texture 'pebbles'", True),
        ('bog.floor.drawing = "mud"', "bog", "'mud' is not in sprites/terrain", False),
    ],
)
def test_the_check_explains_a_wrong_look(text, place, words, is_fault):
    [remark] = media_faults({TABLE: text.encode()})
    assert (remark.place, remark.is_fault) == (place, is_fault)
    assert words in remark.cause


def test_the_check_passes_them_all_and_notes_a_misspelt_backdrop(tmp_path):
    folder = folder_with(tmp_path / "mod", FILES | {"sprites/scenes/lava_zon.svg": SHORE})
    findings = check_mod(folder, media_faults, plays=False)
    assert findings.faults == []
    [note] = findings.notes
    assert note.endswith("nothing uses this drawing; did you mean lava_zone.svg?")


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_a_save_and_a_replay_keep_every_picture_and_sound(campaign, tmp_path):
    game = shardkeep.new_game(campaign, 1, mods=[folder_with(tmp_path / "mod", FILES)])
    shutil.rmtree(tmp_path / "mod")
    replayed = Playback(Replay(Recorder(game).finish(), "run.replay")).game
    for kept in (shardkeep.loads(game.dumps()), replayed):
        assert kept.setup.mods[0].media_files() == FILES
