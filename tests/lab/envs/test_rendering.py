"""`rgb_array` shows the campaign's own screen, and touches nothing else."""

import os
import subprocess
import sys

import gymnasium
import numpy as np
import pytest

import shardkeep
from shardkeep.campaigns import BASE_CAMPAIGNS
from shardkeep.storage.profile import profile_path
from shardkeep.ui.offscreen import OffscreenRenderer

WITHOUT_A_DISPLAY = """
import sys, threading, gymnasium
env = gymnasium.make("shardkeep.lab.envs:Shardkeep/Keeper-v0", render_mode="rgb_array")
env.reset(seed=1)
env.step(14)
assert "pygame" not in sys.modules and "shardkeep.ui" not in sys.modules
assert env.render().any()
import pygame
assert not (pygame.display.get_init() or pygame.mixer.get_init() or threading.active_count() > 1)
"""


def make(campaign, **options):
    env = gymnasium.make(f"shardkeep.lab.envs:Shardkeep/{campaign.title()}-v0", **options)
    env.reset(seed=1)
    return env


@pytest.mark.parametrize("campaign", BASE_CAMPAIGNS)
def test_a_frame_shows_the_game_as_it_stands_and_leaves_it_alone(campaign):
    env, bot = make(campaign, render_mode="rgb_array"), shardkeep.new_bot(campaign, "smart")
    game, first = env.unwrapped.game, env.render()
    for _ in range(250):
        game.apply(bot.choose(game))
    digest, later = game.digest(), env.render()
    assert (later.shape, later.dtype) == ((720, 1280, 3), np.uint8)
    assert game.digest() == digest
    assert not np.array_equal(first, later)
    assert np.array_equal(later, OffscreenRenderer().picture(shardkeep.loads(game.dumps())))


def test_it_does_not_even_mend_the_players_files(home):
    profile_path().parent.mkdir(parents=True)
    profile_path().write_text("damaged")
    make("keeper", render_mode="rgb_array").render()
    assert [file for file in home.rglob("*") if file.is_file()] == [profile_path()]


def test_it_is_loaded_on_first_use_and_needs_no_display_or_sound():
    drivers = {"SDL_VIDEODRIVER": "none", "SDL_AUDIODRIVER": "none"}
    subprocess.run([sys.executable, "-c", WITHOUT_A_DISPLAY], env=os.environ | drivers, check=True)


def test_a_mods_drawings_are_shown(tmp_path):
    (tmp_path / "sprites").mkdir()
    (tmp_path / "sprites/hero.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        '<rect class="flat" width="100" height="100" fill="#00ff00"/></svg>'
    )
    frames = (make("keeper", mods=m, render_mode="rgb_array").render() for m in ([], [tmp_path]))
    plain, modded = (((f[..., 1] > 200) & (f[..., 0] < 60)).sum() for f in frames)
    assert plain < 1000 < modded


def test_without_a_render_mode_there_is_no_frame():
    assert make("keeper").unwrapped.render() is None
