"""Pictures are kept between launches, and no state of the cache harms the game."""

import pygame
import pytest

from shardkeep.engine.content.mods import Mod
from shardkeep.ui.art.disk_cache import DiskCache
from shardkeep.ui.art.scenes import load_scene, paint_ahead, paint_scene
from shardkeep.ui.art.sprites import FOLDER, Sprites


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def slug(folder, size=48):
    return pixels(Sprites(DiskCache(folder)).get("slug", size))


def test_a_second_launch_is_given_the_same_picture_without_making_it(tmp_path):
    first = DiskCache(tmp_path).picture("key", lambda: Sprites().get("slug", 48))
    assert pixels(DiskCache(tmp_path).picture("key", pytest.fail)) == pixels(first)


def test_another_size_or_a_changed_drawing_is_not_mistaken_for_a_stored_one(tmp_path):
    assert slug(tmp_path) == slug(tmp_path) == slug(None)
    assert slug(tmp_path, 49) == slug(None, 49)
    modded = Sprites(DiskCache(tmp_path))
    modded.use_mods([Mod("mine", sprites={"slug": (FOLDER / "rock.svg").read_text("utf-8")})])
    assert pixels(modded.get("slug", 48)) == pixels(Sprites().get("rock", 48))


def test_a_stored_scene_follows_a_mod_that_redraws_one_of_its_sprites(tmp_path):
    def scene(folder, **drawings):
        sprites = Sprites(DiskCache(folder))
        sprites.use_mods([Mod("mine", sprites=drawings)])
        return pygame.image.tobytes(load_scene(sprites, "loop", (90, 60)), "RGB")

    assert scene(tmp_path) == scene(tmp_path) == scene(None)
    assert scene(tmp_path, hero="<svg") == scene(None, hero="<svg") != scene(None)


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:99], lambda data: data[:-1] + b"?", bytes.upper]
)
def test_a_damaged_file_is_made_again(tmp_path, damage):
    slug(tmp_path)
    (file,) = files(tmp_path)
    file.write_bytes(damage(whole := file.read_bytes()))
    assert slug(tmp_path) == slug(None)
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "blocked").write_text("a file, where a folder should be")
    assert slug(tmp_path / "blocked") == slug(None)


def test_it_keeps_within_its_size_and_keeps_the_newest(tmp_path):
    picture = pygame.Surface((40, 40), pygame.SRCALPHA)
    for launch in range(3):
        cache = DiskCache(tmp_path, most_bytes=400_000)
        for number in range(60):
            cache.write((launch, number), picture)
    cache.write("huge", pygame.Surface((400, 400)))
    assert 100_000 < sum(file.stat().st_size for file in files(tmp_path)) <= 400_000
    assert cache.read((2, 59))
    assert not cache.read((0, 0))


@pytest.mark.slow
def test_a_scene_that_is_painted_ahead_in_steps_looks_like_one_painted_at_once(tmp_path):
    sprites, size = Sprites(), (800, 450)
    sprites.disk = DiskCache(tmp_path)
    assert len(list(paint_ahead(sprites, "lava_zone", size))) > 3
    assert list(paint_ahead(sprites, "lava_zone", size)) == []
    ahead, whole = load_scene(sprites, "lava_zone", size), paint_scene(sprites, "lava_zone", size)
    alike = pygame.transform.threshold(None, ahead, None, (8, 8, 8), None, 0, whole)
    assert alike > 0.999 * size[0] * size[1]
