"""Sounds are synthesised once, and follow their recipes."""

import numpy as np
import pytest
from msgspec.structs import replace

from shardkeep.ui.sound import sound_cache
from shardkeep.ui.sound.recipes import effects, instruments
from shardkeep.ui.sound.sound_cache import SoundCache
from shardkeep.ui.sound.synth import render_effect

CLICK = effects()["click"]


def test_a_second_launch_has_the_same_sound_without_synthesis(tmp_path, finish, monkeypatch):
    first = finish(SoundCache(tmp_path).effect(CLICK, 0))
    monkeypatch.setattr(sound_cache, "render_effect", pytest.fail)
    assert np.array_equal(finish(SoundCache(tmp_path).effect(CLICK, 0)), first)


def test_a_changed_pitch_recipe_or_instrument_is_synthesised_anew(tmp_path, finish, monkeypatch):
    def is_fresh(effect, detune):
        kept = finish(SoundCache(tmp_path).effect(effect, detune))
        return np.array_equal(kept, finish(render_effect(effect, detune)))

    assert is_fresh(CLICK, 0)
    assert is_fresh(CLICK, 1)
    assert is_fresh(replace(CLICK, loudness=CLICK.loudness - 6), 0)
    name = CLICK.layers[0].instrument
    monkeypatch.setitem(instruments(), name, replace(instruments()[name], release=0.5))
    assert is_fresh(CLICK, 0)


def test_a_damaged_file_is_never_played(tmp_path, finish):
    first = finish(SoundCache(tmp_path).effect(CLICK, 0))
    (file,) = (path for path in tmp_path.rglob("*") if path.is_file())
    file.write_bytes(file.read_bytes()[:-8] + b"\x7f" * 8)
    assert np.array_equal(finish(SoundCache(tmp_path).effect(CLICK, 0)), first)
