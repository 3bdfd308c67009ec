"""Lazy ways to play each environment, which its reward must not prefer to playing on.

A policy takes an environment that was just reset, and yields an action for each step.
"""

from collections.abc import Callable, Iterator
from itertools import repeat
from random import Random
from typing import Any

import shardkeep
from benchmarking.gym_actions import ACTION_FOR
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
        yield ACTION_FOR[env.campaign](player.choose(env.game), env.game)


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
            return ACTION_FOR["loop"](command, env.game)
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
