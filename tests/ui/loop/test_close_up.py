"""The close-up in which a battle is shown."""

import math
from itertools import combinations

import pygame
import pytest
from driver.screen_check import collisions

from shardkeep.campaigns.loop.rules.building import place_building
from shardkeep.campaigns.loop.state import Soldier
from tests.ui.loop.scenes import kinds, scene
from tests.ui.reading import tooltip, words_on

ZOMBIES = [("zombie", 2)] * 3


def fight(driver, start, arrange, **changes):
    run = start(arrange, **changes)
    driver.wait_until(lambda: run.state.rounds, frame=0.05)
    driver.wait(0.25, 0.05)
    return run


def shown(driver):
    return dict(driver.play.close_up.view.fighters())


def test_a_battle_opens_it_with_each_fighter_and_his_health(driver, start):
    run = fight(driver, start, scene(enemies=[("zombie", 2), ("vampire", 2)], health=640))
    driver.use("pause")
    driver.wait(0.5, 0.1)
    assert sorted(kinds(shown(driver))) == ["hero", "vampire", "zombie"]
    assert {str(run.hero.health // 100), "10", "30"} <= set(words_on(driver).splitlines())
    vampire = next(box for actor, box in shown(driver).items() if actor.kind == "vampire")
    assert "Health 30 / 30" in tooltip(driver, vampire.center)


@pytest.mark.parametrize(("speed", "is_open"), [(1, True), (2, True), (4, False), (8, False)])
def test_it_is_skipped_at_high_speeds(driver, start, speed, is_open):
    run = start(scene(enemies=ZOMBIES))
    driver.use(f"speed_{speed}")
    driver.wait_until(lambda: run.state.rounds > 1)
    assert driver.sees("close_up") == is_open


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_it_can_be_switched_off(driver, start, device):
    fight(driver, start, scene(enemies=ZOMBIES))
    if device == "mouse":
        driver.click("battle_close_up")
    elif device == "keys":
        driver.key(pygame.K_c)
    else:
        driver.choose("battle_close_up", is_on_pad=True)
    driver.wait(0.3, 0.1)
    assert (driver.sees("close_up"), driver.ui.settings.battle_close_up) == (False, False)


@pytest.mark.parametrize("is_on", [True, False])
def test_it_takes_no_time_from_the_game(driver, start, is_on):
    driver.ui.settings.battle_close_up = is_on
    run = start(scene(enemies=[("slug", 2), ("slug", 7)]))
    driver.wait(8, 0.2)
    assert run.state.kills
    assert run.seconds == pytest.approx(8, abs=1)


def test_thirty_fighters_each_have_a_place_and_no_number_covers_one(driver, start):
    def arrange(run):
        scene(enemies=[("zombie", 2)] * 24)(run)
        run.state.soldiers += [Soldier(run.new_id(), 1000) for _ in range(8)]
        for enemy in run.state.enemies:
            enemy.level, enemy.health = 9, 10_000

    run = start(arrange, rules={"enemy_growth": 100})
    driver.wait_until(lambda: run.state.rounds, frame=0.05)
    driver.use("pause")
    driver.wait(1.5, 0.1)
    boxes, allies, foes = list(shown(driver).values()), run.state.soldiers, run.state.battle.foes
    assert len(boxes) == 1 + len(allies) + len(foes) >= 30
    assert all(map(driver.ui.controls.find("close_up").box.contains, boxes))
    assert not any(one.collidepoint(other.center) for one, other in combinations(boxes[1:], 2))
    assert {f"{len(foes)} enemies", f"{len(allies)} allies"} <= set(words_on(driver).splitlines())
    driver.use("pause")
    for _ in range(4):
        driver.wait(0.2, 0.1)
        assert collisions(driver) == []


def test_a_battle_of_one_round_is_left_to_the_map(driver, start):
    def arrange(run):
        scene(enemies=[("zombie", 2)])(run)
        run.state.enemies[0].health = 100

    run = start(arrange)
    for _ in range(25):
        driver.wait(0.1, 0.1)
        assert not driver.sees("close_up")
    assert run.state.kills == {"zombie": 1}


def test_it_closes_within_a_second_of_the_last_blow(driver, start):
    run = fight(driver, start, scene(enemies=[("zombie", 2)]))
    assert driver.sees("close_up")
    driver.wait_until(lambda: not (run.state.battle or driver.play.context.stage.hero.is_fighting))
    driver.wait(1, 0.1)
    assert not driver.sees("close_up")


def test_the_heros_health_bar_keeps_its_figure_through_a_round(driver, start):
    run = fight(driver, start, scene(enemies=[("vampire", 2)], health=640))
    for _ in range(12):
        driver.wait(0.1, 0.1)
        assert str(math.ceil(driver.play.context.stage.hero.health)) in words_on(driver).split()
    assert run.state.rounds > 1


def test_a_blow_shows_what_its_victims_figure_falls_by(driver, start):
    def arrange(run):
        scene(enemies=[("zombie", 2)], items=["helmet"])(run)
        run.hero.worn["helmet"] = run.hero.bag.pop()
        place_building(run, "campfire", (2, 2))

    start(arrange)
    text = driver.play.context.stage.effects.text
    driver.wait_until(text.showing)
    assert text.showing()[0][0] == "−8"  # 8.5 leaves 6.5 of its 15, which shows as 7
    assert "7" in words_on(driver).split()


def test_the_player_drinks_equips_and_builds_while_it_is_open(driver, start):
    arrange = scene(enemies=ZOMBIES, cards=["tower"], items=["helmet", "potion"], health=500)
    run = fight(driver, start, arrange)
    driver.use("pause")
    driver.use("drink")
    driver.drag("bag:0", "slot:helmet")
    assert driver.ui.controls.find("close_up").box.collidepoint(driver.cell(4, 4))
    driver.drag("card:0", driver.cell(4, 4))
    assert (run.hero.bag, run.hero.health, kinds(run.state.buildings)) == ([], 100_000, ["tower"])
    driver.use("pause")
    driver.wait(1, 0.1)
    assert driver.sees("close_up")


def test_a_campfire_and_the_towers_are_seen_to_help(driver, start):
    def arrange(run):
        scene(enemies=ZOMBIES)(run)
        for kind, cell in (("campfire", (2, 2)), ("tower", (3, 2))):
            place_building(run, kind, cell)

    run = fight(driver, start, arrange)
    tower = driver.play.context.director.buildings[run.state.buildings[1].id]
    assert driver.play.close_up.view.body(tower)
    assert "Damage ×2" in words_on(driver)


def test_a_boss_towers_over_the_hero_and_the_ending_waits_for_its_fall(driver, start):
    def arrange(run):
        scene(enemies=[("doggie", 1)])(run)
        run.state.enemies[0].health, run.hero.experience = 500, 0

    driver.ui.settings.pause_on_boss = False
    goal = {"goal-condition": {"goal": "experience", "quantity": 1}}
    run = fight(driver, start, arrange, **goal)
    heights = {actor.kind: box.h for actor, box in shown(driver).items()}
    assert heights["doggie"] > 1.4 * heights["hero"]
    assert run.state.ending == "goal"
    driver.wait(0.5, 0.1)
    assert "Doggie is defeated!" not in words_on(driver)  # he is still on his feet
    assert "−5" in words_on(driver).splitlines()
    driver.wait(1, 0.1)
    assert "Doggie is defeated!" in words_on(driver)
    driver.wait(0.5, 0.1)
    assert driver.screen is driver.play
    driver.wait_until(lambda: driver.sees("main_menu"), most_seconds=2)
