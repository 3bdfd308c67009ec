"""The numbers of Loop's actions, which are a promise made in docs/gymnasium.md, and their mask."""

from functools import partial
from operator import attrgetter

import numpy as np

from shardkeep.campaigns.loop import commands
from shardkeep.campaigns.loop.content.derived import Content
from shardkeep.campaigns.loop.game import LoopGame
from shardkeep.campaigns.loop.rules import building, inventory
from shardkeep.campaigns.loop.run import Run
from shardkeep.campaigns.loop.state import SLOTS
from shardkeep.engine.core.messages import Command
from shardkeep.lab.envs.base import Mask
from shardkeep.lab.envs.loop_observation import situation_key
from shardkeep.lab.envs.loop_space import SpaceSizes
from shardkeep.lab.envs.memo import Memo

PLAIN = (commands.Advance(), commands.Drink(), commands.LeaveShop(), commands.SellDuplicates())
LISTED = (*PLAIN, *map(commands.Unequip, SLOTS))
UNEQUIPS = {slot: action for action, slot in enumerate(SLOTS, len(PLAIN))}
FIRST_EQUIP = len(LISTED)

_KIND = attrgetter("kind")


class Actions:
    def __init__(self, content: Content, sizes: SpaceSizes) -> None:
        first_buy = FIRST_EQUIP + sizes.bag
        first_sell = first_buy + sizes.items
        self._first_build, self._cells = first_sell + sizes.items, sizes.width * sizes.height
        self.count = self._first_build + sizes.buildings * self._cells
        self._memory = memoryview(bytearray(self.count))  # each mask is written over the last
        self._mask = np.frombuffer(self._memory, np.bool_)
        self._sizes, self._cards = sizes, dict(enumerate(content.buildings))
        self._trades: dict[int, Command] = {
            **dict(enumerate(map(commands.Buy, content.items), first_buy)),
            **dict(enumerate(map(commands.Sell, content.items), first_sell)),
        }
        fixed = dict(enumerate(LISTED)) | self._trades
        self._numbers = {command: action for action, command in fixed.items()}
        self._is_wearable = {kind: bool(item.slot) for kind, item in content.items.items()}
        self._wears_potions = any(item.slot and item.is_potion for item in content.items.values())
        self._sites = {
            kind: (
                self._first_build + index * self._cells,
                Memo(partial(self._mask_sites, kind), partial(_obstacles, kind)),
            )
            for index, kind in self._cards.items()
        }
        self._without_gear = Memo(self._mask_without_gear, situation_key)

    def command(self, run: Run, action: int) -> Command | None:
        if action < FIRST_EQUIP:
            return LISTED[action]
        if action - FIRST_EQUIP < len(bag := run.hero.bag):
            return commands.Equip(bag[action - FIRST_EQUIP].id)
        if action >= self._first_build:
            index, cell = divmod(action - self._first_build, self._cells)
            kind, (y, x) = self._cards.get(index), divmod(cell, self._sizes.width)
            return next((commands.Build(c.id, x, y) for c in run.hero.hand if c.kind == kind), None)
        return self._trades.get(action)

    def action(self, run: Run, command: Command) -> int | None:
        if isinstance(command, commands.Equip):
            item = inventory.in_bag(run, command.item)
            return FIRST_EQUIP + run.hero.bag.index(item) if item else None
        if isinstance(command, commands.Build):
            card = building.in_hand(run, command.card)
            if not (card and run.board.contains((command.x, command.y))):
                return None
            return self._sites[card.kind][0] + command.y * self._sizes.width + command.x
        return self._numbers.get(command)

    def mask(self, run: Run) -> Mask:
        """The allowed actions. The part that gear cannot change is cached, outside shops."""
        if run.state.shop or self._wears_potions:
            self._memory[:] = self._mask_without_gear(run)
        else:
            self._memory[:] = self._without_gear.get(run)
        allowed, is_wearable, worn = self._memory, self._is_wearable, run.hero.worn
        if not inventory.bag_is_full(run):
            for slot in worn:
                allowed[UNEQUIPS[slot]] = True
        wearable = bytes([is_wearable[item.kind] for item in run.hero.bag])
        allowed[FIRST_EQUIP : FIRST_EQUIP + len(wearable)] = wearable
        return self._mask

    def _mask_without_gear(self, run: Run) -> bytearray:
        mask, rules = bytearray(self.count), LoopGame.rules
        for kind in set(map(_KIND, run.hero.hand)):
            first, sites = self._sites[kind]
            mask[first : first + self._cells] = sites.get(run)
        for action, command in enumerate(PLAIN):
            mask[action] = not rules[type(command)].why_not(run, command)
        for action, trade in self._trades.items() if run.state.shop else ():
            mask[action] = not rules[type(trade)].why_not(run, trade)
        return mask

    def _mask_sites(self, kind: str, run: Run) -> bytearray:
        mask, width = bytearray(self._cells), self._sizes.width
        for x, y in building.legal_cells(run, kind):
            mask[y * width + x] = True
        return mask


def _obstacles(kind: str, run: Run) -> object:
    return run, run.board.changes, building.blocking_enemies(run, kind)
