"""What a full bag pays, and how the screen shows what goes and what is spared (L27)."""

import pygame
from driver.screen_check import misprints

from shardkeep.ui.loop.hud.bag_stacks import stack_holding
from tests.ui.loop.scenes import LAST_PLACE, kinds, scene
from tests.ui.reading import tooltip, words_on

RING = "the_one_ring"


def test_the_bag_marks_what_goes_next_and_says_what_is_spared(driver, start):
    start(scene(items=[RING, "potion", "helmet", *["staff"] * 13]))
    assert driver.play.clock.is_running
    for spared in ("bag:0", "bag:1"):
        assert "A full bag keeps this while anything else can go." in tooltip(driver, spared)
    assert "this goes next, for 50 XP and 20 gold." in tooltip(driver, "bag:2")
    assert "full" not in tooltip(driver, "bag:3")


def test_the_ring_is_bought_with_one_click_and_the_shop_names_what_it_displaces(driver, start):
    run = start(scene(gold=3000, items=["helmet", *["staff"] * 15], place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    assert "your Helmet goes, for 50 XP and 20 gold." in tooltip(driver, f"buy:{RING}")
    driver.click(f"buy:{RING}")
    assert kinds(run.hero.bag) == [*["staff"] * 15, RING]
    assert ("Bag full: Helmet paid" in words_on(driver), misprints(driver)) == (True, [])
    driver.click("undo_trade")
    assert "Helmet paid" not in words_on(driver)


def win_a_big_fight(driver, start):
    def arrange(run):
        scene(cards=["trap"] * 8, items=["staff"] * 16, enemies=[("zombie", 2)] * 8)(run)
        for enemy in run.state.enemies:
            enemy.health = 1

    run = start(arrange)
    before = {thing.id for thing in run.hero.bag}
    driver.use("speed_8")
    driver.wait_until(lambda: driver.play.context.director.arriving, frame=0.03)
    driver.use("speed_1")
    return run, len(before - {thing.id for thing in run.hero.bag})


def test_overflow_says_what_it_paid(driver, start):
    _, lost = win_a_big_fight(driver, start)
    driver.wait_until(lambda: driver.play.context.director.payouts)
    assert f"Bag full: {lost} items paid {50 * lost} XP and {20 * lost} gold" in words_on(driver)


def test_help_says_that_overflow_pays(driver, start):
    start()
    driver.key(pygame.K_F1)
    assert "Most XP comes from a full bag or hand" in words_on(driver)
    assert misprints(driver) == []


def test_a_full_bag_looks_full_while_its_finds_are_on_their_way(driver, start):
    run, _ = win_a_big_fight(driver, start)
    assert run.hero.bag[-1].id in driver.play.context.director.arriving
    canvas = driver.ui.canvas
    middle = canvas.pixel_box(
        driver.ui.controls.find(stack_holding(run, run.hero.bag[-1].id).name).box.scale_by(0.6)
    )
    assert len(set(pygame.image.tobytes(canvas.surface.subsurface(middle), "RGB"))) > 30


def test_the_bag_keeps_still_under_the_mouse_and_closes_up_once_it_leaves(driver, start):
    run = start(scene(items=["helmet", "shield", "stake"]))
    first, second = (driver.ui.controls.find(f"bag:{index}").box.center for index in (0, 1))
    driver.click(first, pygame.BUTTON_RIGHT)
    driver.click(first, pygame.BUTTON_RIGHT)
    assert kinds(run.hero.bag) == ["shield", "stake"]
    driver.click(second, pygame.BUTTON_RIGHT)
    assert kinds(run.hero.bag) == ["stake"]
    driver.hover("map")
    assert driver.ui.controls.find("bag:0").box.center == first
