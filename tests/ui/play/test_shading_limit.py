"""A frame of play shades only so much, and what it leaves out comes in the next frames."""

import pygame
import pytest

from shardkeep.ui.art.cache import PictureCache
from shardkeep.ui.art.disk_cache import DiskCache
from shardkeep.ui.art.sprites import Look, Sprites
from shardkeep.ui.toolkit.frame_load import FrameLoad
from shardkeep.ui.toolkit.shading_limit import ShadingLimit

LOOK = Look(("helmet", "sword"), flipped=True)


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


def frames_until_drawn(sprites, *names):
    limit = ShadingLimit(sprites, FrameLoad(PictureCache()))
    for frame in range(1, 100):
        with limit.limited(True):
            allowed = [limit.allows(name, 94, LOOK) for name in names]
        assert limit.is_behind != all(allowed)
        if all(allowed):
            return frame
    return pytest.fail("they never appeared")


def test_a_new_sprite_is_shaded_over_several_frames_and_looks_the_same():
    sprites = Sprites()
    assert 2 < frames_until_drawn(sprites, "hero") < 10
    spread, at_once = (each.get("hero", 94, LOOK) for each in (sprites, Sprites()))
    assert pygame.image.tobytes(spread, "RGBA") == pygame.image.tobytes(at_once, "RGBA")


def test_sprites_that_are_on_disk_are_not_held_up(tmp_path):
    names = ("hero", "slug", "zombie", "coin")
    assert frames_until_drawn(Sprites(DiskCache(tmp_path)), *names) > len(names)
    assert frames_until_drawn(Sprites(DiskCache(tmp_path)), *names) == 1


def test_nothing_is_left_out_of_a_frame_that_is_not_limited():
    limit = ShadingLimit(Sprites(), FrameLoad(PictureCache()))
    with limit.limited(False):
        assert all(limit.allows(name, 94, LOOK) for name in ("hero", "slug", "zombie"))
