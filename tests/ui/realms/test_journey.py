"""A new player's first visit, by keys and mouse alone, and coming back to it."""

import pygame
import pytest
from driver import RealmsDriver

import shardkeep
from shardkeep.campaigns.realms.commands import Equip, Tick
from shardkeep.campaigns.realms.rules import equipment, inventory
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.ui.navigation import offer_game, watch_game
from shardkeep.ui.toolkit.draw_cache import MOST_FRAMES_LATE
from tests.campaigns.realms.arena import Arena
from tests.ui.reading import without_memos, words_on

SMALL = (640, 360)  # quick to draw


def go_to(driver, place):
    run = driver.play.context.run
    station = next(s for s in stations(run) if place in (s.kind, s.to))
    driver.walk_to((station.x, station.y), within=1.8)


def fight_for_the_axe(driver, bot, swap, drink):
    """Fight on the bot's advice, which may be to swap to the bow or to drink."""
    run = driver.play.context.run
    while not inventory.owned(run, "MW02"):
        wish = driver.follow(bot, lambda: inventory.owned(run, "MW02"))
        if not (isinstance(wish, Tick) or inventory.owned(run, "MW02")):
            swap() if isinstance(wish, Equip) else drink()


def test_hub_portal_fight_loot_equip_and_shop(open_window):
    driver = open_window(SMALL, RealmsDriver)
    offer_game(driver.ui, shardkeep.new_game("realms", seed=1))
    run, bot = driver.play.context.run, shardkeep.new_bot("realms", "smart")
    driver.wait(0.1)
    assert "Enter Rat Cellars (Normal)" in words_on(driver)
    assert "Walk with W A S D" in words_on(driver)

    go_to(driver, "dungeon_2")
    assert "First clear Rat Cellars (Normal) and reach level" in words_on(driver)
    go_to(driver, "dungeon_1")
    driver.key(pygame.K_e)
    assert run.scene.stage == "dungeon_1_normal"

    driver.key(pygame.K_q)  # to the bow, which the bot prefers
    driver.follow(bot, lambda: run.state.tally.kills)
    assert run.state.tally.kills
    assert driver.ui.time < 30
    fight_for_the_axe(driver, bot, lambda: driver.key(pygame.K_q), lambda: driver.key(pygame.K_1))
    driver.follow(bot, lambda: run.hero.level >= 4)
    driver.let_go_of_all()
    driver.key(pygame.K_i)
    driver.wait(0.5, 0.1)
    slot = [item and item.kind for item in run.hero.bags["weapon"]].index("MW02")
    driver.drag(f"bag:weapon:{slot}", "worn:weapon")
    driver.key(pygame.K_i)
    assert equipment.loadout(run).kinds["weapon"] == "MW02"
    assert driver.ui.time < 180

    driver.walk_to(run.layout.portals[0], within=1.5)
    driver.key(pygame.K_e)
    assert run.scene.stage is None
    go_to(driver, "potion_seller")
    gold, healing = run.hero.gold, run.hero.pouch[0].count
    driver.key(pygame.K_e)
    driver.wait(0.5, 0.1)
    driver.click("stock:P07")
    driver.click("buy")
    assert (run.hero.gold, run.hero.pouch[0].count) == (gold - 30, healing + 1)


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_the_same_first_visit_without_a_mouse(open_window, device):
    driver, is_on_pad = open_window(SMALL, RealmsDriver), device == "pad"
    driver.device = device

    def press(key, button):
        driver.let_go_of_all()
        driver.button(button) if is_on_pad else driver.key(key)
        driver.wait(0.5, 0.1)

    offer_game(driver.ui, shardkeep.new_game("realms", seed=1))
    run, bot = driver.play.context.run, shardkeep.new_bot("realms", "smart")
    go_to(driver, "dungeon_1")
    assert ("Walk with the left stick" in words_on(driver)) == is_on_pad
    press(pygame.K_e, "a")
    fight_for_the_axe(
        driver, bot, lambda: press(pygame.K_q, "left_shoulder"), lambda: press(pygame.K_1, "up")
    )
    driver.follow(bot, lambda: run.hero.level >= 4)
    press(pygame.K_i, "y")
    press(pygame.K_RETURN, "a")
    press(pygame.K_ESCAPE, "b")
    assert equipment.loadout(run).kinds["weapon"] == "MW02"

    driver.walk_to(run.layout.portals[0], within=1.5)
    press(pygame.K_e, "a")
    go_to(driver, "potion_seller")
    gold = run.hero.gold
    press(pygame.K_e, "a")
    press(pygame.K_RETURN, "a")
    assert run.hero.gold == gold - 30
    assert driver.ui.prompts.device == device


