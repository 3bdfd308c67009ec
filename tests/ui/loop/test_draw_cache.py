"""The panels that repeat their last drawing never show anything out of date."""

import pygame

import shardkeep
from tests.ui.loop.scenes import LAST_PLACE, scene
from tests.ui.reading import without_memos


def assert_up_to_date(driver):
    """It compares the controls, and the pixels of all but the map, whose figures may be late."""
    canvas, seen = driver.ui.canvas, []
    driver.app.frame(0)
    while canvas.shading.is_behind:
        driver.app.frame(0)
    for is_afresh in (False, True):
        if is_afresh:
            with without_memos():
                driver.app.frame(0)
        panels = [(20, 10, 690, 44), (730, 12, 250, 42), (0, 592, 1000, 128), (1000, 0, 280, 720)]
        if driver.sees("leave_shop"):
            panels.append((220, 130, 760, 430))
        controls = map(driver.ui.controls.find, driver.ui.controls.names())
        seen.append(
            (
                [(it.name, tuple(it.box), it.keys, it.refusal) for it in controls],
                [pygame.image.tobytes(canvas.surface.subsurface(box), "RGB") for box in panels],
            )
        )
    assert seen[0] == seen[1]


def test_the_panels_follow_a_visit_to_the_shop_and_the_road_after_it(driver, start):
    run = start(scene(items=["potion"], gold=900, place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    for target in ("buy:sword", "sell:potion", "speed:8", "buy:helmet", "leave_shop"):
        driver.hover(target)
        assert_up_to_date(driver)
        driver.press(target)
        assert_up_to_date(driver)
        driver.release()
        assert_up_to_date(driver)
    bot = shardkeep.new_bot("loop", "smart")
    for _ in range(12):
        until = run.state.ticks + 4
        driver.follow(bot, lambda until=until: run.state.ticks >= until)
        assert_up_to_date(driver)
    assert run.hero.experience
