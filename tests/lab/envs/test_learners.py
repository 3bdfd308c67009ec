"""What a learner needs: `info`, bounds, and the way between actions and commands."""

from itertools import product

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers import FlattenObservation, RescaleObservation

import shardkeep
from shardkeep.campaigns import BASE_CAMPAIGNS
from shardkeep.campaigns.realms.content.mob_stats import stats_of
from shardkeep.lab.envs import PolicyBot
from tests.lab.envs.action_numbers import ACTION_FOR

each_campaign = pytest.mark.parametrize("campaign", BASE_CAMPAIGNS)


def make(campaign, **options):
    return gymnasium.make(f"shardkeep.lab.envs:Shardkeep/{campaign.title()}-v0", **options)


def imitate(env, steps):
    """Plays the action for each command of `smart`, and yields what `step` gives."""
    core = env.unwrapped
    bot = shardkeep.new_bot(core.campaign, "smart")
    for _ in range(steps):
        command = bot.choose(core.game)
        action = core.action_for(command)
        assert action == ACTION_FOR[core.campaign](command, core.game)
        assert core.action_masks()[action]
        yield (result := env.step(action))
        if result[2]:
            return


class Dabbler(PolicyBot):
    """Takes allowed actions at random, and remembers what it was shown."""

    def __init__(self):
        self.dice, self.shown = np.random.default_rng(0), []

    def act(self, observation, mask):
        self.shown.append((observation, mask))
        return self.dice.choice(np.flatnonzero(mask))


@each_campaign
def test_the_mask_in_info_is_ready_for_sampling(campaign):
    env = make(campaign, max_episode_steps=100)
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(102):  # past the truncation
        assert np.array_equal(info["action_mask"], env.unwrapped.action_masks())
        *_, info = env.step(env.action_space.sample(info["action_mask"]))
    assert (info["outcome"], info["is_success"]) == (None, False)


@pytest.mark.parametrize(
    ("campaign", "options"),
    [("loop", {"world": "salt_road"}), ("keeper", {}), ("realms", {"stage": "forest_1_normal"})],
)
def test_imitating_smart_wins_and_progress_rises_from_0_to_1(campaign, options):
    env = make(campaign, **options)
    _, first = env.reset(seed=1)
    *before, last = [first] + [info for *_, info in imitate(env, 30_000)]
    assert (last["outcome"], last["is_success"], last["progress"]) == ("won", True, 1)
    assert {(info["outcome"], info["is_success"]) for info in before} == {(None, False)}
    progress = [info["progress"] for info in before]
    assert progress == sorted(progress)
    assert progress[0] == 0 < progress[len(progress) // 2] < progress[-1] < 1
    assert env.reset()[1]["progress"] == 0


def test_a_defeat_is_no_success_and_keeps_its_progress():
    env, has_ended = make("loop", world="salt_road"), False
    _, info = env.reset(seed=1)
    while not has_ended:
        _, _, has_ended, _, info = env.step(0 if info["action_mask"][0] else 2)  # he only walks
    assert (info["outcome"], info["is_success"]) == ("lost", False)
    assert 0 < info["progress"] < 1


@each_campaign
def test_rescaling_keeps_every_number(campaign):
    flat = FlattenObservation(make(campaign))
    scaled = RescaleObservation(FlattenObservation(make(campaign)), np.float32(0), np.float32(1))
    low, high = flat.observation_space.low, flat.observation_space.high
    assert (low < high).all()
    assert high.max() <= 10**7
    flat.reset(seed=1), scaled.reset(seed=1)
    for (raw, *_), (seen, *_) in zip(imitate(flat, 300), imitate(scaled, 300), strict=True):
        assert seen in scaled.observation_space
        assert np.allclose(low + seen * (high - low), raw, atol=1e-3)


def test_a_number_beyond_its_bound_is_shown_as_the_bound():
    keeper, loop, realms = (make(name).unwrapped for name in ("keeper", "loop", "realms"))
    keeper.game.state.coins = loop.game.state.hero.gold = realms.game.state.hero.gold = 10**12
    assert keeper.observe()[2] == 10**7
    assert loop.observe()["hero"][2] == realms.observe()["hero"][10] == 10**6


def test_no_mob_of_realms_has_more_health_than_its_bound():
    env = make("realms").unwrapped
    content, most = env.game.run.content, env.observation_space["mobs"].high[0, 5]
    tables = content.tables
    for stage, kind, elite in product(tables.stages, tables.mobs, [None, *tables.elites]):
        assert stats_of(content, stage, kind, elite).max_health <= most


@each_campaign
def test_an_allowed_action_comes_back_from_its_command(campaign):
    env = make(campaign, **({"specials": True} if campaign == "realms" else {})).unwrapped
    env.reset(seed=1)
    for step, _ in enumerate(imitate(env, 600) if campaign != "realms" else [None]):
        for action in np.flatnonzero(env.action_masks()) if step % 25 == 0 else ():
            assert env.action_for(env.command_for(action)) == action


@pytest.mark.parametrize(
    ("campaign", "command"),
    [
        ("loop", {"type": "undo_trade"}),
        ("loop", {"type": "equip", "item": 999}),
        ("keeper", {"type": "attack", "target": 1}),
        ("keeper", {"type": "buy", "kind": "moon"}),
        ("realms", {"type": "drop", "item": 999}),
    ],
)
def test_a_command_that_no_action_stands_for_gives_none(campaign, command):
    assert make(campaign).unwrapped.action_for(command) is None


@pytest.mark.parametrize(
    ("campaign", "options"),
    [*((name, {}) for name in BASE_CAMPAIGNS), ("realms", {"ticks_per_step": 4, "specials": True})],
)
def test_a_policy_as_a_bot_sees_and_does_what_it_would_in_the_environment(campaign, options):
    env, policy = make(campaign, **options), Dabbler()
    bot = type("Bot", (Dabbler,), {"options": options})()
    for seed in (1, 2):  # one bot may play several games
        game, (seen, _) = shardkeep.new_game(campaign, seed), env.reset(seed=seed)
        for _ in range(150):
            seen, *_ = env.step(policy.act(seen, env.unwrapped.action_masks()))
            game.apply(command := bot.choose(game))
            for _ in range(options.get("ticks_per_step", 1) - 1 if "aim" in command else 0):
                game.apply(bot.choose(game))
        assert game.digest() == env.unwrapped.game.digest()
    assert data_equivalence(bot.shown, policy.shown, exact=True)


def test_a_policy_plays_in_a_batch():
    report = shardkeep.simulate("keeper", Dabbler, runs=2, max_steps=100)
    assert not report["crashed"]
    assert report["medians"]["stage"] > 1


def test_a_policy_is_told_of_a_masked_action_and_of_saga():
    class Stubborn(PolicyBot):
        def act(self, observation, mask):
            return 0  # an attack, at home

    with pytest.raises(shardkeep.IllegalCommand, match="action 0, which is masked"):
        Stubborn().choose(shardkeep.new_game("keeper", 1))
    with pytest.raises(shardkeep.BadSetup, match="saga has no Gymnasium environment"):
        Stubborn().choose(shardkeep.new_game("saga", 1))
