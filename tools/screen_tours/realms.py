"""Realms: every hub, map and boss, on the way through a whole campaign."""

from collections.abc import Callable
from functools import partial

import pygame
from driver import RealmsDriver

import shardkeep
from screen_tours import Shoot, realms_fights
from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.commands import Tick
from shardkeep.campaigns.realms.game import RealmsGame
from shardkeep.campaigns.realms.rules.stations import in_reach
from shardkeep.campaigns.realms.run import Run
from shardkeep.playthrough.session import Session
from shardkeep.text import tr
from shardkeep.ui.navigation import offer_game
from shardkeep.ui.realms.play import PlayScreen
from shardkeep.ui.run_host import RunHost

Moment = Callable[[Run], object]


def first_steps(driver: RealmsDriver, shoot: Shoot) -> None:
    driver.click("realms")
    shoot("realms_lobby")
    driver.key(pygame.K_RETURN)
    driver.wait(0.6)
    shoot("realms_start")
    bot = shardkeep.new_bot("realms", "smart")
    _play_on(driver, bot, lambda run: run.stage)
    driver.wait(1)
    shoot("realms_arrival")
    _play_on(driver, bot, lambda run: _is_lively(run, 1))
    shoot("realms_first_fight")
    _play_on(driver, bot, lambda run: run.scene.loot)
    shoot("realms_loot")
    driver.let_go_of_all()
    driver.device = "pad"
    _play_on(driver, bot, lambda run: _is_lively(run, 1) and driver.play.player_input.aims_by_stick)
    shoot("realms_gamepad")
    driver.let_go_of_all()
    driver.button("start")
    driver.choose("help", is_on_pad=True)
    shoot("realms_help")
    driver.device = "mouse"
    realms_fights.fights(driver, shoot)


def panels(driver: RealmsDriver, shoot: Shoot) -> None:
    moments: dict[str, Moment] = {"defeat": lambda run: run.hero.level > 5 and _is_lively(run, 3)}
    for kind in ("blacksmith", "potion_seller", "map"):
        moments[kind] = lambda run, k=kind: (
            run.hero.level > 9 and not run.stage and (near := in_reach(run)) and near.kind == k
        )
    _visit_each(driver, shoot, shardkeep.new_game("realms", seed=1), moments)


def campaign(driver: RealmsDriver, shoot: Shoot) -> None:
    game = shardkeep.new_game("realms", seed=1)
    tables = game.run.tables
    moments: dict[str, Moment] = {"ending": lambda run: run.state.victory}
    for region in tables.regions:
        moments[f"hub_{region}"] = lambda run, r=region: not run.stage and run.scene.region == r
    for name, stage in tables.stages.items():
        if stage.difficulty != "hard":
            moments[name] = lambda run, n=name: run.scene.stage == n and (run.scene.room or 0) > 2
        if stage.boss:
            moments[f"boss_{name}"] = lambda run, n=name: run.scene.stage == n and _is_enraged(run)
    _visit_each(driver, shoot, game, moments)


def _visit_each(
    driver: RealmsDriver, shoot: Shoot, game: RealmsGame, moments: dict[str, Moment]
) -> None:
    bot = shardkeep.new_bot("realms", "smart")
    while moments and game.state.tick < 720_000:
        game.apply(bot.choose(game))
        if game.state.tick % 4 == 0:
            for name in [name for name, has_come in moments.items() if has_come(game.run)]:
                del moments[name]
                _visit(driver, shoot, name, shardkeep.loads(game.dumps()))


def _visit(driver: RealmsDriver, shoot: Shoot, name: str, game: RealmsGame) -> None:
    driver.let_go_of_all()
    driver.ui.show_only(
        PlayScreen(RunHost(driver.ui, Session(game), partial(offer_game, driver.ui)))
    )
    driver.wait(0.1)
    if name == "defeat":
        game.run.hero.health = 1
    if name == "potion_seller":
        game.state.lost_and_found |= {"MW06": 1, "CA05": 1, "P08": 3}
    if name in ("ending", "defeat"):
        driver.key(pygame.K_s)
        driver.wait_until(lambda: driver.screen is not driver.play)
    elif game.run.stage:
        bot, deadline = shardkeep.new_bot("realms", "smart"), game.state.tick + 900
        driver.key(pygame.K_s)
        _play_on(driver, bot, lambda run: _is_lively(run, 2) or run.state.tick > deadline)
    elif not name.startswith("hub_"):
        driver.key(pygame.K_e)
        driver.wait(0.5, 0.02)
    shoot(f"realms_{name}")
    if name == "potion_seller":
        for tab in ("Sell", "Upgrades", "Found"):
            driver.click(f"tab:{tr(tab)}")
            driver.wait(0.2, 0.02)
            shoot(f"realms_{tab.lower()}")
    elif name == "blacksmith":
        driver.key(pygame.K_ESCAPE)
        driver.key(pygame.K_i)
        driver.wait(0.5, 0.02)
        shoot("realms_inventory")


def _play_on(driver: RealmsDriver, bot: shardkeep.Bot, until: Moment) -> None:
    context = driver.play.context
    while not until(context.run) and driver.screen is driver.play:
        command = driver.follow(bot, lambda: until(context.run))
        if not isinstance(command, Tick):
            context.apply(command)


def _is_enraged(run: Run) -> bool:
    return any(mob.phase for mob in run.scene.mobs)


def _is_lively(run: Run, threats: int) -> bool:
    """Whether attacks are well into their wind-ups, or a boss's is."""
    now = run.state.tick
    ripe = [t for t in view.threats(run) if 0.5 < (now - t.since) / (t.strikes - t.since) < 0.9]
    return len(ripe) >= (1 if run.scene.is_sealed else threats)
