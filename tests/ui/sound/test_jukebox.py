import numpy as np
import pytest
from pygame.mixer import Channel

from shardkeep.ui.sound.music_player import DECKS, Jukebox
from shardkeep.ui.sound.recipes import mix

PCM = np.zeros((1000, 2), np.int16)


def volumes():
    channels = [Channel(number) for number in range(DECKS)]
    levels = [channel.get_sound().get_volume() if channel.get_busy() else 0 for channel in channels]
    return pytest.approx(levels, abs=0.01)


def fade(jukebox, track, share=1, volume=1):
    jukebox.choose(track)
    jukebox.advance(share * mix().cross_fade, volume)


@pytest.fixture
def jukebox(mixer):
    """Playing the road, with the boss on its other deck."""
    jukebox = Jukebox()
    jukebox.load("road", PCM)
    jukebox.load("boss", PCM)
    fade(jukebox, "road")
    return jukebox


def test_tracks_cross_at_equal_power(jukebox):
    fade(jukebox, "boss", share=0.5)
    assert volumes() == [0.71, 0.71]
    fade(jukebox, "boss", share=0.5)
    assert volumes() == [0, 1]
    assert not jukebox.is_fading


def test_a_fade_can_turn_back_half_way(jukebox):
    fade(jukebox, "boss", share=0.5)
    fade(jukebox, "road", share=0.25)
    assert volumes() == [0.92, 0.38]


@pytest.mark.parametrize("track", ["road", "not_loaded_yet"])
def test_the_music_plays_on_until_there_is_another_track(jukebox, track):
    jukebox.choose(track)
    assert not jukebox.is_fading
    assert volumes() == [1, 0]


def test_no_track_fades_to_silence(jukebox):
    fade(jukebox, None)
    assert volumes() == [0, 0]


def test_the_volume_changes_at_once(jukebox):
    fade(jukebox, "road", share=0, volume=0.25)
    assert volumes() == [0.25, 0]


def test_a_third_track_waits_for_a_silent_deck_and_replaces_its_track(jukebox):
    fade(jukebox, "boss", share=0.5)
    assert not jukebox.has_room
    fade(jukebox, "boss", share=0.5)
    jukebox.load("title", PCM)
    assert [jukebox.holds(track) for track in ("road", "boss", "title")] == [False, True, True]
