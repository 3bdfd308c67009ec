import pygame
import pytest

from shardkeep.ui.art import chrome
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.art.surfaces import opaque_surface
from shardkeep.ui.toolkit import canvas


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (999, 5), (1000, 584), (1280, 720)])
def test_an_opaque_surface_has_the_size_asked_for_and_unaligned_rows(size):
    surface = opaque_surface(size)
    assert surface.size == size
    assert surface.get_pitch() % 16
    assert not surface.get_flags() & pygame.SRCALPHA


@pytest.mark.parametrize("window", [(1280, 720), (1366, 768), (1920, 1080), (800, 450)])
@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_tall_box_in_bands_is_the_same_as_one_picture(window, opacity, monkeypatch):
    def drawn():
        target = canvas.Canvas(window, Sprites())
        target.surface.fill("#406080")
        target.box(chrome.panel, pygame.FRect(30.3, 20.7, 300.2, 490.4), opacity=opacity)
        return pygame.image.tobytes(target.surface, "RGB")

    pygame.display.init()
    in_bands = drawn()
    monkeypatch.setattr(canvas, "TALL_BOX", 1000)
    assert in_bands == drawn()
