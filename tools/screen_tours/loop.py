"""The menus, and Loop."""

import json
import tempfile
from pathlib import Path

import pygame
from driver import LoopDriver

import shardkeep
from screen_tours import Shoot
from shardkeep.ui.navigation import offer_game


def menus(driver: LoopDriver, shoot: Shoot) -> None:
    shoot("title_new")
    with tempfile.TemporaryDirectory() as folder:
        broken = Path(folder, "my_world.json")
        broken.write_text('{"path": {"x": 0, "y": 0, "path": ["RIGHT", "DOWN", "LEFT"]}}')
        driver.drop_file(broken)
    shoot("broken_world")
    driver.click("OK")


def first_world(driver: LoopDriver, shoot: Shoot) -> None:
    offer_game(driver.ui, shardkeep.new_game("loop", seed=2))
    driver.wait(2)
    shoot("loop_start")
    context, bot = driver.play.context, shardkeep.new_bot("loop", "smart")
    state = context.run.state
    driver.key(pygame.K_4)
    driver.follow(bot, lambda: state.cycles == 6 and driver.sees("leave_shop"))
    driver.hover("ware:crossbow")
    shoot("loop_shop")
    by_gamepad(driver, shoot)
    driver.key(pygame.K_ESCAPE)
    shoot("pause")
    driver.click("help")
    shoot("loop_help")
    driver.click("done")
    driver.click("resume")
    driver.ui.settings.hints = False
    big_battle(driver, shoot, "long_road")
    driver.key(pygame.K_4)
    driver.follow(bot, lambda: driver.sees("main_menu"))
    shoot("loop_victory")
    driver.click("main_menu")


def by_gamepad(driver: LoopDriver, shoot: Shoot) -> None:
    """Leave the shop, and play on without the mouse until there is a card to place."""
    context, idle = driver.play.context, shardkeep.new_bot("loop", "idle")
    driver.button("right_shoulder")
    shoot("loop_pad_shop")
    driver.follow(idle, lambda: context.run.hero.hand and driver.play.clock.is_running)
    driver.use("pause")
    driver.wait(1, 0.1)
    driver.use("cards")
    driver.tap(pygame.K_RETURN, pygame.K_RIGHT)
    shoot("loop_pad_building")
    driver.tap(pygame.K_ESCAPE, pygame.K_UP, pygame.K_UP)
    shoot("loop_pad_looking")
    driver.use("pause")
    driver.hover((-1, -1))


def huge_world(driver: LoopDriver, shoot: Shoot) -> None:
    steps = ["RIGHT"] * 30 + ["DOWN"] * 44 + ["LEFT"] * 30 + ["UP"] * 44
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "far_round.json")
        file.write_text(
            json.dumps({"path": {"x": 2, "y": 2, "path": steps}, "width": 36, "height": 50})
        )
        offer_game(driver.ui, shardkeep.new_game("loop", seed=1, world=file))
    driver.wait(0)
    driver.click("OK")
    driver.wait(12, 0.1)
    shoot("loop_huge")
    driver.use("zoom")
    driver.wait(1, 0.1)
    shoot("loop_huge_close")


def big_battle(driver: LoopDriver, shoot: Shoot, world: str) -> None:
    """Play on to the next battle of some size, and catch the hero's blow as it lands."""
    state, bot = driver.play.context.run.state, shardkeep.new_bot("loop", "smart")
    driver.key(pygame.K_4)

    def is_in_a_big_battle() -> bool:
        return bool(state.battle and len(state.battle.foes) > 1 and state.battle.round > 0)

    driver.follow(bot, lambda: state.cycles >= 3 and is_in_a_big_battle())
    driver.key(pygame.K_1)
    driver.hover((-1, -1))
    rounds = state.rounds
    driver.wait_until(lambda: state.rounds > rounds or not state.battle, frame=1 / 60)
    driver.wait(0.48)
    shoot(f"loop_{world}")


def building_and_defeat(driver: LoopDriver, shoot: Shoot) -> None:
    """Carry on without a plan, which a challenge world punishes."""
    context, idle = driver.play.context, shardkeep.new_bot("loop", "idle")
    hero = context.run.hero
    driver.key(pygame.K_4)
    driver.follow(idle, lambda: len(hero.hand) > 5 and not context.director.arriving)
    index = next(i for i, card in enumerate(hero.hand) if card.kind in ("tower", "campfire"))
    driver.click(f"card:{index}")
    spots = [c for c in context.game.legal_commands() if c.get("card") == hero.hand[index].id]
    spot = spots[len(spots) // 2]
    driver.hover(driver.cell(spot["x"], spot["y"]))
    driver.wait(0.5)
    shoot("loop_building")
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_SPACE)
    driver.hover("bag:1")
    driver.wait(1.5)
    shoot("loop_tooltip")
    driver.follow(idle, lambda: driver.sees("main_menu"))
    shoot("loop_defeat")
    driver.click("main_menu")


def loop(driver: LoopDriver, shoot: Shoot) -> None:
    first_world(driver, shoot)
    huge_world(driver, shoot)
    _, *worlds = shardkeep.new_game("loop").run.content.worlds
    for world in reversed(worlds):
        offer_game(driver.ui, shardkeep.new_game("loop", seed=1, world=world))
        driver.wait(0.1)
        big_battle(driver, shoot, world)
    building_and_defeat(driver, shoot)
    driver.hover("loop")
    shoot("title")
    driver.click("loop")
    shoot("loop_worlds")
