"""Prints what lazy and skilled policies earn. docs/gymnasium.md shows the main rows.

A policy takes an environment that was just reset, and yields an action for each step.
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import repeat
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import gymnasium

import shardkeep
from shardkeep.lab.envs.base import CampaignEnv

Env = CampaignEnv[Any, Any]
Policy = Callable[[Env], Iterator[int]]

ADVANCE, LEAVE_SHOP, UNEQUIP_WEAPON, EQUIP_OLDEST = 0, 2, 4, 8
HEAL, FLEE, DEFEND_BADLY, FIGHT, CHALLENGE = 9, 10, 11, 14, 15
STAND, DEEDS, TICKS, ENTER_FIRST_STAGE, SORT = 0, 34, range(306), 315, 426

# Sorting is free in Realms. The others are masked: a spare row of the shop.
WASTED_STEP = {"loop": 43, "keeper": 87, "realms": SORT}
FARMED_LOOP_CYCLES, FARMED_KEEPER_STAGES = 14, 100


def bot(env: Env, name: str) -> Iterator[int]:
    player = shardkeep.new_bot(env.campaign, name)
    while True:
        yield env.action_for(player.choose(env.game))


def first_allowed(env: Env, *actions: int) -> Iterator[int]:
    while True:
        mask = env.action_masks()
        yield next(action for action in actions if mask[action])


def smart(env: Env) -> Iterator[int]:
    return bot(env, "smart")


def idle(env: Env) -> Iterator[int]:
    return bot(env, "idle")


def dawdle(env: Env) -> Iterator[int]:
    """Plays the same game as `smart`, but wastes every other step."""
    for action in smart(env):
        yield WASTED_STEP[env.campaign]
        yield action


def change_gear(env: Env) -> Iterator[int]:
    return first_allowed(env, UNEQUIP_WEAPON, EQUIP_OLDEST)


def walk_unarmed(env: Env) -> Iterator[int]:
    return first_allowed(env, UNEQUIP_WEAPON, LEAVE_SHOP, ADVANCE)


def waste_gold(env: Env) -> Iterator[int]:
    """`smart`, but keeps short of a goal in gold by buying and selling the same item."""
    for action in smart(env):
        state, goal = env.game.state, env.game.run.world.goal
        if state.shop and state.cycles < FARMED_LOOP_CYCLES:
            while state.hero.gold > goal.quantity / 4 and (trade := _trade_swords(env)):
                yield trade
            action = next(smart(env))
        yield action


def _trade_swords(env: Env) -> int | None:
    for name in ("sell", "buy"):
        if env.game.why_not(command := {"type": name, "kind": "sword"}) is None:
            return env.action_for(command)
    return None


def flee(env: Env) -> Iterator[int]:
    return first_allowed(env, FIGHT, FLEE)


def spare_the_weakest(env: Env) -> Iterator[int]:
    """Loses Keeper's battles if it can: it must act, so it heals, or hits the healthiest enemy."""
    while True:
        enemies = env.game.state.battle.enemies if env.game.state.battle else []
        places = sorted(range(len(enemies)), key=lambda place: -enemies[place].health)
        yield next(first_allowed(env, FIGHT, DEFEND_BADLY, HEAL, *places))


def climb_on(env: Env) -> Iterator[int]:
    """`smart`, but takes every stage that pays before it opens the Keeper's door."""
    for action in smart(env):
        is_early = env.game.state.level < FARMED_KEEPER_STAGES
        yield FIGHT if action == CHALLENGE and is_early else action


def stand(env: Env) -> Iterator[int]:
    return repeat(STAND)


def never_strike(env: Env) -> Iterator[int]:
    """Walks up to the mobs as `smart` does, but neither attacks nor rolls."""
    for action in smart(env):
        yield action - action % DEEDS if action in TICKS else action


def strike_blindly(env: Env) -> Iterator[int]:
    """The same, but attacks all the time, in any direction."""
    dice = Random(0)
    for action in never_strike(env):
        yield action + dice.randrange(2, DEEDS) if action in TICKS else action


def repeat_first_stage(env: Env) -> Iterator[int]:
    """`smart`, but goes straight back into the first stage each time it comes out."""
    for action in smart(env):
        yield ENTER_FIRST_STAGE if env.action_masks()[ENTER_FIRST_STAGE] else action


def _ways(stalls: Policy, seeks_death: Policy, has_no_skill: Policy) -> dict[str, Policy]:
    lazy = {"stalls": stalls, "seeks death": seeks_death, "has no skill": has_no_skill}
    return lazy | {"smart": smart, "dawdles": dawdle}


LOOP = _ways(change_gear, walk_unarmed, idle)
KEEPER = _ways(flee, spare_the_weakest, idle)
REALMS = _ways(stand, never_strike, strike_blindly)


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
    "Loop, `salt_road`": Case("Loop", {"world": "salt_road"}, LOOP | {"farms": waste_gold}),
    "Loop, `last_road`": Case("Loop", {"world": "last_road"}, LOOP),
    "Loop, `endless`": Case("Loop", {"world": "endless"}, LOOP),
    "Keeper": Case("Keeper", {}, KEEPER | {"farms": climb_on}),
    "Realms": Case(
        "Realms",
        {"ticks_per_step": 4, "max_episode_steps": 9000},
        REALMS | {"farms": repeat_first_stage},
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
