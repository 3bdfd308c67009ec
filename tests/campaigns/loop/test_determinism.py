import os
import subprocess
import sys

import shardkeep
from shardkeep.campaigns.loop import events
from shardkeep.engine.messages import Event
from tests.campaigns.loop.busy import MODES, busy_game, commands_for, digest_after_play

EVENT_TYPES = {
    event.__struct_config__.tag
    for event in Event.__subclasses__()
    if event.__module__ == events.__name__
}


def test_a_twin_saved_and_reloaded_at_every_step_stays_equal_through_every_kind_of_event():
    seen = set()
    for seed, mode in enumerate(MODES * 2):
        game, twin = busy_game(seed, mode), busy_game(seed, mode)
        for command in commands_for(game, seed, 700):
            happened = game.apply(command)
            assert twin.apply(command) == happened
            twin = shardkeep.loads(twin.dumps())
            assert (twin.digest(), twin.view()) == (game.digest(), game.view())
            seen.update(event["type"] for event in happened)
        assert (twin.dumps(), twin.outcome) == (game.dumps(), game.outcome)
    assert seen == EVENT_TYPES


def test_other_processes_reach_the_same_digests_whatever_their_hash_seed(pytestconfig):
    script = (
        "from tests.campaigns.loop.busy import MODES, digest_after_play\n"
        "print(*(digest_after_play(7, mode) for mode in MODES))"
    )
    expected = [digest_after_play(7, mode) for mode in MODES]
    for hash_seed in ("0", "1", "4242"):
        output = subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=pytestconfig.rootpath,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert output.split() == expected


def test_the_digest_changes_with_every_step():
    game = busy_game(0)
    for command in commands_for(game, 0, 200):
        before = game.digest()
        game.apply(command)
        assert game.digest() != before


def test_the_digest_covers_the_dice():
    game = busy_game(0)
    before = game.digest()
    game.dice.below(2)
    assert game.digest() != before
