"""What a full bag pays, and how a rare in it is guarded against surprise (L27)."""

from unittest.mock import patch

import pygame
import pytest
from driver.proofreading import misprints

from shardkeep.campaigns.loop.rules.belongings import gain_item
from shardkeep.campaigns.loop.rules.lifespan import finds_survived
from shardkeep.ui.toolkit.memo import Memo
from tests.ui.loop.scenes import LAST_PLACE, kinds, scene
from tests.ui.reading import tooltip, words_on

RING, ANDURIL = "the_one_ring", "anduril_flame_of_the_west"


def remedies(driver):
    return [line for line in words_on(driver).splitlines() if line.startswith(("Wear", "Drink a"))]


@pytest.mark.parametrize(("older", "newer"), [(0, 0), (4, 3), (0, 15), (15, 0)])
def test_the_countdown_is_what_the_rules_then_do(driver, start, older, newer):
    run = start(scene(items=["staff"] * older + [RING] + ["staff"] * newer))
    finds = finds_survived(run, run.hero.bag[older])
    said = f"survives {finds} more finds" if finds else "the next item destroys this one"
    assert said in tooltip(driver, f"bag:{older}")
    with patch.object(Memo, "draw", lambda memo, box, key, paint: paint()):
        assert str(finds) in words_on(driver).splitlines()
    for _ in range(finds):
        gain_item(run, "staff")
    assert RING in kinds(run.hero.bag)
    gain_item(run, "staff")
    assert RING not in kinds(run.hero.bag)


def test_buying_the_ring_warns_before_any_gold_is_paid(driver, start):
    run = start(scene(gold=3000, place=LAST_PLACE))
    driver.wait_until(lambda: driver.sees("leave_shop"))
    price = run.state.shop.buying[RING]
    driver.click(f"buy:{RING}")
    assert "it will survive only 15 finds" in words_on(driver)
    driver.key(pygame.K_RETURN)
    assert (run.hero.gold, run.hero.bag) == (3000, [])
    driver.wait(0.5, 0.1)
    driver.click(f"buy:{RING}")
    driver.click(f"Buy for {price:,}")
    assert (run.hero.gold, kinds(run.hero.bag)) == (3000 - price, [RING])


def test_play_pauses_once_for_a_rare_with_remedies_that_work(driver, start):
    driver.ui.settings.ui_scale = 125
    run = start(scene(items=[RING, "potion", "helmet", *["staff"] * 13], health=500))
    assert "The One Ring is about to be lost!" in words_on(driver)
    assert (remedies(driver), misprints(driver)) == (["Drink a potion", "Wear Helmet"], [])
    driver.choose("remedy:0", is_on_pad=True)
    driver.choose("remedy:0", is_on_pad=True)
    assert "It survives 2 more finds" in words_on(driver)
    assert run.state.ticks == 0
    driver.use("pause")
    driver.wait(1.5, 0.1)
    assert run.state.ticks > 1


def test_what_is_older_than_the_rare_is_no_remedy(driver, start):
    start(scene(items=["potion", "helmet", RING, *["staff"] * 13], health=500))
    assert "nothing like that to use just now" in words_on(driver)
    assert remedies(driver) == []


def test_wearing_the_rare_saves_it_and_play_goes_on(driver, start):
    run = start(scene(items=[ANDURIL, *["staff"] * 15]))
    driver.click("remedy:0")
    assert (run.hero.worn["weapon"].kind, driver.play.pace.pause_reason) == (ANDURIL, None)


def test_a_big_battle_warns_before_its_finds_come_all_at_once(driver, start):
    run = start(scene(items=[RING, *["staff"] * 5], enemies=[("zombie", 3)] * 12))
    assert driver.play.pace.is_running
    driver.wait_until(lambda: driver.play.pace.rare_at_risk)
    assert "It survives 10 more finds" in words_on(driver)
    assert run.state.battle.round == 0


def win_a_big_fight(driver, start):
    def arrange(run):
        scene(cards=["trap"] * 8, items=["staff"] * 16, enemies=[("zombie", 2)] * 8)(run)
        for enemy in run.state.enemies:
            enemy.health = 1

    run = start(arrange)
    before = {thing.id for thing in run.hero.bag}
    driver.use("speed_8")
    driver.wait_until(lambda: driver.play.table.director.arriving, frame=0.03)
    driver.use("speed_1")
    return run, len(before - {thing.id for thing in run.hero.bag})


def test_overflow_says_what_it_paid(driver, start):
    _, lost = win_a_big_fight(driver, start)
    driver.wait_until(lambda: driver.play.table.director.payouts)
    assert f"Bag full: {lost} items paid {50 * lost} XP and {20 * lost} gold" in words_on(driver)


def test_help_says_that_overflow_pays(driver, start):
    start()
    driver.key(pygame.K_F1)
    assert "Most XP comes from a full bag or hand" in words_on(driver)
    assert misprints(driver) == []


def test_a_full_bag_looks_full_while_its_finds_are_on_their_way(driver, start):
    run, _ = win_a_big_fight(driver, start)
    assert run.hero.bag[-1].id in driver.play.table.director.arriving
    canvas = driver.ui.canvas
    middle = canvas.pixel_box(driver.ui.controls.find("bag:15").box.scale_by(0.6))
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
