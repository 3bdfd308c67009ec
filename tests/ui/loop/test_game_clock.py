"""Pause, speed, the alarms and auto-equip."""

from itertools import cycle

import pygame
import pytest

import shardkeep
from shardkeep.campaigns.loop.state import GOLD_PILE
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import list_saves
from shardkeep.ui.loop.hud.hints import lessons
from shardkeep.ui.loop.screens.ending import EndScreen
from shardkeep.ui.navigation import offer_game, watch_game
from tests.ui.loop.scenes import LAST_PLACE, kinds, scene
from tests.ui.reading import words_on

VAMPIRES = [("vampire", 3)] * 3


def test_l5_space_toggles_pause(driver, start):
    run = start()
    driver.key(pygame.K_SPACE)
    ticks = run.state.ticks
    driver.wait(2, 0.1)
    assert run.state.ticks == ticks
    assert "Paused" in words_on(driver)
    driver.key(pygame.K_SPACE)
    driver.wait(1, 0.1)
    assert run.state.ticks > ticks


@pytest.mark.parametrize("speed", [1, 2, 4, 8])
def test_each_speed_multiplies_game_time(driver, start, speed):
    run = start()
    driver.click(f"speed:{speed}")
    driver.wait(8 / speed, 0.05)
    assert run.seconds == pytest.approx(8, abs=1)


@pytest.mark.parametrize("percent", [50, 200])
def test_the_game_speed_option_multiplies_game_time_too(driver, start, percent):
    driver.ui.settings.game_speed = percent
    run = start()
    driver.click("speed:4")
    driver.wait(200 / percent, 0.05)
    assert run.seconds == pytest.approx(8, abs=1)


def test_a_hint_stays_up_as_long_at_any_game_speed(driver):
    driver.ui.settings.game_speed = 200
    offer_game(driver.ui, shardkeep.new_game("loop", seed=1))
    driver.wait(lessons().hints["walk"].seconds - 1, 0.25)
    assert driver.play.hints.showing == "walk"


@pytest.mark.parametrize(
    ("verbs", "percent", "is_calm"),
    [
        (["speed_1"], 200, False),
        (["speed_2", "pause", "pause"], 100, False),
        (["speed_4"], 50, True),
        (["speed_8", "pause", "speed_2", "speed_4"], 200, False),
    ],
)
def test_no_pace_changes_what_the_same_commands_lead_to(driver, start, verbs, percent, is_calm):
    """The twin has no screen, and so no animation. Each drinks after the same step."""
    driver.ui.settings.game_speed, driver.ui.settings.reduced_motion = percent, is_calm
    start(scene(enemies=VAMPIRES, items=["potion"]))
    game, keys = driver.play.context.game, cycle(verbs)
    twin = shardkeep.loads(game.dumps())
    for rounds, last in ((4, {"type": "drink"}), (12, None)):
        while game.state.rounds < rounds:
            driver.use(next(keys))
            driver.wait(0.3, 0.093)
        while twin.view()["seconds"] < game.view()["seconds"]:
            twin.apply({"type": "advance"})
        if last:
            twin.apply(last)
            driver.use("drink")
    assert (twin.digest(), game.run.hero.bag) == (game.digest(), [])


def test_the_map_shows_every_blow_and_ends_in_step_with_the_rules(driver, start):
    run = start(scene(enemies=[("slug", 2)]))
    seen = set()

    def slug_is_gone():
        seen.update(line for line in words_on(driver).splitlines() if line.startswith(("−", "+")))
        return run.state.kills and not driver.play.context.stage.hero.is_fighting

    driver.wait_until(slug_is_gone, frame=0.05)
    assert {"−5", "+5 XP"} <= seen
    assert driver.play.context.stage.hero.health == run.hero.health / 100 == 995


@pytest.mark.parametrize("is_on", [True, False])
def test_low_health_pauses_once_if_asked(driver, start, is_on):
    driver.ui.settings.pause_on_low_health = is_on
    run = start(scene(enemies=VAMPIRES, health=300, items=["potion"]))
    driver.key(pygame.K_4)
    driver.wait(4, 0.1)
    assert ("Low health! Press H" in words_on(driver)) is is_on
    assert (run.hero.health > 0) is is_on


def test_a_boss_pauses_the_game(driver, start):
    def on_the_eve(run):
        run.state.cycles, run.hero.place = 19, LAST_PLACE

    run = start(on_the_eve, rules={"bosses": True})
    driver.wait(3, 0.1)
    assert "Doggie is on the road!" in words_on(driver)
    assert run.hero.place == 0


@pytest.mark.parametrize("is_on", [True, False])
def test_auto_equip_fills_only_empty_slots_and_only_with_new_finds(driver, start, is_on):
    def finds(run):
        scene(items=["armour"])(run)
        run.state.pickups.update({2: "helmet", 3: "stake", 4: GOLD_PILE})

    run = start(finds)
    if is_on:
        driver.click("auto_equip")
    driver.wait_until(lambda: run.hero.gold)
    assert kinds(run.hero.worn.values()) == (["sword", "helmet"] if is_on else ["sword"])


def test_a_watched_bot_plays_alone_and_earns_nothing(driver, world_file):
    world = world_file(**{"goal-condition": {"goal": "cycles", "quantity": 2}})
    game = shardkeep.new_game("loop", seed=1, world=world)
    watch_game(driver.ui, game, shardkeep.new_bot("loop", "smart"))
    driver.wait(0.1)
    driver.click("slot:weapon", pygame.BUTTON_RIGHT)
    assert "You can only watch" in words_on(driver)
    driver.key(pygame.K_4)
    driver.wait_until(lambda: isinstance(driver.screen, EndScreen))
    driver.click("main_menu")
    assert (game.outcome, read_profile()[0].runs, list_saves().saves) == ("won", [], [])


def test_drinking_ends_the_pause_for_low_health(driver, start):
    start(scene(enemies=VAMPIRES, health=300, items=["potion"]))
    driver.wait_until(lambda: driver.play.clock.pause)
    driver.key(pygame.K_h)
    assert driver.play.clock.is_running
