"""The menus, and Loop."""

import json
import math
import tempfile
from pathlib import Path

import pygame
from driver import LoopDriver

import shardkeep
from screen_tours import Shoot
from shardkeep.campaigns.loop.commands import Build
from shardkeep.campaigns.loop.rules.building import legal_cells, place_building
from shardkeep.campaigns.loop.rules.inventory import gain_card, gain_item
from shardkeep.campaigns.loop.rules.spawning import spawn
from shardkeep.campaigns.loop.state import Item, Soldier
from shardkeep.text import tr
from shardkeep.ui.navigation import offer_game


def menus(driver: LoopDriver, shoot: Shoot) -> None:
    shoot("title_new")
    with tempfile.TemporaryDirectory() as folder:
        broken = Path(folder, "my_world.json")
        broken.write_text('{"path": {"x": 0, "y": 0, "path": ["RIGHT", "DOWN", "LEFT"]}}')
        driver.drop_file(broken)
    shoot("broken_world")
    driver.click(tr("OK"))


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
    driver.click("credit:tower")
    shoot("loop_credits")
    driver.key(pygame.K_ESCAPE)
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
    driver.click(tr("OK"))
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


def stage_battle(driver: LoopDriver, world: str, *enemies: str, cycles: int, soldiers: int) -> None:
    """Begin just before a battle with these, under two towers and beside a campfire."""
    game = shardkeep.new_game("loop", seed=1, world=world)
    run, place = game.run, len(game.run.board.road) // 4
    run.state.cycles, run.hero.place = cycles, place - 2
    run.hero.worn["weapon"] = Item(run.new_id(), "sword", cycles * 8)
    run.hero.worn |= {slot: Item(run.new_id(), slot) for slot in ("armour", "shield", "helmet")}
    run.state.soldiers = [Soldier(run.new_id(), 1000) for _ in range(soldiers)]
    for kind in ("potion", "staff", "potion", "stake", "staff", "staff", "helmet"):
        gain_item(run, kind)
    for kind in ("tower", "tower", "campfire"):
        gain_card(run, kind)
        cells = legal_cells(run, kind)
        place_building(run, kind, min(cells, key=lambda c: math.dist(c, run.board.road[place])))
    for kind in enemies:
        spawn(run, kind, place)
    offer_game(driver.ui, game)
    driver.hover((-1, -1))


def close_ups(driver: LoopDriver, shoot: Shoot) -> None:
    """A duel, a crowd and each boss, then undoing a building and restarting."""
    crowd = ["zombie", "slug", "zombie", "vampire", "zombie"] * 6
    battles = {
        "duel": ("long_road", ["zombie"], 0, 1),
        "crowd": ("long_road", crowd, 2, 9),
        "veterans": ("bloodfen", ["slug", "zombie", "vampire"], 8, 2),
        "doggie": ("last_road", ["doggie"], 20, 2),
        "elan": ("last_road", ["elan_muske", "zombie", "slug"], 40, 3),
    }
    for name, (world, enemies, cycles, soldiers) in battles.items():
        stage_battle(driver, world, *enemies, cycles=cycles, soldiers=soldiers)
        state = driver.play.context.run.state
        while not state.rounds:
            driver.wait(0.1, 0.05)
            if driver.play.clock.pause:
                driver.use("pause")
        driver.wait(0.4)
        shoot(f"loop_close_up_{name}")
    driver.use("close_up")
    driver.wait(0.6, 0.05)
    shoot("loop_boss_on_map")
    driver.use("close_up")
    context = driver.play.context
    card = context.run.hero.hand[0]
    driver.perform(Build(card.id, *legal_cells(context.run, card.kind)[0]))
    driver.hover("undo_build")
    shoot("loop_undo")
    driver.key(pygame.K_ESCAPE)
    driver.click("restart")
    shoot("loop_restart")
    driver.click(tr("Cancel"))
    driver.click("resume")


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
    driver.hover("bag:0")
    driver.wait(1.5)
    shoot("loop_tooltip")
    driver.follow(idle, lambda: driver.sees("main_menu"))
    shoot("loop_defeat")
    driver.click("main_menu")


def loop(driver: LoopDriver, shoot: Shoot) -> None:
    first_world(driver, shoot)
    huge_world(driver, shoot)
    close_ups(driver, shoot)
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
