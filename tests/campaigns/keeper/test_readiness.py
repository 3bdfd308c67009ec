"""The estimate of how a fight with a boss or the Keeper will go."""

import pytest

from shardkeep.campaigns.keeper.view import see_boss_readiness, see_door_readiness
from tests.campaigns.keeper.arena import ALL_SHARDS, Arena, hero


@pytest.mark.parametrize(("level", "odds"), [(5, "outmatched"), (400, "ready")])
def test_k38_the_door_tells_a_weak_hero_from_a_strong_one(level, odds):
    assert see_door_readiness(Arena(shards=ALL_SHARDS, level=level).run).odds == odds


@pytest.mark.parametrize(("attack", "odds"), [(1, "outmatched"), (126, "ready")])
def test_k38_a_boss_that_falls_in_one_turn_reads_as_ready(attack, odds):
    arena = Arena(hero(attack=attack), stage=10, next_boss="demon_lord")
    assert see_boss_readiness(arena.run).odds == odds


def test_k38_a_purchase_counts_at_once():
    sword = 'items.sword = { name = "Sword", attack = 500, price = 1, sold_in = "any" }'
    arena = Arena(sword, stage=10, next_boss="demon_lord")
    assert see_boss_readiness(arena.run).odds == "outmatched"
    arena.do("buy", kind="sword")
    assert see_boss_readiness(arena.run).odds == "ready"


def test_k38_the_estimate_neither_changes_the_game_nor_depends_on_its_dice():
    arenas = [Arena(level=25, stage=10, next_boss="sprite_lord", seed=seed) for seed in range(3)]
    digests = [arena.game.digest() for arena in arenas]
    assert len({see_boss_readiness(arena.run) for arena in arenas}) == 1
    assert [arena.game.digest() for arena in arenas] == digests


def test_k38_there_is_no_estimate_of_a_masked_boss_an_ordinary_stage_or_a_beaten_keeper():
    assert see_boss_readiness(Arena(stage=10, next_boss="bug").run) is None
    assert see_boss_readiness(Arena(stage=9, next_boss="death").run) is None
    assert see_door_readiness(Arena(won_on_stage=60).run) is None


def test_k38_a_fight_that_a_mod_makes_endless_reads_as_outmatched():
    endless = "enemies.keeper = { health = 1, damage = 0, does.becomes.enemy = 'keeper' }"
    assert see_door_readiness(Arena(endless).run).odds == "outmatched"
