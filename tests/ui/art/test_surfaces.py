import pygame
import pytest

from shardkeep.ui.art.surfaces import fill_box, opaque_surface


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (999, 5), (1000, 584), (1280, 720)])
def test_an_opaque_surface_has_the_size_asked_for_and_unaligned_rows(size):
    surface = opaque_surface(size)
    assert surface.size == size
    assert surface.get_pitch() % 16
    assert not surface.get_flags() & pygame.SRCALPHA


@pytest.mark.parametrize("clip", [None, (5, 6, 9, 7)])
@pytest.mark.parametrize(
    "box",
    [(3, 2, 20, 17), (8, 0, 1, 30), (0, 8, 30, 1), (7, 7, 1, 1), (7, 7, 0, 5), (9, 9, 99, 99)],
)
def test_a_filled_box_covers_the_pixels_that_sdl_would_fill(box, clip):
    ours, theirs = pygame.Surface((30, 20)), pygame.Surface((30, 20))
    for surface in (ours, theirs):
        surface.set_clip(clip)
    fill_box(ours, "#80c0ff", pygame.Rect(box))
    theirs.fill("#80c0ff", box)
    assert pygame.image.tobytes(ours, "RGB") == pygame.image.tobytes(theirs, "RGB")
