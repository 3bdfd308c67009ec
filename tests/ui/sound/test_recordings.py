"""A mod's sounds and music."""

import numpy as np
import pygame
import pytest
from fault_injection.sample_media import tone

from shardkeep.engine.content.mods import Mod
from shardkeep.ui.media_checks import media_faults
from shardkeep.ui.sound import effect_player, sound_cache
from shardkeep.ui.sound.cues import Recording
from shardkeep.ui.sound.recipes import effect_or, effects, scores
from shardkeep.ui.sound.recordings import render_recording
from shardkeep.ui.sound.samples import FULL_SCALE, RATE
from shardkeep.ui.sound.speaker import Speaker
from tests.ui.sound.test_speaker import wait_until

OWN_TRACK = 0.25  # seconds


@pytest.fixture
def heard(monkeypatch):
    """The length of each sound that the real mixer is told to play."""
    played = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            played.append(round(self.get_length(), 2))

    class Channel(pygame.mixer.Channel):
        def play(self, sound, loops):
            played.append(round(sound.get_length(), 2))

    monkeypatch.setattr(effect_player, "Sound", Sound)
    monkeypatch.setattr("shardkeep.ui.sound.music_player.Channel", Channel)
    return played


@pytest.fixture
def speaker(monkeypatch, heard):
    def render_track(score):
        yield
        return np.zeros((int(OWN_TRACK * RATE), 2), np.int16)

    monkeypatch.setattr(effect_player, "effects", lambda: {"click": effects()["click"]})
    monkeypatch.setattr(sound_cache, "render_track", render_track)
    speaker = Speaker()
    speaker.start()
    yield speaker
    speaker.close()


def test_a_mods_sound_replaces_an_effect_until_the_mod_goes(speaker, heard):
    speaker.use_mods([Mod("mine", media={"sounds/click.wav": tone(2)})])
    wait_until(lambda: 2 in heard, meanwhile=lambda: speaker.play("click"))
    speaker.use_mods([])
    wait_until(lambda: heard[-1] < 1, meanwhile=lambda: speaker.play("click"))


def test_a_mods_family_has_a_sound_of_its_own(speaker, heard):
    speaker.use_mods([Mod("mine", media={"sounds/relic_frost.wav": tone(2)})])
    name = effect_or("relic_frost", "relic_fired", speaker.mod_effects)
    wait_until(lambda: heard, meanwhile=lambda: speaker.play(name))
    assert heard[0] == 2


@pytest.mark.parametrize(
    ("places", "music", "seconds"),
    [
        ((), {"duel": tone(2), "bog": tone(3)}, 2),
        (("bog",), {"duel": tone(2), "bog": tone(3)}, 3),
        (("bog",), {"bog": b"no sound"}, OWN_TRACK),
    ],
)
def test_music_is_the_places_or_else_the_mods_or_else_the_games(
    speaker, heard, places, music, seconds
):
    speaker.use_mods([Mod("mine", media={f"music/{n}.wav": data for n, data in music.items()})])
    speaker.play_music("duel", *places)
    wait_until(lambda: heard)
    assert heard == [seconds]


def test_loud_music_is_brought_down_to_the_games_and_quiet_music_is_left(finish):
    def decibels(level):
        pcm = finish(render_recording(Recording("duel", tone(1, level=level)), is_music=True))
        return 10 * np.log10(np.square(pcm / FULL_SCALE).mean())

    assert decibels(1) == pytest.approx(scores()["duel"].loudness, abs=0.2)
    assert decibels(0.02) == pytest.approx(20 * np.log10(0.02 / 2**0.5), abs=2)


@pytest.mark.parametrize(
    ("path", "data", "words", "is_fault"),
    [
        ("sounds/hit.ogg", b"OggS and no more", "it cannot be played", True),
        ("sounds/hit.wav", tone(11), "may last up to 10", True),
        ("music/boss.wav", tone(40_000, rate=100), "it cannot be played", True),
        ("sounds/exploed.wav", tone(1), "did you mean 'explode'?", False),
        ("music/dungoen.wav", tone(1), "did you mean 'dungeon'?", False),
    ],
    ids=range(5),
)
def test_the_check_explains_a_sound_that_would_not_play(path, data, words, is_fault):
    [remark] = media_faults({path: data, "music/forest_2.wav": tone(1)})
    assert (remark.path, remark.is_fault) == (path, is_fault)
    assert words in remark.cause
