"""Everything that the game names has a drawing and a sound of its own."""

import re
from pathlib import Path

import pygame
import pytest
from bake_title import SCENES

import shardkeep.ui
from shardkeep.campaigns.loop.loading import loop_content
from shardkeep.campaigns.loop.worlds.world import LANDSCAPES
from shardkeep.engine.mods import Mod
from shardkeep.ui.art.scenes import baked_path, paint_scene
from shardkeep.ui.art.shade import shade
from shardkeep.ui.art.sprites import FOLDER, MISSING, Look, Sprites
from shardkeep.ui.loop import director
from shardkeep.ui.loop.hints import lessons
from shardkeep.ui.loop.landscape import landscapes
from shardkeep.ui.sound.recipes import effect_names, track_names

DRAWINGS = {file.stem: file.read_text("utf-8") for file in FOLDER.glob("*.svg")}


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_every_creature_building_item_and_plant_has_a_drawing():
    content = loop_content()
    named = {*content.enemies, *content.buildings, *content.items}
    named |= {topic.sprite for topic in lessons().topics}
    named |= {plant for look in landscapes().values() for plant in look.trees + look.scatter}
    assert named - set(DRAWINGS) == set()


def test_no_two_drawings_are_alike_and_none_is_blank():
    pictures = [shade(svg, 40) for svg in DRAWINGS.values()]
    assert all(picture.get_bounding_rect().w > 10 for picture in pictures)
    assert len(set(map(pixels, pictures))) == len(DRAWINGS)


def test_the_hero_shows_each_thing_he_can_wear():
    gear = [kind for kind, item in loop_content().items.items() if item.slot]
    assert len({pixels(Sprites().get("hero", 64, Look((kind,)))) for kind in gear}) == len(gear)


def test_a_mod_replaces_a_drawing_and_a_broken_one_does_no_harm():
    sprites = Sprites()
    sprites.use_mods([Mod("mine", sprites={"slug": DRAWINGS["rock"], "zombie": "<svg"})])
    assert pixels(sprites.get("slug", 40)) == pixels(sprites.get("rock", 40))
    assert pixels(sprites.get("zombie", 40)) == pixels(sprites.get(MISSING, 40))


def test_every_landscape_is_painted_and_has_music():
    assert set(landscapes()) == set(LANDSCAPES)
    assert {look.music for look in landscapes().values()} <= set(track_names())


def test_every_sound_that_a_screen_asks_for_exists():
    source = "".join(f.read_text("utf-8") for f in Path(shardkeep.ui.__file__).parent.rglob("*.py"))
    calls = re.findall(r"speaker\.play\(([^()]*)\)", source)
    asked = {name for call in calls for name in re.findall(r'"(\w+)"', call)}
    asked |= {*director.SOUNDS.values(), *director.LOOT_SOUNDS.values()}
    assert len(asked) > 25
    assert asked - set(effect_names()) == set()


@pytest.mark.parametrize(("name", "size"), SCENES.items())
def test_the_baked_title_scenes_match_their_drawings(name, size):
    baked, fresh = pygame.image.load(baked_path(name, size)), paint_scene(Sprites(), name, size)
    gaps = abs(pygame.surfarray.array3d(baked).astype(int) - pygame.surfarray.array3d(fresh))
    assert (gaps > 24).sum() < 100, "run tools/bake_title.py"  # machines round edges differently
