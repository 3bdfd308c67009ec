"""Sets the scene for Realms' pop-ups, which the tests open over the title screen."""

import shardkeep
from shardkeep.campaigns.realms.rules import equipment, inventory, shop
from shardkeep.campaigns.realms.rules.stations import stations
from shardkeep.campaigns.realms.state import Scene
from shardkeep.playthrough.session import Session
from shardkeep.ui.realms.context import RealmsContext


def context_for(
    driver, *, level=1, gold=0, size=1, carrying="", by=None, region="dungeon", bot=None
):
    """`size` is the level of every upgrade, and `by` a merchant or a map."""
    game = shardkeep.new_game("realms", seed=1)
    run, hero = game.run, game.run.hero
    run.state.scene = Scene(region)
    run.load_scene()
    hero.level, hero.gold, hero.upgrades = level, gold, dict.fromkeys(hero.upgrades, size)
    shop.fit_slots(run)
    for kind in carrying.split():
        inventory.store(run, kind)
    if by:
        hero.x, hero.y = next((s.x, s.y) for s in stations(run) if by in (s.kind, s.to))
    return RealmsContext(driver.ui, Session(game, bot))


def show(driver, screen, seconds=0.45):
    driver.ui.open(screen)
    driver.wait(seconds, seconds)
    return screen.run


def press(driver, *keys):
    for key in keys:
        driver.key(key)


def worn(run):
    return equipment.loadout(run).kinds


def bag(run, section):
    return [item and item.kind for item in run.hero.bags[section]]


def packed(run):
    return [flask and flask.kind for flask in run.hero.pouch]
