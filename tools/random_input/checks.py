"""Shows that the player is not stuck, using only what a player has: what is on screen, and time."""

from collections import Counter
from collections.abc import Callable
from random import Random

import pygame
from driver import Driver

from shardkeep.text import tr
from shardkeep.ui.play.screen import GameScreen
from shardkeep.ui.title import TitleScreen
from shardkeep.ui.toolkit.controls import Control

CLOCKS = {  # what changes when a game goes on, and not when a thing is only bought or moved
    "saga": lambda state: (
        state.phase,
        len(state.offers),
        state.road.ticks + state.road.rounds + state.tally.ticks,
        state.gate and state.gate.keeper.battle and state.gate.keeper.battle.turn,
    ),
    "loop": lambda state: (state.ticks, state.rounds),
    "realms": lambda state: state.tick,
    "keeper": lambda state: state.battle and state.battle.turn,
}
MOST_TRIES = 200
WAIT_FRAMES = 5  # frames of a tenth of a second after each try; a double click is over by then


class Stuck(Exception):
    pass


def game_screen(driver: Driver) -> GameScreen | None:
    return next((screen for screen in driver.ui.screens if isinstance(screen, GameScreen)), None)


def advance(driver: Driver, chance: Random) -> None:
    """Close whatever covers the game, and press things until its clock moves or it is over."""
    if (screen := game_screen(driver)) is None:
        return
    game = screen.session.game
    clock = CLOCKS[game.setup.campaign]
    before, clicked = clock(game.state), Counter[str]()

    def try_something() -> None:
        if driver.screen is not screen and driver.sees("pause"):
            return  # a mini-game's clock is running, and Esc would start its countdown again
        if driver.screen is not screen and chance.random() < 0.5:
            driver.key(pygame.K_ESCAPE)
        else:
            _click_any(driver, chance, clicked, but=(*_ways_out(), "leave"))

    def has_advanced() -> bool:
        return clock(game.state) != before or game.is_over or screen not in driver.ui.screens

    _persist(driver, try_something, has_advanced, "the game does not advance")


def go_home(driver: Driver, chance: Random) -> None:
    """Back out to the title screen, by Esc or by Start."""
    is_on_pad = chance.random() < 0.5

    def try_something() -> None:
        if way_out := next(filter(driver.sees, _ways_out()), None):
            driver.click(way_out)
        elif chance.random() < 0.2:
            _click_any(driver, chance, Counter())
        elif is_on_pad:
            driver.button("start")
        else:
            driver.key(pygame.K_ESCAPE)

    def is_home() -> bool:
        return isinstance(driver.screen, TitleScreen)

    _persist(driver, try_something, is_home, "there is no way to the title screen")


def _ways_out() -> tuple[str, ...]:
    """A dialog's buttons are named by their words, in whichever language the monkey has chosen."""
    return "main_menu", tr("Leave anyway"), tr("Discard")


def _persist(
    driver: Driver, try_something: Callable[[], None], is_done: Callable[[], bool], fault: str
) -> None:
    for _ in range(MOST_TRIES):
        for _ in range(WAIT_FRAMES):
            if is_done():
                return
            driver.app.frame(0.1)
        try_something()
    screens = " › ".join(type(screen).__name__ for screen in driver.ui.screens)
    raise Stuck(f"{fault}, from {screens}, which offers {driver.ui.controls.names()}")


def _click_any(
    driver: Driver, chance: Random, clicked: Counter[str], but: tuple[str, ...] = ()
) -> None:
    """Click a control, preferring those that have a key, and those that have been clicked least."""
    controls: list[Control] = [
        control
        for control in map(driver.ui.controls.find, driver.ui.controls.names())
        if control.box and (control.click or control.press)
        if control.name not in but and not control.refusal
    ]
    if controls:
        weights = [(4 if it.keys else 1) / (1 + clicked[it.name]) ** 2 for it in controls]
        clicked[name := chance.choices(controls, weights)[0].name] += 1
        driver.click(name)
