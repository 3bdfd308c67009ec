from shardkeep.campaigns.keeper import events
from shardkeep.engine.core.messages import Event
from tests.campaigns.engine_checks import (
    assert_same_in_other_processes,
    message_types,
    play_with_twin,
)
from tests.campaigns.keeper.mid_game import MODES, commands_for, digest_after_play, eventful_game
from tests.campaigns.staging import Log


def test_k14_a_twin_saved_and_reloaded_at_every_step_stays_equal_through_every_kind_of_event():
    log = Log()
    for seed, mode in enumerate(["standard", "standard", "wild", "wild"]):
        game = eventful_game(seed, mode)
        log += play_with_twin(game, commands_for(game, seed, 220))
    assert set(log.each("type")) == set(message_types(events, Event))
    assert {"keeper", "keeper_hoarder", "keeper_unbound"} < set(log.of("died").each("kind"))


def test_other_processes_reach_the_same_digests_whatever_their_hash_seed():
    calls = [(seed, mode) for seed in (6, 7) for mode in MODES]
    assert_same_in_other_processes(digest_after_play, calls)
