import pytest

from shardkeep.engine.core.dice import Dice
from tests.campaigns.engine_checks import assert_same_in_other_processes, play_with_twin
from tests.campaigns.realms.mid_game import commands_for, digest_after_play, in_a_fight, in_a_hub


def twinned(arena, name, count):
    return play_with_twin(arena.game, commands_for(arena.game, name, 0, count))


@pytest.mark.parametrize(
    ("seed", "name", "stage"),
    [(0, "smart", "forest_2_nightmare"), (1, "random", "dungeon_2_nightmare")],
)
def test_r30_a_twin_saved_and_reloaded_at_every_step_stays_equal_in_a_fight(seed, name, stage):
    log = twinned(in_a_fight(seed, stage), name, 300)
    assert {"wound_up", "struck", "damaged"} <= set(log.each("type"))


@pytest.mark.parametrize(("seed", "region"), [(0, "dungeon"), (0, "forest"), (1, "fantasy")])
def test_a_twin_stays_equal_through_a_bosss_door_phases_and_death(seed, region):
    arena = in_a_fight(seed, f"{region}_3_nightmare", last_room=True)
    boss = arena.scene.mobs[-1]
    arena.scene.mobs, boss.health = [boss], boss.health // 2 + 1
    log = twinned(arena, "smart", 330)
    boss.health = 1
    while not log.of("cleared"):
        log += twinned(arena, "smart", 20)
        assert arena.scene.stage
    assert {"sealed", "enraged", "struck", "found"} <= set(log.each("type"))


def test_a_twin_stays_equal_while_trading_and_packing():
    game, dice = in_a_hub(0).game, Dice(0)

    def hub_commands():
        for _ in range(120):
            legal = [command for command in game.legal_commands() if command["type"] != "tick"]
            name = dice.pick(sorted({command["type"] for command in legal}))
            yield dice.pick([command for command in legal if command["type"] == name])

    happened = set(play_with_twin(game, hub_commands()).each("type"))
    assert {"bought", "sold", "upgraded", "dropped", "equipped", "arranged"} <= happened


def test_other_processes_reach_the_same_digests_whatever_their_hash_seed():
    calls = [(2, "fantasy_2_nightmare", "smart"), (3, "dungeon_3_hard", "random")]
    assert_same_in_other_processes(digest_after_play, calls)
