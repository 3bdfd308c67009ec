import subprocess
import sys
import threading
import time

import numpy as np
import pygame
import pytest

from shardkeep.ui.sound import effect_player, sound_cache, sound_thread
from shardkeep.ui.sound.music_player import MUSIC_SLOTS
from shardkeep.ui.sound.recipes import effects, scores
from shardkeep.ui.sound.speaker import Speaker

PATIENCE = 30  # seconds; reached only when a test fails


def wait_until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.005)


def is_running():
    return any(thread.name == "sound" for thread in threading.enumerate())


def use_everything(speaker):
    speaker.play("click")
    speaker.play_music("road")
    speaker.set_volumes(0.5, 0.5)


@pytest.fixture
def heard(monkeypatch):
    """Every sound that the real mixer is told to play: effects by volume, and "music"."""
    played = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            super().play()
            played.append(self.get_volume())

    class Channel(pygame.mixer.Channel):
        def play(self, sound, loops):
            super().play(sound, loops)
            played.append("music")

    monkeypatch.setattr(effect_player, "Sound", Sound)
    monkeypatch.setattr("shardkeep.ui.sound.music_player.Channel", Channel)
    return played


@pytest.fixture
def speaker(monkeypatch):
    """One with little to synthesise: a single effect, and tracks that are a moment of silence."""

    def render_track(score):
        yield
        return np.zeros((1000, 2), np.int16)

    monkeypatch.setattr(effect_player, "effects", lambda: {"click": effects()["click"]})
    monkeypatch.setattr(sound_cache, "render_track", render_track)
    speaker = Speaker()
    yield speaker
    speaker.close()


def test_a_speaker_loads_nothing_heavy_until_started():
    program = """
import sys
from shardkeep.ui.sound.speaker import Speaker
Speaker().play_music("title")
sys.exit(any(name in sys.modules for name in ("numpy", "shardkeep.ui.sound.recipes")))
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_every_call_is_safe_without_start(speaker):
    use_everything(speaker)
    speaker.close()
    use_everything(speaker)
    assert not is_running()


def test_music_asked_for_before_start_is_played_but_effects_are_not(speaker, heard):
    use_everything(speaker)
    speaker.start()
    wait_until(lambda: heard)
    assert heard == ["music"]


def test_an_effect_is_played_at_the_chosen_volume(speaker, heard):
    speaker.set_volumes(effects=0.5, music=1)
    speaker.start()
    wait_until(lambda: heard, meanwhile=lambda: speaker.play("click"))
    assert heard[0] == 0.5


def test_more_tracks_than_decks_are_played_in_turn(speaker, heard):
    speaker.start()
    for count, track in enumerate(list(scores())[: MUSIC_SLOTS + 1], start=1):
        speaker.play_music(track)
        wait_until(lambda count=count: len(heard) == count)


def test_synthesis_holds_up_neither_effects_nor_another_track_nor_closing(
    speaker, heard, monkeypatch
):
    begun = []

    def never_finish(score):
        begun.append(score)
        while True:
            yield

    monkeypatch.setattr(sound_cache, "render_track", never_finish)
    speaker.play_music("title")
    speaker.start()
    wait_until(lambda: begun)
    speaker.play("click")
    wait_until(lambda: heard)
    speaker.play_music("boss")
    wait_until(lambda: begun[-1] is scores()["boss"])
    speaker.close()
    assert not is_running()
    assert pygame.mixer.get_init() is None


def test_the_game_goes_on_without_an_audio_device(speaker, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no_such_driver")
    speaker.start()
    wait_until(lambda: not is_running())
    use_everything(speaker)


def test_the_game_goes_on_when_playback_fails_later(speaker, heard, monkeypatch):
    def fail(sound):
        raise pygame.error("device unplugged")

    speaker.start()
    wait_until(lambda: heard, meanwhile=lambda: speaker.play("click"))
    monkeypatch.setattr(effect_player.Sound, "play", fail)
    wait_until(lambda: not is_running(), meanwhile=lambda: speaker.play("click"))
    use_everything(speaker)
    assert pygame.mixer.get_init() is None


def test_the_thread_waits_for_the_frame_to_end(speaker, heard, monkeypatch):
    monkeypatch.setattr(sound_thread, "LONGEST_WAIT", PATIENCE)
    speaker.play_music("title")
    with speaker.held():
        speaker.start()
        wait_until(pygame.mixer.get_init)
        time.sleep(0.2)
        assert not heard
    wait_until(lambda: heard)


def test_a_scene_that_is_slow_to_open_does_not_silence_the_click_that_opened_it(speaker, heard):
    speaker.start()
    with speaker.held():
        wait_until(lambda: heard, meanwhile=lambda: speaker.play("click"))
