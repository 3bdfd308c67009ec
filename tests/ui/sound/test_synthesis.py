import numpy as np
import pytest

from shardkeep.ui.sound.notation import pitch
from shardkeep.ui.sound.recipes import (
    Instrument,
    effects,
    instruments,
    scores,
)
from shardkeep.ui.sound.samples import FULL_SCALE, RATE, add_looped
from shardkeep.ui.sound.synth import render_effect, render_track, tone


def decibels(pcm):
    return 10 * np.log10(np.square(pcm / FULL_SCALE).mean())


@pytest.mark.parametrize("name", ["harp", "lute", "bass", "marimba", "celesta", "flute", "horn"])
def test_an_instrument_is_in_tune(name):
    spectrum = np.abs(np.fft.rfft(tone(instruments()[name], pitch("A4"), hold=1), RATE))
    assert spectrum.argmax() == pytest.approx(440, abs=1)


@pytest.mark.parametrize("name", instruments())
def test_a_note_starts_and_ends_without_a_click(name):
    wave = np.abs(tone(instruments()[name], pitch("A4"), hold=0.1))
    assert max(*wave[:2], *wave[-2:]) < wave.max() / 100


def test_a_partial_too_high_to_sample_is_left_out():
    shrill = Instrument(attack=0.01, release=0.01, partials=((40, 1),))
    assert not tone(shrill, pitch("A4"), hold=0.1).any()


def test_what_overhangs_a_loop_sounds_at_its_start():
    loop = np.zeros((2, 5))
    add_looped(loop, np.array([[1, 2, 3], [4, 5, 6]]), start=3)
    assert loop.tolist() == [[3, 0, 0, 1, 2], [6, 0, 0, 4, 5]]


@pytest.mark.parametrize("name", effects())
def test_an_effect_is_audible_leaves_headroom_and_has_silent_edges(name, finish):
    effect = effects()[name]
    for detune in effect.takes:
        pcm = np.abs(finish(render_effect(effect, detune)))
        assert 0.1 < pcm.max() / FULL_SCALE < 0.7
        assert pcm[[0, -1]].max() <= 1


@pytest.mark.parametrize("track", scores())
def test_a_track_stays_under_the_effects_and_loops_without_a_seam(track, finish):
    pcm = finish(render_track(scores()[track])).astype(int)
    assert np.abs(pcm).max() < 0.3 * FULL_SCALE
    assert decibels(pcm) < min(effect.loudness for effect in effects().values())

    before, after = pcm[-100:], pcm[:100]
    assert np.abs(after[0] - before[-1]).max() <= 1.5 * np.abs(np.diff(before, axis=0)).max()
    assert decibels(before) > decibels(pcm) - 20
