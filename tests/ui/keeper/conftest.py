import pytest
from driver import KeeperDriver

from shardkeep.campaigns.keeper.campaign import CAMPAIGN
from shardkeep.campaigns.keeper.rules import spawning, stages, turns
from shardkeep.ui.navigation import offer_game
from tests.campaigns.keeper.arena import PINNED


@pytest.fixture
def driver(open_window):
    return open_window(kind=KeeperDriver)


@pytest.fixture
def start(driver):
    """Opens a game on pinned numbers, with its state set, in battle with any `foes`."""

    def begin(*foes, location="null_zone", health=None, mode=None, arrange=None, **changes):
        game = CAMPAIGN.start(1, mode, None, PINNED)
        run, state = game.run, game.state
        for name, value in changes.items():
            setattr(state, name, value)
        if foes:
            battle = stages.open_battle(run, location)
            battle.health = health or battle.max_health
            for kind in foes:
                enemy = spawning.make_enemy(run, kind, 1)
                enemy.dodge, battle.is_hopeless = 0, run.spec(enemy).is_unbeatable
                spawning.add_enemy(run, enemy)
            turns.begin_turn(run)
        if arrange:
            arrange(state.battle)
        offer_game(driver.ui, game)
        driver.wait(0.02)
        return state

    return begin
