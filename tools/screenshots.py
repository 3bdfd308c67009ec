"""Drive the real interface without a display, and write a PNG of every screen."""

import argparse
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from driver import Driver, KeeperDriver, LoopDriver

import shardkeep
from shardkeep.campaigns.keeper.commands import Attack, Fight
from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.minigames.catalogue import PUZZLES
from shardkeep.campaigns.keeper.state import State
from shardkeep.ui.navigation import offer_game

Shoot = Callable[[str], None]


def menus(driver: LoopDriver, shoot: Shoot) -> None:
    shoot("title_new")
    driver.click("options")
    shoot("options")
    driver.click("done")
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
    table, bot = driver.play.table, shardkeep.new_bot("loop", "smart")
    state = table.run.state
    driver.key(pygame.K_4)
    driver.follow(bot, lambda: state.cycles == 6 and driver.sees("leave_shop"))
    driver.hover("ware:crossbow")
    shoot("loop_shop")
    driver.key(pygame.K_RETURN)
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


def big_battle(driver: LoopDriver, shoot: Shoot, world: str) -> None:
    """Play on to the next battle of some size, and catch the hero's blow as it lands."""
    state, bot = driver.play.table.run.state, shardkeep.new_bot("loop", "smart")
    driver.key(pygame.K_4)

    def is_in_a_big_battle() -> bool:
        return bool(state.battle and len(state.battle.foes) > 1 and state.battle.round > 0)

    driver.follow(bot, lambda: state.cycles >= 5 and is_in_a_big_battle())
    driver.key(pygame.K_1)
    driver.hover((-1, -1))
    rounds = state.rounds
    driver.wait_until(lambda: state.rounds > rounds or not state.battle, frame=1 / 60)
    driver.wait(0.48)
    shoot(f"loop_{world}")


def building_and_defeat(driver: LoopDriver, shoot: Shoot) -> None:
    """Carry on without a plan, which a challenge world punishes."""
    table, idle = driver.play.table, shardkeep.new_bot("loop", "idle")
    hero = table.run.hero
    driver.key(pygame.K_4)
    driver.follow(idle, lambda: len(hero.hand) > 5 and not table.director.arriving)
    index = next(i for i, card in enumerate(hero.hand) if card.kind in ("tower", "campfire"))
    driver.click(f"card:{index}")
    spots = [c for c in table.game.legal_commands() if c.get("card") == hero.hand[index].id]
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


def climb(driver: KeeperDriver, game: KeeperGame, until: Callable[[State], object]) -> None:
    """Let the bot play on unseen, then take its game up in the window."""
    driver.ui.go_home()
    bot = shardkeep.new_bot("keeper", "smart")
    while not until(game.state):
        game.apply(bot.choose(game))
    offer_game(driver.ui, shardkeep.loads(game.dumps()))
    driver.wait(0.1)
    if driver.sees("Start over"):
        driver.click("Start over")
    driver.hover((-1, -1))
    driver.wait(0.7, 0.1)


def keeper_start(driver: KeeperDriver, shoot: Shoot) -> None:
    driver.click("keeper")
    shoot("keeper_lobby")
    climb(driver, shardkeep.new_game("keeper", seed=1), lambda state: True)
    shoot("keeper_home_new")
    driver.click("tab:tokens")
    shoot("keeper_locked")
    driver.click("fight")
    driver.wait(1.5)
    shoot("keeper_first_battle")
    while driver.play.table.state.battle:
        driver.perform(driver.play.table.game.choices()[0])
    driver.click("tab:practice")
    shoot("keeper_practice")
    for timing in ("timed", "untimed"):
        for name in PUZZLES:
            driver.click(f"practise:{name}")
            driver.wait(0.5, 0.1)
            if name == "shape":
                shoot(f"keeper_explained_{timing}")
            driver.click("start")
            driver.wait(0.5, 0.1)
            shoot(f"keeper_{name}_{timing}")
            driver.wait(6, 0.1)
            driver.click("done")
        driver.click("timed_minigames")


def keeper_climb(driver: KeeperDriver, shoot: Shoot) -> None:
    game, driver.ui.settings.hints = shardkeep.new_game("keeper", seed=3, mode="wild"), False
    climb(driver, game, lambda state: state.next_boss and not state.battle)
    driver.click("fight")
    driver.wait(2)
    shoot("keeper_entrance")
    driver.settle()
    driver.wait(0.5)
    shoot("keeper_boss")
    climb(driver, game, lambda s: s.stage > 12 and s.location == "cherry_blossoms" and not s.battle)
    driver.perform(Fight())
    for foe in driver.play.table.sight.foes[:2]:
        driver.perform(Attack(foe.id))
    driver.hover((-1, -1))
    driver.wait(1.2)
    driver.key(pygame.K_a)
    driver.wait(0.3)
    shoot("keeper_battle")
    driver.settle()
    if driver.sees("foe:1"):
        driver.hover("foe:1")
    shoot("keeper_inspect")
    climb(driver, game, lambda state: state.battle and len(state.battle.enemies) > 5)
    shoot("keeper_crowd")
    climb(driver, game, lambda s: s.shards and not s.battle and s.report.end == "defeat")
    for tab in ("shop", "tokens", "inventory", "keeper"):
        driver.click(f"tab:{tab}")
        driver.hover((-1, -1))
        shoot(f"keeper_tab_{tab}")
    for act in (1, 2, 3):
        climb(driver, game, lambda state, act=act: state.battle and state.battle.act == act)
        shoot(f"keeper_stage_{act}")


def keeper_ending(driver: KeeperDriver, shoot: Shoot) -> None:
    game, bot = shardkeep.new_game("keeper", seed=3), shardkeep.new_bot("keeper", "smart")
    while not game.outcome:
        before, last = game.dumps(), bot.choose(game)
        game.apply(last)
    climb(driver, shardkeep.loads(before), lambda state: True)
    driver.play.table.apply(game.parse(last))
    driver.wait_until(lambda: driver.play.table.theatre.speech)
    driver.wait(4, 0.1)
    shoot("keeper_last_words")
    driver.wait_until(lambda: driver.sees("play_on"))
    shoot("keeper_ending")
    driver.click("play_on")
    driver.click("log")
    shoot("keeper_log")


TOURS = {
    "keeper": (KeeperDriver, (keeper_start, keeper_climb, keeper_ending)),
    "loop": (LoopDriver, (menus, loop)),
}


def shoot_into(folder: Path, driver: Driver, name: str) -> None:
    driver.screenshot(folder / f"{name}.png")
    print(folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1280x720", metavar="WIDTHxHEIGHT")
    parser.add_argument("--only", choices=TOURS, help="one campaign")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, arguments.size.split("x"))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for make_driver, tours in [TOURS[arguments.only]] if arguments.only else TOURS.values():
        with tempfile.TemporaryDirectory() as home:
            os.environ["SHARDKEEP_HOME"] = home
            driver = make_driver((width, height))
            try:
                for tour in tours:
                    tour(driver, partial(shoot_into, arguments.folder, driver))
            finally:
                driver.app.close()


if __name__ == "__main__":
    main()
