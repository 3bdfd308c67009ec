"""No lazy way to play earns more than playing on, with discounting or without."""

from functools import cache
from statistics import fmean

import pytest
from benchmarking import gym_returns
from benchmarking.gym_returns import CASES, DISCOUNTS, Case, parting_step, play

from shardkeep.campaigns.loop.content.loading import loop_content

SALT_ROAD, PRACTICE = "Loop, `salt_road`", "Realms, `forest_2_hard`"
FIRST_STAGE = "Realms, `dungeon_1_normal`"
GAMES = CASES | {
    FIRST_STAGE: Case(
        "Realms", {"stage": "dungeon_1_normal", "ticks_per_step": 4}, gym_returns.REALMS
    )
}
WINS = {"Loop": 200, SALT_ROAD: 200, "Keeper": 230, FIRST_STAGE: 20}
OPENING = 1500  # steps; long enough for a lazy hero to die, and for `smart` to clear a stage
ROUNDING = 1e-9

each_discount = pytest.mark.parametrize("discount", DISCOUNTS)
LOOP_WORLDS = {
    world: Case("Loop", {"world": world}, gym_returns.LOOP) for world in loop_content().worlds
}
OPENINGS = LOOP_WORLDS | {title: CASES[title] for title in ("Keeper", "Realms", PRACTICE)}


@cache
def opening(title, policy):
    case = OPENINGS[title]
    return play(case, case.policies[policy], 1, max_episode_steps=OPENING)


@cache
def whole(title, policy, seed=1):
    return play(GAMES[title], GAMES[title].policies[policy], seed)


@pytest.mark.parametrize("title", OPENINGS)
def test_stalling_earns_nothing_and_no_step_of_playing_on_earns_less(title):
    assert opening(title, "stalls").rewards == [0] * OPENING
    for policy in ("seeks death", "has no skill", "smart"):
        assert min(opening(title, policy).rewards) >= 0


@each_discount
@pytest.mark.parametrize("title", OPENINGS)
@pytest.mark.parametrize("lazy", ["stalls", "seeks death"])
@pytest.mark.parametrize("trying", ["has no skill", "smart"])
def test_trying_beats_stalling_and_seeking_death(trying, lazy, title, discount):
    assert opening(title, trying).worth(discount) > opening(title, lazy).worth(discount)


@pytest.mark.parametrize("title", OPENINGS)
def test_skill_pays(title):
    assert opening(title, "smart").worth(1) > opening(title, "has no skill").worth(1)


@pytest.mark.parametrize("title", WINS)
def test_dawdling_gains_nothing_and_with_discounting_it_loses(title):
    prompt, slow = whole(title, "smart"), whole(title, "dawdles")
    assert [prompt.worth(1), slow.worth(1)] == pytest.approx([WINS[title]] * 2)
    assert prompt.worth(0.99) > slow.worth(0.99)


@pytest.mark.parametrize("title", [SALT_ROAD, "Keeper"])
def test_farming_before_the_win_gains_nothing_and_with_discounting_it_loses(title):
    pairs = [(whole(title, "smart", seed), whole(title, "farms", seed)) for seed in (0, 1, 2)]
    assert any(farmer.is_won and farmer.actions != it.actions for it, farmer in pairs)
    assert all(farmer.worth(1) < WINS[title] + ROUNDING for _, farmer in pairs)
    tails = [[it.worth(0.99, parting_step(*pair)) for it in pair] for pair in pairs]
    prompt, farming = map(fmean, zip(*tails, strict=True))
    assert prompt > farming


def test_repeating_a_stage_of_realms_earns_nothing():
    case = CASES["Realms"]
    prompt, farmer = (
        play(case, case.policies[name], 1, max_episode_steps=3000) for name in ("smart", "farms")
    )
    start = parting_step(prompt, farmer)
    assert farmer.actions[start:].count(gym_returns.ENTER_FIRST_STAGE) > 1
    assert farmer.worth(1, start) == 0 < prompt.worth(0.99, start)
