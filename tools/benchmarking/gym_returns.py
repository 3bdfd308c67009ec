"""Prints the table of returns in docs/gymnasium.md: what lazy and skilled play earn."""

import argparse
from statistics import fmean
from typing import Any, NamedTuple

import gymnasium

from benchmarking import gym_policies as policies
from benchmarking.gym_policies import KEEPER, LOOP, REALMS, Policy

DISCOUNTS = (1, 0.99)
COLUMNS = (*LOOP, "farms")


class Case(NamedTuple):
    campaign: str
    options: dict[str, Any]
    policies: dict[str, Policy]


class Episode(NamedTuple):
    actions: list[int]
    rewards: list[float]
    is_won: bool

    def worth(self, discount: float, start: int = 0) -> float:
        """The return, as seen from the step `start`."""
        return sum(reward * discount**step for step, reward in enumerate(self.rewards[start:]))


CASES = {
    "Loop": Case("Loop", {}, LOOP),
    "Loop, `salt_road`": Case(
        "Loop", {"world": "salt_road"}, LOOP | {"farms": policies.waste_gold}
    ),
    "Loop, `last_road`": Case("Loop", {"world": "last_road"}, LOOP),
    "Loop, `endless`": Case("Loop", {"world": "endless"}, LOOP),
    "Keeper": Case("Keeper", {}, KEEPER | {"farms": policies.climb_on}),
    "Realms": Case(
        "Realms",
        {"ticks_per_step": 4, "max_episode_steps": 9000},
        REALMS | {"farms": policies.repeat_first_stage},
    ),
    "Realms, `forest_2_hard`": Case(
        "Realms", {"ticks_per_step": 4, "max_episode_steps": 9000, "stage": "forest_2_hard"}, REALMS
    ),
}


def play(case: Case, policy: Policy, seed: int, **options: Any) -> Episode:
    name = f"shardkeep.lab.envs:Shardkeep/{case.campaign}-v0"
    env, actions, rewards = gymnasium.make(name, **case.options | options), [], []
    env.reset(seed=seed)
    for action in policy(env.unwrapped):
        _, reward, terminated, truncated, _ = env.step(action)
        actions.append(action)
        rewards.append(float(reward))
        if terminated or truncated:
            break
    return Episode(actions, rewards, env.unwrapped.game.outcome == "won")


def parting_step(first: Episode, second: Episode) -> int:
    """The first step at which two episodes from one seed differ, or 0 if they never do."""
    pairs = enumerate(zip(first.actions, second.actions, strict=False))
    return next((step for step, (ours, theirs) in pairs if ours != theirs), 0)


def report(title: str, case: Case, seeds: range) -> None:
    played = {
        name: [play(case, policy, seed) for seed in seeds] for name, policy in case.policies.items()
    }
    cells = [title]
    for episodes in map(played.get, COLUMNS):
        means = [fmean(it.worth(discount) for it in episodes) for discount in DISCOUNTS if episodes]
        cells.append(" / ".join(f"{mean:.3g}" for mean in means))
    if "farms" in played:
        pairs = list(zip(played["smart"], played["farms"], strict=True))
        tails = [[it.worth(DISCOUNTS[-1], parting_step(*pair)) for it in pair] for pair in pairs]
        cells.append(" against ".join(f"{fmean(side):.3g}" for side in zip(*tails, strict=True)))
    else:
        cells.append("")
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=100, help="the first")
    parser.add_argument("--runs", type=int, default=5, help="of each policy")
    arguments = parser.parse_args()
    print(f"| Environment | {' | '.join(COLUMNS)} | once they part |")
    print("|---" * (len(COLUMNS) + 2) + "|")
    for title, case in CASES.items():
        report(title, case, range(arguments.seed, arguments.seed + arguments.runs))


if __name__ == "__main__":
    main()
