"""The numbers of Realms' actions, which are a promise made in docs/gymnasium.md, and their mask."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import NamedTuple, TypeVar

import numpy as np
from msgspec.structs import replace

from shardkeep.campaigns.realms import commands
from shardkeep.campaigns.realms.commands import ATTACK, DODGE, STILL, Buy, Drop, Equip, Sell, Tick
from shardkeep.campaigns.realms.content.schema import Tables
from shardkeep.campaigns.realms.game import EIGHT_WAYS, RealmsGame
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.rules.portals import why_not_leave
from shardkeep.campaigns.realms.rules.pouch import why_not_drink
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import AIMS
from shardkeep.engine.core.messages import Command
from shardkeep.lab.envs.base import Mask
from shardkeep.lab.envs.memo import Memo
from shardkeep.lab.envs.realms_observation import inventory_key
from shardkeep.lab.envs.realms_space import ENTRANCES, UPGRADES, SpaceSizes, item_rows

T = TypeVar("T")

ATTACK_AIMS = range(0, AIMS, AIMS // 32)
TICKS = [
    tick
    for way in (STILL, *EIGHT_WAYS)
    for tick in (
        Tick(way, max(0, way)),
        Tick(way, max(0, way), DODGE),
        *(Tick(way, aim, ATTACK) for aim in ATTACK_AIMS),
    )
]
SPECIALS = [Tick(way, aim, special=True) for way in (STILL, *EIGHT_WAYS) for aim in ATTACK_AIMS]
UNAIMED = 2  # the first actions, standing and dodging, which keep the aim as it is
FIRST_DRINK = len(TICKS)
LEAVE = commands.Leave()


class _OnKind(NamedTuple):
    """A command for one of the hero's items. Those of a kind are all alike, so any will do."""

    verb: type[Equip | Drop | Sell]
    kind: str


class Actions:
    def __init__(self, tables: Tables, sizes: SpaceSizes, has_specials: bool) -> None:
        self._meanings = [*TICKS, *_other_commands(tables, sizes)]
        self._first_special = len(self._meanings)
        if has_specials:
            self._meanings += SPECIALS
        self._actions = {meaning: action for action, meaning in enumerate(self._meanings)}
        self._drinks = [commands.Drink(slot) for slot in range(sizes.pouch)]
        self._leave = self._actions[LEAVE]
        self.count = len(self._meanings)
        self._other_commands = Memo(self._mask_other_commands, lambda game: inventory_key(game.run))

    def command(self, run: Run, action: int) -> Command | None:
        meaning = self._meanings[action]
        if action < UNAIMED:
            return replace(TICKS[action], aim=run.hero.aim)
        if isinstance(meaning, _OnKind):
            spare = (item for item in inventory.carried(run) if not inventory.is_worn(run, item))
            return next((meaning.verb(it.id) for it in spare if it.kind == meaning.kind), None)
        return meaning

    def action(self, run: Run, command: Command) -> int | None:
        """The nearest action: directions and aims are rounded, and a trade is of one item."""
        if isinstance(command, Tick):
            return self._actions[_nearest_tick(command, has_specials=SPECIALS[0] in self._actions)]
        if isinstance(command, Equip | Drop | Sell):
            kinds = {item.id: item.kind for item in inventory.carried(run)}
            return self._actions.get(_OnKind(type(command), kinds.get(command.item, "")))
        return self._actions.get(Buy(command.kind) if isinstance(command, Buy) else command)

    def mask(self, game: RealmsGame) -> Mask:
        """Drinking and leaving depend on the moment, so they are asked about every time."""
        mask = self._other_commands.get(game).copy()
        for action in range(FIRST_DRINK, FIRST_DRINK + len(game.run.hero.pouch)):
            mask[action] = not why_not_drink(game.run, self._drinks[action - FIRST_DRINK])
        mask[self._leave] = not why_not_leave(game.run, LEAVE)
        return mask

    def _mask_other_commands(self, game: RealmsGame) -> Mask:
        mask = np.zeros(self.count, np.bool_)
        mask[: len(TICKS)] = mask[self._first_special :] = True  # time can always pass
        kinds = {item.id: item.kind for item in inventory.carried(game.run)}
        for command in game.choices_but_ticks():
            if isinstance(command, Equip | Drop | Sell):
                mask[self._actions[_OnKind(type(command), kinds[command.item])]] = True
            elif command in self._actions:
                mask[self._actions[command]] = True
        return mask


def _nearest_tick(tick: Tick, *, has_specials: bool) -> Tick:
    """The tick of the nearest action. Without `specials`, a special becomes an attack."""
    way = STILL if tick.direction == STILL else _nearest(tick.direction, EIGHT_WAYS)
    if tick.buttons & DODGE:
        return Tick(way, max(0, way), DODGE)
    if tick.special and has_specials:
        return Tick(way, _nearest(tick.aim, ATTACK_AIMS), special=True)
    if tick.special or tick.buttons:
        return Tick(way, _nearest(tick.aim, ATTACK_AIMS), ATTACK)
    return Tick(way, max(0, way))


def _nearest(aim: int, aims: range) -> int:
    return aims[round(aim / aims.step) % len(aims)]


def _other_commands(tables: Tables, sizes: SpaceSizes) -> Iterator[Command | _OnKind | None]:
    """All but the ticks and specials, in order. `None` keeps a place for content to come."""
    items = item_rows(tables, sizes)
    yield from map(commands.Drink, range(sizes.pouch))
    yield LEAVE
    yield from _padded(map(commands.Travel, tables.regions), sizes.regions)
    entries = (commands.Enter(stage, way) for stage in tables.stages for way in range(ENTRANCES))
    yield from _padded(entries, sizes.stages * ENTRANCES)
    yield from map(commands.Unequip, inventory.SLOTS[1:])
    yield from map(commands.Sort, inventory.SECTIONS)
    yield from map(commands.Upgrade, UPGRADES)
    yield from (Buy(kind) if kind else None for kind in items)
    for verb in (Sell, Drop, Equip):
        yield from (_OnKind(verb, kind) if kind else None for kind in items)
    for slot in range(sizes.pouch):
        packings = (commands.Assign(slot, kind) for kind in (None, *tables.potions))
        yield from _padded(packings, 1 + sizes.potions)


def _padded(things: Iterable[T], count: int) -> Iterator[T | None]:
    return islice(chain(things, repeat(None)), count)
