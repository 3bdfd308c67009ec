from itertools import pairwise

import pytest

from shardkeep.ui.sound import effect_player
from shardkeep.ui.sound.recipes import effects
from shardkeep.ui.sound.sound_cache import SoundCache


@pytest.fixture
def heard(monkeypatch):
    played = []

    class Sound:
        def __init__(self, buffer):
            self.samples = bytes(buffer)

        def set_volume(self, volume):
            self.volume = volume

        def play(self):
            played.append(self)

    few = {name: effects()[name] for name in ("hit", "hint")}
    monkeypatch.setattr(effect_player, "effects", lambda: few)
    monkeypatch.setattr(effect_player, "Sound", Sound)
    return played


@pytest.fixture
def board(heard, finish):
    board = effect_player.EffectPlayer()
    finish(board.prepare(SoundCache(None)))
    return board


def test_an_effect_that_is_not_ready_is_skipped(heard):
    effect_player.EffectPlayer().play("hit", 1, now=0)
    assert not heard


def test_a_flurry_is_thinned_out_without_silencing_other_effects(board, heard):
    gap = effects()["hit"].gap
    for now in (0, 0.4 * gap, 0.8 * gap, 1.2 * gap):
        board.play("hit", 1, now)
    board.play("hint", 0.5, 1.2 * gap)
    assert [sound.volume for sound in heard] == [1, 1, 0.5]


def test_no_take_is_heard_twice_running(board, heard):
    for second in range(50):
        board.play("hit", 1, second)
    assert len(heard) == 50
    assert all(first.samples != second.samples for first, second in pairwise(heard))


def test_an_unknown_effect_is_an_error(board):
    with pytest.raises(KeyError, match="kazoo"):
        board.play("kazoo", 1, now=0)
