"""Checks of what the engine promises for every campaign."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import shardkeep
from tests.campaigns.staging import Log


def message_types(module, base):
    """A campaign's commands or events, by their `type`."""
    return {
        message.__struct_config__.tag: message
        for message in base.__subclasses__()
        if message.__module__ == module.__name__
    }


def play_with_twin(game, commands):
    """Play beside a twin that is saved and reloaded at every step, and return what happened."""
    twin, log = shardkeep.loads(game.dumps()), Log()
    for command in commands:
        happened = game.apply(command)
        assert twin.apply(command) == happened
        twin = shardkeep.loads(twin.dumps())
        assert (twin.digest(), twin.view()) == (game.digest(), game.view())
        log += happened
    assert (twin.dumps(), twin.outcome) == (game.dumps(), game.outcome)
    return log


def assert_same_in_other_processes(function, calls):
    """`function` returns one word for each tuple of arguments, whatever Python's hash seed."""
    script = (
        f"from {function.__module__} import {function.__name__} as function\n"
        f"print(*(function(*arguments) for arguments in {calls!r}))"
    )
    expected = [function(*arguments) for arguments in calls]
    for hash_seed in ("0", "1", "4242"):
        output = subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert output.split() == expected


def assert_legal_commands_are_those_allowed(game, candidates):
    before = game.digest()
    allowed = [command for command in candidates if not game.why_not(command)]
    assert sorted(map(repr, game.legal_commands())) == sorted(map(repr, allowed))
    assert game.digest() == before


def assert_done_or_refused_without_change(game, command):
    before, reason = game.digest(), game.why_not(command)
    if reason is None:
        assert game.apply(command)
        return
    with pytest.raises(shardkeep.IllegalCommand) as refusal:
        game.apply(command)
    assert (str(refusal.value), game.digest()) == (reason, before)


def assert_returns_plain_copies(game, events):
    """Looking changes nothing, and what comes back is plain JSON and the caller's to change."""
    before = game.digest()
    returned = [game.view(), events, game.legal_commands()]
    view = repr(returned[0])
    assert repr(json.loads(json.dumps(returned, allow_nan=False))) == repr(returned)
    _empty(returned)
    assert (game.digest(), repr(game.view())) == (before, view)


def _empty(data):
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            _empty(part)
        data.clear()
