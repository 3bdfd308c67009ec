from shardkeep.campaigns.loop import events
from shardkeep.engine.core.messages import Event
from tests.campaigns.engine_checks import (
    assert_same_in_other_processes,
    message_types,
    play_with_twin,
)
from tests.campaigns.loop.mid_game import MODES, commands_for, digest_after_play, eventful_game


def test_a_twin_saved_and_reloaded_at_every_step_stays_equal_through_every_kind_of_event():
    seen = set()
    for seed, mode in enumerate(MODES * 2):
        game = eventful_game(seed, mode)
        seen.update(play_with_twin(game, commands_for(game, seed, 700)).each("type"))
    assert seen == set(message_types(events, Event))


def test_other_processes_reach_the_same_digests_whatever_their_hash_seed():
    assert_same_in_other_processes(digest_after_play, [(7, mode) for mode in MODES])


def test_the_digest_changes_with_every_step():
    game = eventful_game(0)
    for command in commands_for(game, 0, 200):
        before = game.digest()
        game.apply(command)
        assert game.digest() != before


def test_the_digest_covers_the_dice():
    game = eventful_game(0)
    before = game.digest()
    game.dice.below(2)
    assert game.digest() != before
