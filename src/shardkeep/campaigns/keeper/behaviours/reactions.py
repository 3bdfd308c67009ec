"""How an enemy answers being hit, or a death, or a Heal (K36, K37)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Trait
from shardkeep.campaigns.keeper.behaviours.wording import odds
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.rules.health import heal, hurt, hurt_everything, hurt_hero
from shardkeep.campaigns.keeper.rules.shop import gain_coins
from shardkeep.campaigns.keeper.rules.spawning import has_room, make_enemy, summon
from shardkeep.campaigns.keeper.rules.stats import enemy_damage, percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, Enemy
from shardkeep.engine.content.loading import Count, Percent, PositiveCount


class Defends(Trait, frozen=True):
    block_chance: Percent
    percent: PositiveCount

    @property
    def blocks(self) -> float:
        return self.block_chance

    def describe(self, tables: Tables) -> str:
        return f"Blocks {self.block_chance:g}% of Attacks, and takes {self.percent}% from the rest."

    def reduce_damage(self, damage: int) -> int:
        return percent_of(damage, self.percent)


class ExplodesOnDeath(Trait, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return f"When it dies, everything loses {self.percent}% of its damage."

    def on_death(self, run: Run, enemy: Enemy) -> None:
        amount = percent_of(enemy_damage(run, enemy), self.percent)
        hurt_everything(run, amount, enemy.as_source("death"))


class ShedsCoins(Trait, frozen=True):
    hits: Count
    percent: Count
    death_percent: Count

    def describe(self, tables: Tables) -> str:
        return (
            f"Its first {self.hits} hits each drop {self.percent}% of its coins, "
            f"and its death {self.death_percent}%."
        )

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        if enemy.hits <= self.hits:
            gain_coins(run, percent_of(enemy.coins, self.percent))

    def coins_on_death(self, coins: int) -> int:
        return percent_of(coins, self.death_percent)


class Pricks(Trait, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return f"When you hit it, you lose {self.percent}% of that damage."

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        hurt_hero(run, percent_of(damage, self.percent), enemy.as_source("thorns"))


class Poisons(Trait, frozen=True):
    chance: Percent

    def describe(self, tables: Tables) -> str:
        poison = tables.rules.wild.poison
        return odds(
            self.chance,
            f"hitting it poisons you. Your next {poison.attacks} Attacks each cost "
            f"{poison.percent}% of your HP, and Heals restore {poison.heals}%.",
        )

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        if run.dice.chance(self.chance):
            run.battle.poison = run.rules.wild.poison.attacks
            run.emit(events.Affected(HERO, "poison", f"{run.name(enemy)} poisons you."))


class FearsHealing(Trait, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return f"Loses {self.percent}% of what your Heals restore."

    def on_hero_heal(self, run: Run, enemy: Enemy, restored: int) -> None:
        hurt(run, enemy, percent_of(restored, self.percent), "your Heal")


class FeedsAllies(Trait, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return f"When you hit it, its allies heal {self.percent}% of that damage."

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        for ally in run.allies(enemy):
            heal(run, ally, percent_of(damage, self.percent), run.name(enemy))


class RevivesAnAlly(Trait, frozen=True):
    percent: PositiveCount

    def describe(self, tables: Tables) -> str:
        return (
            f"Once, it revives an ally that you kill, at {self.percent}% HP, until it dies itself."
        )

    def on_ally_death(self, run: Run, enemy: Enemy, ally: Enemy) -> None:
        if ally.is_slain and not (ally.is_summoned or enemy.has_revived) and has_room(run):
            enemy.has_revived, ally.is_slain = True, False  # no second reviver raises it too
            copy = make_enemy(run, ally.kind, ally.stage)
            copy.max_health, copy.dies_with = ally.max_health, enemy.id
            copy.health = min(copy.max_health, percent_of(copy.max_health, self.percent))
            summon(run, copy, run.name(enemy))
