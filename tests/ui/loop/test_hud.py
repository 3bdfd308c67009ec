"""What the play screen tells the player. Expected numbers are the rulebook's."""

from unittest.mock import patch

import pygame
import pytest

import shardkeep
from shardkeep.campaigns.loop.rules.building import legal_cells, place_building
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.ui.loop.hud.hints import SITUATIONS, lessons
from shardkeep.ui.loop.screens.ending import EndScreen
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.title import TitleScreen
from tests.ui.loop.scenes import LAST_PLACE, scene
from tests.ui.reading import tooltip, words_on


def test_gear_is_compared_with_what_is_worn(driver, start):
    start(scene(items=["stake", "helmet"]))
    stake, helmet = tooltip(driver, "bag:0"), tooltip(driver, "bag:1")
    assert "Your damage: 5 › 2" in stake
    assert "Against Vampire: 5 › 12" in stake
    assert "Your damage: 5 › 4.25" in helmet
    assert "A hit from Zombie: 10 › 5" in helmet


def test_an_enemy_shows_what_it_would_deal_through_the_heros_gear(driver, start):
    start(scene(items=["armour", "helmet", "shield"], enemies=[("vampire", 11)]))
    driver.key(pygame.K_SPACE)
    for _ in range(3):
        driver.click("bag:0", pygame.BUTTON_RIGHT)
    driver.wait(0.5)
    feet = next(
        feet for feet, actor in driver.play.map.actor_drawing.drawn if actor.kind == "vampire"
    )
    vampire = tooltip(driver, (feet.x, feet.y - 30))
    assert "Damage 15 (5 to you) every round." in vampire
    assert "8% chance of a critical: 20 (7.5 to you)." in vampire


def test_cards_give_the_worlds_own_numbers(driver, start):
    start(scene(cards=["village", "trap"]), rules={"village_heal": 50, "trap_uses": 3})
    assert "You regain 50 health" in tooltip(driver, "card:0")
    assert "Good for 3 uses." in tooltip(driver, "card:1")


def test_the_goal_the_shop_and_the_deadline_are_always_in_view(driver, start):
    def later(run):
        run.state.cycles, run.hero.gold = 3, 120

    subgoals = [{"goal": "gold", "quantity": 200}, {"goal": "cycles", "quantity": 9}]
    goal = {"goal-condition": {"goal": "AND", "subgoals": subgoals}}
    start(later, rules={"cycle_limit": 10}, **goal)
    shown = words_on(driver).splitlines()
    for line in ("120 / 200 gold", "3 / 9 cycles", "Shop in 3 cycles", "Deadline in 7 cycles"):
        assert line in shown


def test_a_goal_32_deep_still_fits_the_bar(driver, start):
    goal = {"goal": "gold", "quantity": 5}
    for depth in range(32):
        subgoals = [{"goal": "cycles", "quantity": 50 + depth}, goal]
        goal = {"goal": "AND" if depth % 2 else "OR", "subgoals": subgoals}
    start(**{"goal-condition": goal})
    assert "and 47 more" in tooltip(driver, "goal")


@pytest.mark.parametrize(
    ("arrange", "changes", "expected"),
    [
        (scene(health=20, enemies=[("zombie", 2)] * 3), {}, ["Defeat", "Slain by a Zombie"]),
        (scene(place=LAST_PLACE), {"rules": {"cycle_limit": 1}}, ["Defeat", "deadline passed"]),
        (scene(), {"goal-condition": {"goal": "gold", "quantity": 0}}, ["Victory!", "The Keeper"]),
    ],
)
def test_l34_an_end_window_closes_only_through_its_button(
    driver, start, arrange, changes, expected
):
    driver.ui.settings.pause_on_low_health = False
    start(arrange, **changes)
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen))
    assert all(text in words_on(driver) for text in expected)
    driver.key(pygame.K_ESCAPE)
    driver.click((5, 5))
    assert isinstance(driver.screen, EndScreen)
    driver.click("main_menu")
    assert isinstance(driver.screen, TitleScreen)


def test_the_end_window_says_what_dealt_the_damage(driver, start):
    driver.ui.settings.pause_on_low_health = False
    start(scene(health=20, enemies=[("zombie", 2)] * 3))
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen))
    assert "Zombie\n20  (100%)" in words_on(driver)


def test_l42_the_end_window_and_a_tooltip_credit_each_building(driver, start):
    def arrange(run):
        scene(enemies=[("slug", 1)], place=0)(run)
        place_building(run, "tower", (2, 2))
        place_building(run, "tower", (7, 2))  # out of range

    run = start(arrange, **{"goal-condition": {"goal": "experience", "quantity": 1}})
    driver.ui.settings.battle_close_up = False
    driver.wait_until(lambda: run.state.rounds)
    assert "So far: 2 damage." in tooltip(driver, driver.cell(2, 2.4))
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen))
    assert "You\n8  (80%)\nTower ×2\n2  (20%)" in words_on(driver)
    driver.wait(1.1, 0.55)
    driver.click("credit:tower")
    assert words_on(driver).endswith("Tower ×2  ·  2 damage\n2\n0")
    assert "So far: 2 damage." in tooltip(driver, f"building:{run.state.buildings[0].id}")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.screen, EndScreen)


def test_hints_never_stop_play_and_are_not_shown_twice(open_window):
    driver, hint = open_window(), lessons().hints["walk"].text
    offer_game(driver.ui, shardkeep.new_game("loop", seed=1))
    driver.wait(2, 0.1)
    assert hint in words_on(driver)
    assert driver.play.context.run.state.ticks > 1
    driver.click("hint")
    driver = open_window()
    driver.click("continue")
    driver.wait(2, 0.1)
    assert driver.play.hints.showing not in ("walk", None)


def test_every_hint_has_a_situation():
    assert set(lessons().hints) == set(SITUATIONS)


@pytest.mark.parametrize(
    ("rares", "said"), [([], "No effect on this world"), (["tree_stump"], "secretly has the power")]
)
def test_confusing_mode_promises_secret_powers_only_where_there_are_two_rares(
    driver, start, rares, said
):
    start(mode="confusing", rare_items=rares)
    assert said in tooltip(driver, "hero")


def test_a_tower_is_seen_to_shoot_outside_battle(driver, start):
    def arrange(run):
        scene(enemies=[("zombie", 11)])(run)
        cells = legal_cells(run, "tower")
        place_building(run, "tower", min(cells, key=lambda c: distance(c, run.board.road[11])))

    run = start(arrange)
    stage = driver.play.context.stage
    zombie = stage.actors[run.state.enemies[0].id]
    with patch.object(stage.effects, "shoot", wraps=stage.effects.shoot) as add:
        driver.wait_until(lambda: zombie.health < 15, frame=0.03)
    assert (zombie.health, run.state.battle) == (13, None)
    assert "arrow" in [call.args[0] for call in add.call_args_list]
