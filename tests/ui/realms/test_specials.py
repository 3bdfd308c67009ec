"""The special's button on every device, and what the screen says of it."""

import pygame
import pytest

from tests.campaigns.realms.arena import Arena
from tests.ui.reading import words_on

DASH_TILES = 4
WAYS_TO_PRESS = {
    "key": lambda driver: driver.key(pygame.K_r),
    "gamepad": lambda driver: driver.button("right_shoulder"),
    "slot": lambda driver: driver.click("special"),
    "middle button": lambda driver: driver.click((900, 340), pygame.BUTTON_MIDDLE),
}


@pytest.mark.parametrize("way", WAYS_TO_PRESS)
def test_r5_every_device_uses_the_special_and_its_slot_counts_down(watch, way):
    arena = Arena()
    mob = arena.meet("post", (3, 0))
    driver = watch(arena)
    driver.ui.settings.mouse_walks = True
    WAYS_TO_PRESS[way](driver)
    driver.wait(0.5, 0.05)
    assert mob.health == 1000 - 2
    assert arena.hero.x - arena.origin[0] == pytest.approx(DASH_TILES, abs=0.1)
    assert "6s" in words_on(driver).splitlines()


def test_the_slot_names_the_special_of_the_weapon_in_hand(watch):
    driver = watch(Arena().wear("MW02"))
    driver.hover("special")
    driver.wait(1, 0.25)
    assert "Whirlwind" in words_on(driver).splitlines()
