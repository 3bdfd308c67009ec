"""The layout and bounds of Keeper's observation, which are promised in docs/gymnasium.md."""

import numpy as np
from gymnasium import spaces

from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.rules.turns import MINIGAMES
from shardkeep.lab.envs.arrays import FLAG, Columns, ceiling, limits

FOES = 9  # no content can make a party larger
SHARDS, ITEMS = 8, 64  # with room to spare, so that new content seldom changes the spaces
UNSHOWN = SHATTERED = -1
PERCENT, COUNT = 100, 1000
GROWTH = 500  # room for a listed stat to grow: an enemy's is 139 times as much on stage 200

OMENS = (
    "charge", "summon", "heal", "drain", "halve", "empower", "slow",
    "repeat", "swap", "dodge", "hurt", "burst", "shatter", "secret",
)  # fmt: skip


class Layout:
    """The columns of each part of the vector, with their bounds."""

    def __init__(self, tables: Tables) -> None:
        hero, enemies, items = tables.rules.hero, tables.enemies.values(), tables.items.values()
        listed = [stat.at(1) for stat in (hero.health, hero.attack, hero.heal)]
        gifts = [max(item.health, item.attack, item.heal) for item in items]
        stat = ceiling(100_000, GROWTH * max(listed + gifts))
        strengths = [max(it.health, it.damage) for it in enemies if not it.is_unbeatable]
        amount = (UNSHOWN, ceiling(1_000_000, GROWTH * max(strengths, default=0), stat))
        price = ceiling(1_000_000, *(GROWTH * item.price for item in items))
        coins = ceiling(10_000_000, hero.coins, price, *(10 * enemy.coins for enemy in enemies))
        enemy_code = ceiling(100, len(tables.enemies))

        self.shard_rows = max(SHARDS, len(tables.shards))
        self.item_rows = max(ITEMS, len(tables.items))
        self.hero: Columns = {
            "stage": COUNT, "level": COUNT, "coins": coins, "tokens": COUNT,
            "stages_to_boss": ceiling(10, tables.rules.bosses.every),
            "location": ceiling(20, len(tables.locations)), "boss": enemy_code,
            "health": stat, "max_health": stat, "attack": stat, "heal": stat,
        }  # fmt: skip
        self.turn: Columns = {
            "turn": ceiling(100, tables.rules.dread.from_turn + PERCENT // 2),
            "actions": ceiling(10, hero.actions), "act": 10,
            "poison": ceiling(10, tables.rules.wild.poison.attacks), "dread": COUNT,
            "minigame": len(MINIGAMES), "is_hopeless": FLAG,
        }  # fmt: skip
        self.foe: Columns = {
            "kind": enemy_code, "quirk": ceiling(10, len(tables.quirks)),
            "health": amount, "max_health": amount, "damage": amount,
            "dodge": PERCENT, "block": PERCENT,
            "is_boss": FLAG, "is_summoned": FLAG, "is_shielded": FLAG,
            "holds": COUNT, "hits": COUNT, "streak": COUNT, "attack": amount,
        }  # fmt: skip
        self.item: Columns = {"count": COUNT, "power": COUNT}
        self.ware: Columns = {
            "is_on_sale": FLAG, "tier": ceiling(10, len(tables.tiers)), "price": price,
            "health": stat, "attack": stat, "heal": stat,
        }  # fmt: skip
        parts = (
            limits({**self.hero, **self.turn}),
            limits({**self.foe, **{f"will_{omen}": amount for omen in OMENS}}, FOES),
            limits({"shard": (SHATTERED, FLAG)}, self.shard_rows),
            limits(self.item, self.item_rows),
            limits(self.ware, self.item_rows),
        )
        low, high = np.hstack([part.reshape(2, -1) for part in parts])
        self.space = spaces.Box(low, high)
