"""Keeper as a Gymnasium environment: its actions and its reward."""

import gymnasium
import numpy as np

from shardkeep.campaigns.keeper import commands
from shardkeep.campaigns.keeper.game import LISTED_SCORES, KeeperGame
from shardkeep.campaigns.keeper.rules import actions, shop, stages
from shardkeep.campaigns.keeper.rules.health import is_shielded
from shardkeep.campaigns.keeper.rules.stats import refresh_loadout
from shardkeep.engine.core.messages import Command
from shardkeep.lab.envs.base import CampaignEnv, Mask
from shardkeep.lab.envs.keeper_observation import Observation, Observer
from shardkeep.lab.envs.keeper_space import FOES
from shardkeep.lab.envs.memo import Lookup

# The attacks come first, one for each place in the party. The items follow the shards.
HEAL, FLEE, DEFEND, FIGHT, CHALLENGE, FIRST_SHARD = (FOES + n for n in (0, 1, 2, 5, 6, 7))
_HEAL, _FIGHT, _CHALLENGE = commands.Heal(), commands.Fight(), commands.Challenge()
_ATTACKS = Lookup(commands.Attack)
_DEFENCES = [commands.Defend(score) for score in LISTED_SCORES]

STAGE_REWARD, SHARD_REWARD, VICTORY_REWARD = 1.0, 5.0, 100.0
PAID_STAGES = 100  # the stair has no top, and the score needs one
ACT_REWARD, PAID_ACTS = 25.0, 2  # of the victory's reward, paid early for the Keeper's first acts


class KeeperEnv(CampaignEnv[KeeperGame, Observation]):
    campaign = "keeper"
    _acts_won = 0  # the most in any challenge of this episode

    _home: tuple[object, Mask]  # the latest mask at home, after what it depends on

    def _mask(self) -> Mask:
        run = self.game.run
        if (battle := run.state.battle) is None:
            return self._home_mask()
        if (refusal := actions.why_not_heal(run, _HEAL)) is actions.MUST_DEFEND:
            return self._defence_mask
        mask = (self._masks_without_heal if refusal else self._battle_masks)[len(battle.enemies)]
        for enemy in battle.enemies:
            if run.enemy_traits[enemy.quirk][enemy.kind].shields and is_shielded(run, enemy):
                mask = mask.copy()
                mask[battle.enemies.index(enemy)] = False
        return mask

    def _home_mask(self) -> Mask:
        """The action mask at home, cached until something that it depends on changes."""
        state, loadout = self.game.state, refresh_loadout(self.game.run)
        key = (loadout.gear, loadout.shards, state.coins, state.tokens, state.stock[:])
        if key != self._home[0]:
            self._home = key, self._nothing.copy()
            self._allow_home_actions(self._home[1])
        return self._home[1]

    def _allowing(self, *allowed: int) -> Mask:
        mask = self._nothing.copy()
        mask[list(allowed)] = True
        return mask

    def _allow_home_actions(self, mask: Mask) -> None:
        run, observer = self.game.run, self._observer
        mask[FIGHT] = not stages.why_not_fight(run, _FIGHT)
        if len(run.state.shards) == len(observer.shards):
            mask[CHALLENGE] = not stages.why_not_challenge(run, _CHALLENGE)
        else:
            for kind in shop.affordable_shards(run):
                mask[FIRST_SHARD + observer.shards[kind]] = True
        for kind in shop.affordable_items(run):
            mask[self._first_item + observer.items[kind]] = True

    def build_spaces(self) -> tuple[gymnasium.Space[Observation], int]:
        self._observer = observer = Observer(self.game.run)
        self._first_item = FIRST_SHARD + observer.layout.shard_rows
        self._commands: dict[int, Command] = {
            **dict(enumerate([_HEAL, commands.Flee(), *_DEFENCES, _FIGHT, _CHALLENGE], HEAL)),
            **dict(enumerate(map(commands.BuyShard, observer.shards), FIRST_SHARD)),
            **dict(enumerate(map(commands.Buy, observer.items), self._first_item)),
        }
        self._numbers = {command: action for action, command in self._commands.items()}
        self._nothing = np.zeros(self._first_item + observer.layout.item_rows, bool)
        self._battle_masks = [self._allowing(*range(foes), HEAL, FLEE) for foes in range(FOES + 1)]
        self._masks_without_heal = [self._allowing(*range(foes), FLEE) for foes in range(FOES + 1)]
        self._defence_mask = self._allowing(DEFEND, DEFEND + 1, DEFEND + 2)
        self._home = None, self._nothing
        return observer.layout.space, len(self._nothing)

    def _start(self, seed: int) -> KeeperGame:
        self._acts_won = 0
        return super()._start(seed)

    def _command(self, action: int) -> Command | None:
        battle = self.game.state.battle
        if battle and action < len(battle.enemies):
            return _ATTACKS[battle.enemies[action].id]
        return self._commands.get(action)

    def _perform(self, command: Command) -> bool:
        """Returns whether the score may have changed. In battle, only the Keeper's stages do."""
        self.game.step(command)
        return (battle := self.game.state.battle) is None or battle.act > 0

    def _action(self, command: Command) -> int | None:
        if isinstance(command, commands.Defend):
            gaps = [abs(score - command.score) for score in LISTED_SCORES]
            return DEFEND + gaps.index(min(gaps))
        if isinstance(command, commands.Attack) and (battle := self.game.state.battle):
            places = {enemy.id: place for place, enemy in enumerate(battle.enemies)}
            return places.get(command.target)
        return None if isinstance(command, commands.KeepPuzzle) else self._numbers.get(command)

    def observe(self) -> Observation:
        return self._observer.observe(self.game.run)

    def _progress_at(self, score: float) -> float:
        shards = len(self.game.run.tables.shards)
        return score / (STAGE_REWARD * PAID_STAGES + SHARD_REWARD * shards + VICTORY_REWARD)

    def _score(self) -> float:
        """The victory also pays for the stages that were not climbed.

        A challenge that fails pays for how far it got, or climbing on would beat trying the door.
        """
        state, battle = self.game.state, self.game.state.battle
        shards = SHARD_REWARD * len(state.shards)  # the Keeper's door takes all of them
        if state.won_on_stage is not None:
            return STAGE_REWARD * PAID_STAGES + shards + VICTORY_REWARD
        if battle and battle.act - 1 > self._acts_won:
            self._acts_won = min(battle.act - 1, PAID_ACTS)
        stages_paid = state.level if state.level < PAID_STAGES else PAID_STAGES
        return STAGE_REWARD * stages_paid + shards + ACT_REWARD * self._acts_won
