"""Saga's map, by day and at dusk."""

import pygame
from driver import SagaDriver
from driver.saga import played_to

from screen_tours import Shoot
from shardkeep.campaigns.loop.worlds.world import distance
from shardkeep.saga.game import SagaGame
from shardkeep.saga.rules import building, picking
from shardkeep.ui.saga.scene.road.context import CROWD


def _is_late_in_the_day(game: SagaGame) -> bool:
    state = game.state
    return state.phase == "day" and state.lap == 1 and not (state.offers or state.road.battle)


def _meets_a_crowd(game: SagaGame) -> bool:
    battle = game.state.road.battle
    return bool(battle and len(battle.foes) >= CROWD and not (battle.round or game.state.offers))


def placing(driver: SagaDriver, shoot: Shoot) -> None:
    """A full hand: a lair by mouse, a helper by keys, and one of the road's by gamepad."""
    game = played_to(_is_late_in_the_day)
    run, cards = game.run, game.run.tables.cards
    run.road.hero.hand.clear()
    lair = next(kind for kind, card in cards.items() if card.lair)
    for kind in (lair, "tower", "trap", "campfire", "village"):
        picking.gain_card(run, kind)
    driver.open(game)
    driver.hover("next_lap")
    shoot("saga_road_next_lap")
    for index, device in enumerate(("mouse", "keys", "pad")):
        beside = (run.state.road.buildings[0].x, run.state.road.buildings[0].y)
        cells = building.legal_cells(run, run.road.hero.hand[index].kind)
        cell = min(cells, key=lambda cell: distance(cell, beside))
        if device == "mouse":
            driver.click(f"card:{index}")
            driver.hover(driver.play.view.cell_box(cell).center)
        else:
            driver.choose(f"card:{index}", is_on_pad=device == "pad")
            driver.aim_at(cell, is_on_pad=device == "pad")
        shoot(f"saga_road_placing_{device}")
        driver.key(pygame.K_ESCAPE)


def battle_and_dusk(driver: SagaDriver, shoot: Shoot) -> None:
    driver.open(played_to(_meets_a_crowd))
    driver.play.skip_greeting()
    driver.wait(1.6, 0.05)
    shoot("saga_road_battle")
    driver.open(played_to(lambda game: game.state.phase == "dusk" and game.run.lairs()))
    driver.hover("open_gate")
    shoot("saga_road_gate")
    driver.steer_to(f"lair:{driver.context.run.lairs()[0].id}", is_on_pad=True)
    shoot("saga_road_lair")
