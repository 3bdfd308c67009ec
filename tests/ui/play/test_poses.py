"""What a fighter is doing decides its look and its offset."""

from typing import get_args

import pytest

from shardkeep.ui.art.sprites import Look
from shardkeep.ui.play.poses import IMPACT, Action, Poses

FLAT = Look(squash=40)
POSES = Poses(breath=3, strides=(5, -5), bob=4, reach=100, collapse=(Look(), FLAT), fade_delay=0)


def test_a_strike_draws_back_lands_at_full_reach_and_comes_home():
    forward = [POSES.at("striking", phase).forward for phase in (0, 0.3, IMPACT, 1)]
    assert forward == pytest.approx([0, -25, 100, 0])


def test_walking_repeats_and_dying_does_not():
    assert POSES.at("walking", 7.25) == POSES.at("walking", 0.25) == (Look(tilt=5), 0, 4, 1)
    assert POSES.at("dying", 7.25) == (FLAT, 0, 0, 0)


def test_a_flipped_fighter_leans_the_other_way():
    assert POSES.at("walking", 0, is_flipped=True).look == Look(flipped=True, tilt=-5)


@pytest.mark.parametrize("action", get_args(Action))
def test_every_look_is_known_before_the_fight(action):
    assert {POSES.at(action, moment / 500).look for moment in range(501)} <= POSES.looks()
