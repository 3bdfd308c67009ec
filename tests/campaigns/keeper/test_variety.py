"""Random play meets everything there is, and every battle ends."""

from typing import get_args

import pytest

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.content.loading import keeper_content
from shardkeep.campaigns.keeper.content.schema import MinigameName
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.names import name_of
from tests.campaigns.keeper.arena import ALL_SHARDS, Arena, hero
from tests.campaigns.keeper.mid_game import commands_for, eventful_game

TABLES = keeper_content().tables
UNTOLD = (events.BattleStarted, events.Spoke, events.TurnStarted, events.DefenceNeeded)
UNTOLD += (events.Bought, events.TradeUndone, events.Ended)


@pytest.fixture(scope="module")
def played():
    """The events of many games, and the games as they were left."""
    games, happened = [eventful_game(seed) for seed in range(40)], []
    for seed, game in enumerate(games):
        for command in commands_for(game, seed, 500):
            happened += game.step(game.parse(command))
    return games, happened


def each(happened, kind, field):
    return {getattr(event, field) for event in happened if isinstance(event, kind)}


def test_every_enemy_quirk_location_and_mini_game_appears(played):
    _, happened = played
    assert each(happened, events.Spawned, "kind") == set(TABLES.enemies)
    assert {who.quirk for who in each(happened, events.Spawned, "who")} == {None, *TABLES.quirks}
    assert each(happened, events.BattleStarted, "location") == set(TABLES.locations)
    assert each(happened, events.DefenceNeeded, "minigame") == set(get_args(MinigameName))
    assert each(happened, events.BattleEnded, "end") == {"victory", "defeat", "fled", "escaped"}


def test_every_item_tier_and_shard_is_gained(played):
    games, happened = played
    assert each(happened, events.Gained, "kind") == {None, *TABLES.items, *TABLES.shards}
    assert {item.tier for game in games for item in game.state.items} == {None, *TABLES.tiers}


def test_the_log_has_a_sentence_for_whatever_happens_and_names_each_cause(played):
    for event in played[1]:
        line = narration.narrate(keeper_content(), event)
        if isinstance(event, UNTOLD) or (isinstance(event, events.Spawned) and not event.cause):
            assert line is None
        else:
            assert line[-1] in ".!"
            assert "None" not in line
            if cause := getattr(event, "cause", None):
                assert name_of(TABLES, cause) in line


@pytest.mark.parametrize("place", TABLES.locations)
def test_k14_dread_ends_even_a_stalemate_in_every_location(place):
    arena = Arena(
        hero(health=10**6, heal=10**9), "enemies.post.health = 1_000_000_000", place=place
    )
    arena.outfit(["everfull_chalice"] * 2, ALL_SHARDS)
    arena.meet("post", "healing_sprite")
    while arena.battle:
        assert arena.battle.turn <= 29
        arena.game.apply(
            next(c for c in reversed(arena.game.legal_commands()) if c["type"] != "flee")
        )
