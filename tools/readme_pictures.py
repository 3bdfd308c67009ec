"""Make the README's screenshots and animation, by playing the real interface on a bot's advice."""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from unittest.mock import patch

import pygame
from driver import Driver, KeeperDriver, LoopDriver, RealmsDriver, SagaDriver
from driver.saga import played_to
from PIL import Image

import shardkeep
from shardkeep.campaigns.loop.state import Building
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.saga.commands import Raid
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import siting
from shardkeep.ui.navigation import begin_game
from shardkeep.ui.play.unlock_banner import UnlockBanner

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE, PER_SECOND = (640, 360), 12.5  # of the animation
HAND_OFF_SECONDS, STILL_SECONDS = 6.5, 2.0  # filmed for it, and to choose a screenshot from


class Camera:
    """Stands in for `App.frame`, and keeps a picture every so often."""

    def __init__(self, driver: Driver, seconds: float = STILL_SECONDS) -> None:
        self._seconds = seconds
        self._ui, self._frame, self._due = driver.ui, driver.app.frame, driver.ui.time
        self.pictures: list[Image.Image] = []
        driver.app.frame = self

    @property
    def is_full(self) -> bool:
        return len(self.pictures) >= self._seconds * PER_SECOND

    def __call__(self, seconds: float) -> None:
        self._frame(seconds)
        if self._ui.time >= self._due and not self.is_full:
            self._due += 1 / PER_SECOND
            surface = self._ui.canvas.surface
            self.pictures.append(
                Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            )


def take_up(driver: Driver, game: shardkeep.Game, until: Callable[[], object]) -> shardkeep.Bot:
    """Let the bot play unseen until the moment, and open the window on it."""
    bot = shardkeep.new_bot(game.setup.campaign, "smart")
    while not until():
        game.apply(bot.choose(game))
    driver.ui.settings.hints = driver.ui.settings.pause_on_boss = False
    begin_game(driver.ui, game)
    driver.wait(0.1)
    return bot


def saga(driver: SagaDriver) -> Camera:
    """Film from the map at dusk into a raid where at least two buildings shoot."""

    def best_lair(game: SagaGame) -> Building | None:
        run = game.run
        is_time = (game.state.act, game.state.phase) == (2, "dusk") and game.state.raids_left
        for lair in run.lairs() if is_time else ():
            helpers = siting.helpers_of(run, (lair.x, lair.y))
            if sum(run.content.has_trigger(it.kind, "volley") for it in helpers) >= 2:
                return lair
        return None

    game, bot = played_to(best_lair), shardkeep.new_bot("saga", "smart")
    driver.open(game)
    driver.wait(3, 0.1)
    camera = Camera(driver, HAND_OFF_SECONDS)
    driver.wait(0.8, 1 / 50)
    driver.perform(Raid(best_lair(game).id))
    driver.wait_until(lambda: not driver.context.is_handing_off, frame=1 / 50)
    driver.play_until(bot, lambda _: camera.is_full)
    return camera


def loop(driver: LoopDriver) -> Camera:
    game = shardkeep.new_game("loop", seed=1, world="long_road")
    state = game.state
    bot = take_up(
        driver, game, lambda: state.cycles > 3 and state.battle and len(state.battle.foes) > 2
    )
    driver.key(pygame.K_2)
    camera = Camera(driver)
    driver.follow(bot, lambda: camera.is_full, 1 / 50)
    return camera


def realms(driver: RealmsDriver) -> Camera:
    game = shardkeep.new_game("realms", seed=1)
    run = game.run

    def is_busy() -> bool:
        is_there = run.scene.stage == "forest_1_hard"
        return is_there and sum(bool(mob.threat) for mob in run.scene.mobs) > 2

    bot = take_up(driver, game, is_busy)
    driver.key(pygame.K_s)
    camera = Camera(driver)
    while not camera.is_full:
        if not isinstance(command := driver.follow(bot, lambda: camera.is_full), Tick):
            driver.play.context.apply(command)
    return camera


def keeper(driver: KeeperDriver) -> Camera:
    game = shardkeep.new_game("keeper", seed=1)
    state = game.state
    bot = take_up(
        driver,
        game,
        lambda: (
            state.stage > 11 and state.battle and len({e.kind for e in state.battle.enemies}) > 2
        ),
    )
    driver.wait(1, 0.1)
    camera, context = Camera(driver), driver.play.context
    while not camera.is_full:
        if not (context.is_behind or context.director.is_busy):
            context.attempt(game.parse(bot.choose(game)))
        driver.wait(0.3, 1 / 50)
    return camera


# Each with the picture of its clip that stands as its screenshot.
SCENES = {
    saga: (SagaDriver, 0),
    loop: (LoopDriver, 8),
    realms: (RealmsDriver, 3),
    keeper: (KeeperDriver, 0),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=FOLDER)
    folder, frames = parser.parse_args().folder, []
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for scene, (make_driver, still) in SCENES.items():
        # A new profile earns achievements at once, and their banners would hide the top bar.
        with tempfile.TemporaryDirectory() as home, patch.object(UnlockBanner, "draw"):
            os.environ["SHARDKEEP_HOME"] = home
            driver = make_driver()
            driver.screenshot(folder / "title.png")
            pictures = scene(driver).pictures
            driver.app.close()
        pictures[still].save(folder / f"{scene.__name__}.png", optimize=True)
        if scene is saga:
            frames = [picture.resize(SIZE, Image.Resampling.LANCZOS) for picture in pictures]
    frames[0].save(
        folder / "play.webp",
        save_all=True,
        append_images=frames[1:],
        duration=round(1000 / PER_SECOND),
        quality=60,
    )


if __name__ == "__main__":
    main()
