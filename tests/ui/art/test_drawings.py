"""Everything that the game names has a drawing and a sound of its own."""

import re
from itertools import combinations
from pathlib import Path
from typing import get_args

import pygame
import pytest
from render_title import SCENES

import shardkeep.ui
from shardkeep.campaigns.keeper.behaviours.hooks import Omen
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.worlds.world import LANDSCAPES
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules.stations import MERCHANTS
from shardkeep.engine.content.mods import Mod
from shardkeep.ui.art.drawing import Drawing
from shardkeep.ui.art.scenes import baked_path, has_scene, load_scene, paint_scene
from shardkeep.ui.art.shading import shade
from shardkeep.ui.art.sprites import FOLDER, MISSING, Look, Sprites
from shardkeep.ui.keeper.hud.hints import lessons as keeper_lessons
from shardkeep.ui.keeper.scene import director as keeper_director
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.loop.hud.hints import lessons
from shardkeep.ui.loop.scene import director
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.realms.hud.hints import lessons as realms_lessons
from shardkeep.ui.realms.hud.icons import item_sprite, status_sprite
from shardkeep.ui.realms.scene import director as realms_director
from shardkeep.ui.realms.scene import hit_effects, shots
from shardkeep.ui.realms.scene.styles import scene_styles, styles
from shardkeep.ui.sound.recipes import effects, scores

DRAWINGS = {file.stem: file.read_text("utf-8") for file in FOLDER.glob("*.svg")}


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_every_creature_building_item_and_plant_has_a_drawing():
    content = loop_content()
    named = {*content.enemies, *content.buildings, *content.items}
    tables = keeper_content().tables
    named |= {*tables.enemies, *tables.items, *tables.shards, *tables.locations}
    named |= {topic.sprite for topic in lessons().topics + keeper_lessons().topics}
    named |= {appearance().omens[omen] for omen in get_args(Omen)}
    named |= {plant for look in landscapes().values() for plant in look.trees + look.scatter}
    assert named - set(DRAWINGS) == set()


def test_all_that_realms_names_has_a_drawing():
    content = realms_content()
    tables = content.tables
    named = {*map(item_sprite, content.items), *shots.STAFF_SHOTS.values()}
    named |= {name for it in styles().values() for name in (it.icon, it.shot)} - {"held"}
    named |= {role.sprite for cast in tables.casts.values() for role in cast.values()}
    named |= {status_sprite(spec.kind) for spec in tables.potions.values() if spec.duration_s}
    named |= {*map(status_sprite, tables.debuffs)}
    named |= {f"{merchant}_{region}" for merchant in MERCHANTS for region in tables.regions}
    named |= {f"chest_{kind}{end}" for kind in ("item", *tables.chests) for end in ("", "_open")}
    named |= {name for name, hazard in tables.hazards.items() if hazard.at != "hero"}
    named |= {f"{name}_strike" for name, hazard in tables.hazards.items() if hazard.at != "turrets"}
    named |= {topic.sprite for topic in realms_lessons().topics}
    named |= {style.sprite for style in scene_styles().gates.values()}
    for style in scene_styles().bosses.values():
        named |= {*style.debris, *style.props, style.fall} - {None}
    assert named - set(DRAWINGS) == set()


def test_in_realms_a_drawing_means_one_region_size_and_behaviour():
    tables, meanings = realms_content().tables, {}
    for region, cast in tables.casts.items():
        assert {kind for kind, mob in tables.mobs.items() if mob.tier != "boss"} < set(cast)
        for kind, role in cast.items():
            meaning = (region, tables.tiers[tables.mobs[kind].tier].size, tables.mobs[kind].move)
            assert meanings.setdefault(role.sprite, meaning) == meaning


@pytest.mark.slow
def test_no_two_drawings_are_alike_and_none_is_blank():
    pictures = [shade(Drawing(svg), 40) for svg in DRAWINGS.values()]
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
    assert {look.music for look in landscapes().values()} <= set(scores())


def test_every_location_has_a_backdrop_and_weather():
    for location in keeper_content().tables.locations:
        assert has_scene(Sprites(), location)
        assert location in appearance().weather


def test_no_two_of_keepers_enemies_share_a_silhouette():
    masks = {
        kind: pygame.mask.from_surface(shade(Drawing(DRAWINGS[kind]), 64))
        for kind in keeper_content().tables.enemies
    }
    assert len(masks) == 57
    for (one, a), (other, b) in combinations(masks.items(), 2):
        shared = a.overlap_area(b, (0, 0))
        assert shared / (a.count() + b.count() - shared) < 0.92, (one, other)


def test_every_sound_that_a_screen_asks_for_exists():
    source = "".join(f.read_text("utf-8") for f in Path(shardkeep.ui.__file__).parent.rglob("*.py"))
    calls = re.findall(r"speaker\.play\(([^()]*)\)", source)
    asked = {name for call in calls for name in re.findall(r'(?<!== )"(\w+)"', call)}
    asked |= {*director.SOUNDS.values(), *director.LOOT_SOUNDS.values()}
    asked |= {*realms_director.SOUNDS.values(), *hit_effects.STRIKE_SOUNDS.values()}
    asked |= {name for it in styles().values() for name in (it.sound, it.charge_sound)}
    for table in (
        vars(keeper_director)[name] for name in vars(keeper_director) if name.endswith("_SOUNDS")
    ):
        asked |= set(table.values())
    assert len(asked) > 25
    assert asked - set(effects()) == set()


@pytest.mark.parametrize(("name", "size"), SCENES.items())
def test_the_baked_title_scenes_match_their_drawings(name, size):
    assert baked_path(name, size).is_file()
    baked, fresh = load_scene(Sprites(), name, size), paint_scene(Sprites(), name, size)
    gaps = abs(pygame.surfarray.array3d(baked).astype(int) - pygame.surfarray.array3d(fresh))
    assert (gaps > 24).sum() < 100, "run tools/render_title.py"  # machines round edges differently
