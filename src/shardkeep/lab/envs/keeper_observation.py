"""What a player sees of Keeper, as one vector.

It asks the rules the same questions as the campaign's `view`, and skips the sentences and any
number that nothing could have changed. The numbers are packed with `struct`, which is several times
as fast as numpy, and fastest from floats.
"""

from array import array
from functools import lru_cache
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from shardkeep.campaigns.keeper.content.derived import EnemyTraits
from shardkeep.campaigns.keeper.rules import attacks, shop, stages, stats, turns
from shardkeep.campaigns.keeper.rules.health import is_shielded
from shardkeep.campaigns.keeper.rules.stats import refresh_loadout
from shardkeep.campaigns.keeper.run import Gear, Loadout, Run
from shardkeep.campaigns.keeper.state import Battle, Item
from shardkeep.campaigns.keeper.view import see_moves
from shardkeep.lab.envs.arrays import codes
from shardkeep.lab.envs.keeper_space import FOES, OMENS, SHATTERED, UNSHOWN, Layout
from shardkeep.lab.envs.memo import Lookup

Observation = NDArray[np.float32]

_FLOAT = np.dtype(np.float32)
_OMEN = Struct("f")


class Observer:
    """Observes any game that has the same content as `sample`."""

    def __init__(self, sample: Run) -> None:
        self._sample, tables = sample, sample.tables
        self._enemies = codes(tables.enemies)
        self._locations, self._minigames = codes(tables.locations), codes(turns.MINIGAMES)
        self.shards = {kind: row for row, kind in enumerate(tables.shards)}
        self.items = {kind: row for row, kind in enumerate(tables.items)}
        self.layout = layout = Layout(tables)
        hero, foe = Struct(f"{len(layout.hero) + len(layout.turn)}f"), Struct(f"{len(layout.foe)}f")
        self._pack_at_home = Struct(f"{len(layout.hero)}f").pack_into
        self._pack_in_battle, self._pack_foe = hero.pack_into, foe.pack_into
        self._omen_offsets = {omen: foe.size + i * _OMEN.size for i, omen in enumerate(OMENS)}
        self._first_foe, self._foe_size = hero.size, foe.size + len(OMENS) * _OMEN.size
        self._no_fighters = bytearray(hero.size + FOES * self._foe_size)
        # These parts seldom change.
        self._shards = lru_cache(8)(self._pack_shards)
        self._inventory = lru_cache(64)(self._pack_inventory)
        self._stock = lru_cache(256)(self._pack_stock)
        self._no_stock = self._pack_stock((), frozenset(), False)
        self._fixed = Lookup(self._fixed_numbers)
        self._loadout, self._has_stock = sample.loadout, False
        self._dodges: dict[int, float] = {}  # each enemy's dodge as this loadout leaves it
        self._heals: dict[tuple[int, int], float] = {}  # its Heal, by earlier Heals and poison
        # Each observation is written over the last, and handed out as a copy.
        belongings = self._pack_belongings(sample.loadout)
        self._memory = memoryview(self._no_fighters + belongings + self._no_stock)
        self._shop = slice(-len(self._no_stock), None)
        self._fighters = slice(len(self._no_fighters))
        self._belongings = slice(self._fighters.stop, self._shop.start)
        self._vector, self._high = np.frombuffer(self._memory, _FLOAT), layout.space.high

    def __reduce__(self) -> tuple[type["Observer"], tuple[Run]]:
        """A copy gets caches of its own."""
        return Observer, (self._sample,)

    def observe(self, run: Run) -> Observation:
        memory, battle = self._memory, run.state.battle
        loadout = run.loadout if battle else refresh_loadout(run)
        if loadout is not self._loadout:
            self._loadout, memory[self._belongings] = loadout, self._pack_belongings(loadout)
            self._dodges, self._heals = {}, {}
        memory[self._fighters] = self._no_fighters
        if battle:
            if self._has_stock:
                memory[self._shop], self._has_stock = self._no_stock, False
            self._pack_hero_in_battle(run, battle)
            self._pack_foes(run, battle)
        else:
            stock = self._stock(tuple(run.state.stock), loadout.gear.specials, shop.sells_lots(run))
            memory[self._shop], self._has_stock = stock, True
            self._pack_hero_at_home(run)
        return np.minimum(self._vector, self._high)

    def _pack_hero_at_home(self, run: Run) -> None:
        state, to_boss = run.state, stages.stages_to_boss(run)
        place, boss = self._locations[state.location], self._enemies[state.next_boss]
        health, attack, heal = run.loadout.stats
        self._pack_at_home(
            self._memory, 0,
            state.stage, state.level, state.coins, state.tokens,
            to_boss, place, 0 if to_boss else boss,
            health, health, attack, heal,
        )  # fmt: skip

    def _pack_hero_in_battle(self, run: Run, battle: Battle) -> None:
        state, attack = run.state, run.loadout.stats.attack
        if battle.attack_percent != 100:
            attack = attacks.attack_stat(run)
        if (heal := self._heals.get(weakening := (battle.heals, battle.poison))) is None:
            heal = self._heals[weakening] = float(attacks.heal_amount(run))
        self._pack_in_battle(
            self._memory, 0,
            state.stage, state.level, state.coins, state.tokens,
            stages.stages_to_boss(run),
            self._locations[battle.location], self._enemies[battle.boss],
            battle.health, battle.max_health, attack, heal,
            battle.turn, battle.actions, battle.act, battle.poison, turns.dread_percent(run),
            self._minigames[battle.minigame], battle.is_hopeless,
        )  # fmt: skip

    def _pack_foes(self, run: Run, battle: Battle) -> None:
        row, dodges, memory, pack = self._first_foe, self._dodges, self._memory, self._pack_foe
        for enemy in battle.enemies:
            traits, intent = run.enemy_traits[enemy.quirk][enemy.kind], enemy.intent
            health, most, attack = enemy.health, enemy.max_health, (intent and intent.damage) or 0.0
            damage = (
                stats.enemy_damage(run, enemy) if enemy.buff or traits.scalers else enemy.damage
            )
            if (dodge := dodges.get(enemy.dodge)) is None:
                dodge = dodges[enemy.dodge] = float(attacks.dodge_chance(run, enemy))
            if traits.spec.is_masked:
                health = most = damage = UNSHOWN
                attack = attack and UNSHOWN
            kind, quirk, blocks, is_boss = self._fixed[traits]
            pack(
                memory, row,
                kind, quirk, health, most, damage, dodge, blocks, is_boss,
                1.0 if enemy.is_summoned else 0.0,
                1.0 if traits.shields and is_shielded(run, enemy) else 0.0,
                len(enemy.items), enemy.hits,
                battle.streak if battle.last_target == enemy.id else 0.0, attack,
            )  # fmt: skip
            if intent and intent.moves:
                for move in see_moves(run, enemy, intent):
                    amount = UNSHOWN if move.amount is None else move.amount
                    _OMEN.pack_into(memory, row + self._omen_offsets[move.omen], amount)
            row += self._foe_size

    def _fixed_numbers(self, traits: EnemyTraits) -> tuple[float, ...]:
        """The numbers that are the same for every enemy of one kind and quirk."""
        quirks = codes(self._sample.tables.quirks)
        kind, quirk = self._enemies[traits.source.kind], quirks[traits.source.quirk]
        return kind, quirk, float(traits.blocks), float(traits.spec.rank == "boss")

    def _pack_belongings(self, loadout: Loadout) -> bytes:
        shards = self._shards(tuple(loadout.shards), tuple(loadout.shattered))
        return shards + self._inventory(loadout.gear)

    def _pack_shards(self, owned: tuple[str, ...], shattered: tuple[str, ...]) -> bytes:
        shards = np.zeros(self.layout.shard_rows, _FLOAT)
        for kind in owned:
            shards[self.shards[kind]] = SHATTERED if kind in shattered else 1
        return shards.tobytes()

    def _pack_inventory(self, gear: Gear) -> bytes:
        width, rows = len(self.layout.item), self.items
        items = array("f", bytes(self.layout.item_rows * width * _FLOAT.itemsize))
        for kind, count in gear.counts.items():
            items[rows[kind] * width] = count
        for (kind, _), power in gear.powers.items():
            items[rows[kind] * width + 1] = power
        return items.tobytes()

    def _pack_stock(
        self, wares: tuple[Item, ...], specials: frozenset[str], in_lots: bool
    ) -> bytearray:
        stock = np.zeros((self.layout.item_rows, len(self.layout.ware)), _FLOAT)
        tiers = codes(self._sample.tables.tiers)
        for item in wares:
            price = shop.price_for_owner(self._sample, item, specials, in_lots)
            copies = shop.copies_sold(self._sample, item, in_lots)
            offer = (True, tiers[item.tier], price)
            gives = (stat * copies for stat in stats.item_stats(self._sample, item))
            stock[self.items[item.kind]] = (*offer, *gives)
        return bytearray(stock.data)
