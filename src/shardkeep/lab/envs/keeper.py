"""Keeper as a Gymnasium environment: its actions and its reward."""

import gymnasium
import numpy as np

from shardkeep.campaigns.keeper import commands
from shardkeep.campaigns.keeper.game import LISTED_SCORES, KeeperGame
from shardkeep.campaigns.keeper.rules import actions, shop, stages
from shardkeep.campaigns.keeper.rules.health import is_shielded
from shardkeep.engine.core.messages import Command
from shardkeep.lab.envs.base import CampaignEnv, Mask
from shardkeep.lab.envs.keeper_observation import FOES, Observation, Observer

# The attacks come first, one for each place in the party. The items follow the shards.
HEAL, FLEE, DEFEND, FIGHT, CHALLENGE, FIRST_SHARD = (FOES + n for n in (0, 1, 2, 5, 6, 7))
_HEAL, _FIGHT, _CHALLENGE = commands.Heal(), commands.Fight(), commands.Challenge()
_DEFENCES = [commands.Defend(score) for score in LISTED_SCORES]

STAGE_REWARD, SHARD_REWARD, VICTORY_REWARD = 1.0, 5.0, 100.0
PAID_STAGES = 100  # the stair has no top, and the score needs one
ACT_REWARD, PAID_ACTS = 25.0, 2  # of the victory's reward, paid early for the Keeper's first acts


class KeeperEnv(CampaignEnv[KeeperGame, Observation]):
    campaign = "keeper"
    _acts_won = 0  # the most in any challenge of this episode

    def _mask(self) -> Mask:
        mask, run = self._nothing.copy(), self.game.run
        if run.state.battle is None:
            self._allow_home_actions(mask)
        elif not actions.why_not_act(run):
            enemy_traits = run.enemy_traits
            for place, enemy in enumerate(run.battle.enemies):
                can_hide = enemy_traits[enemy.quirk][enemy.kind].shields
                mask[place] = not (can_hide and is_shielded(run, enemy))
            mask[HEAL], mask[FLEE] = not actions.why_not_heal(run, _HEAL), True
        else:
            is_due = not actions.why_not_defend(run, _DEFENCES[0])
            mask[DEFEND] = mask[DEFEND + 1] = mask[DEFEND + 2] = is_due
        return mask

    def _allow_home_actions(self, mask: Mask) -> None:
        run, observer = self.game.run, self._observer
        mask[FIGHT] = not stages.why_not_fight(run, _FIGHT)
        mask[CHALLENGE] = not stages.why_not_challenge(run, _CHALLENGE)
        for kind in shop.affordable_shards(run):
            mask[FIRST_SHARD + observer.shards[kind]] = True
        for kind in shop.affordable_items(run):
            mask[self._first_item + observer.items[kind]] = True

    def build_spaces(self) -> tuple[gymnasium.Space[Observation], int]:
        self._observer = observer = Observer(self.game.run)
        self._first_item = FIRST_SHARD + observer.shard_rows
        self._commands: dict[int, Command] = {
            **dict(enumerate([_HEAL, commands.Flee(), *_DEFENCES, _FIGHT, _CHALLENGE], HEAL)),
            **dict(enumerate(map(commands.BuyShard, observer.shards), FIRST_SHARD)),
            **dict(enumerate(map(commands.Buy, observer.items), self._first_item)),
        }
        self._nothing = np.zeros(self._first_item + observer.item_rows, bool)
        return observer.space, len(self._nothing)

    def _start(self, seed: int) -> KeeperGame:
        self._acts_won = 0
        return super()._start(seed)

    def command_for(self, action: int) -> Command | None:
        battle = self.game.state.battle
        if battle and action < len(battle.enemies):
            return commands.Attack(battle.enemies[action].id)
        return self._commands.get(action)

    def _observe(self) -> Observation:
        return self._observer.observe(self.game.run)

    def _has_ended(self) -> bool:
        return self.game.state.won_on_stage is not None

    def _score(self) -> float:
        """The victory also pays for the stages that were not climbed.

        A challenge that fails pays for how far it got, or climbing on would beat trying the door.
        """
        state = self.game.state
        shards = SHARD_REWARD * len(state.shards)  # the Keeper's door takes all of them
        if state.won_on_stage is not None:
            return STAGE_REWARD * PAID_STAGES + shards + VICTORY_REWARD
        if state.battle and state.battle.act:
            self._acts_won = max(self._acts_won, min(state.battle.act - 1, PAID_ACTS))
        return STAGE_REWARD * min(state.level, PAID_STAGES) + shards + ACT_REWARD * self._acts_won