def test_two_keys_on_the_title_screen_begin_a_game(open_window):
    driver = open_window(SMALL, RealmsDriver)
    driver.key(pygame.K_2)
    driver.key(pygame.K_RETURN)
    assert "Lantern Hall" in words_on(driver)


def test_a_fight_that_was_quit_resumes_at_that_moment_and_waits_for_the_player(open_window, watch):
    arena = Arena()
    arena.meet("small1_a", (3, 0), awake=True)
    driver = watch(arena)
    driver.wait_until(lambda: arena.run.scene.mobs[-1].threat, frame=1 / 60)
    digest = arena.game.digest()

    driver = open_window(SMALL, RealmsDriver)
    driver.click("continue")
    driver.wait(1, 0.1)
    assert driver.play.context.game.digest() == digest
    assert "Move to go on" in words_on(driver)
    driver.key(pygame.K_a)
    driver.wait(0.1)
    assert driver.play.context.run.state.tick > arena.state.tick


def test_the_last_boss_brings_the_epilogue_once_and_play_goes_on(open_window, watch):
    arena = Arena(stage="dungeon_3_nightmare")
    arena.state.tally.clears |= {"forest_3_nightmare": 1, "fantasy_3_nightmare": 1}
    arena.last.health = 1
    driver = watch(arena)
    arena.put_on((arena.last.x - 2, arena.last.y))
    driver.hold(pygame.K_j)
    driver.wait_until(lambda: driver.sees("play_on"), most_seconds=6)
    driver.wait(1.2, 0.1)
    driver.click("play_on")

    driver = open_window(SMALL, RealmsDriver)
    driver.click("continue")
    driver.key(pygame.K_a)
    driver.wait(4, 0.1)
    assert driver.screen is driver.play
    assert "realms_last_boss" in driver.play.session.profile.milestones


def test_a_watched_bot_plays_and_the_player_cannot(open_window):
    driver, game = open_window(SMALL, RealmsDriver), shardkeep.new_game("realms", seed=1)
    watch_game(driver.ui, game, shardkeep.new_bot("realms", "smart"))
    driver.wait_until(lambda: game.state.tally.kills, most_seconds=30, frame=0.08)
    held = equipment.loadout(game.run).kinds["weapon"]
    driver.key(pygame.K_q)
    assert "You can only watch" in words_on(driver)
    assert equipment.loadout(game.run).kinds["weapon"] == held


def test_the_panels_that_are_replayed_never_go_stale(open_window):
    driver, game = open_window(SMALL, RealmsDriver), shardkeep.new_game("realms", seed=2)
    watch_game(driver.ui, game, shardkeep.new_bot("realms", "smart"))
    while game.state.hero.level < 4:
        driver.wait(0.32, 0.08)
        for _ in range(MOST_FRAMES_LATE):
            driver.app.frame(0)
        driver.play.stage.animator.is_opening = True  # so that no figure waits for its frame
        driver.app.frame(0)
        replayed = driver.ui.canvas.surface.get_buffer().raw
        with without_memos():
            driver.app.frame(0)
        is_same = driver.ui.canvas.surface.get_buffer().raw == replayed
        assert is_same, game.state.tick
