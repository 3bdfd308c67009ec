import numpy as np
import pytest
from pygame.mixer import Channel

from shardkeep.ui.sound.music_player import MUSIC_SLOTS, MusicPlayer
from shardkeep.ui.sound.recipes import mix

PCM = np.zeros((1000, 2), np.int16)


def volumes():
    channels = [Channel(number) for number in range(MUSIC_SLOTS)]
    levels = [channel.get_sound().get_volume() if channel.get_busy() else 0 for channel in channels]
    return pytest.approx(levels, abs=0.01)


def fade(player, track, share=1, volume=1):
    player.choose(track)
    player.advance(share * mix().cross_fade, volume)


@pytest.fixture
def player(mixer):
    """Playing the road, with the boss on its other deck."""
    player = MusicPlayer()
    player.load("road", PCM)
    player.load("boss", PCM)
    fade(player, "road")
    return player


def test_tracks_cross_at_equal_power(player):
    fade(player, "boss", share=0.5)
    assert volumes() == [0.71, 0.71]
    fade(player, "boss", share=0.5)
    assert volumes() == [0, 1]
    assert not player.is_fading


def test_a_fade_can_turn_back_half_way(player):
    fade(player, "boss", share=0.5)
    fade(player, "road", share=0.25)
    assert volumes() == [0.92, 0.38]


@pytest.mark.parametrize("track", ["road", "not_loaded_yet"])
def test_the_music_plays_on_until_there_is_another_track(player, track):
    player.choose(track)
    assert not player.is_fading
    assert volumes() == [1, 0]


def test_no_track_fades_to_silence(player):
    fade(player, None)
    assert volumes() == [0, 0]


def test_the_volume_changes_at_once(player):
    fade(player, "road", share=0, volume=0.25)
    assert volumes() == [0.25, 0]


def test_a_third_track_waits_for_a_silent_deck_and_replaces_its_track(player):
    fade(player, "boss", share=0.5)
    assert not player.has_room
    fade(player, "boss", share=0.5)
    player.load("title", PCM)
    assert [player.holds(track) for track in ("road", "boss", "title")] == [False, True, True]


def test_only_a_track_that_is_not_heard_is_freed(player):
    fade(player, "boss", share=0.5)
    player.free_spare()
    assert player.holds("road")
    fade(player, "boss", share=0.5)
    player.free_spare()
    assert [player.holds(track) for track in ("road", "boss")] == [False, True]
