"""How an enemy answers being hit, or a death, or a Heal (K36, K37)."""

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Trait
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.rules.health import heal, hurt, hurt_everything, hurt_hero
from shardkeep.campaigns.keeper.rules.shop import gain_coins, purse_of
from shardkeep.campaigns.keeper.rules.spawning import has_room, make_enemy, summon
from shardkeep.campaigns.keeper.rules.stats import enemy_damage, percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, Enemy, Source
from shardkeep.campaigns.keeper.text.names import with_chance
from shardkeep.engine.content.loading import Count, Percent, PositiveCount
from shardkeep.text import tr


class Defends(Trait[Run], frozen=True):
    block_chance: Percent
    percent: PositiveCount

    @property
    def blocks(self) -> float:
        return self.block_chance

    def describe(self, tables: Tables) -> str:
        return tr(
            "Blocks {chance}% of Attacks, and takes {percent}% from the rest.",
            chance=self.block_chance,
            percent=self.percent,
        )

    def reduce_damage(self, damage: int) -> int:
        return percent_of(damage, self.percent)


class ExplodesOnDeath(Trait[Run], frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return tr("When it dies, everything loses {percent}% of its damage.", percent=self.percent)

    def on_death(self, run: Run, enemy: Enemy) -> None:
        amount = percent_of(enemy_damage(run, enemy), self.percent)
        hurt_everything(run, amount, enemy.as_source("death"))


class ShedsCoins(Trait[Run], frozen=True):
    hits: Count
    percent: Count
    death_percent: Count

    def describe(self, tables: Tables) -> str:
        return tr(
            "Its first {hits} hits each drop {percent}% of its coins, and its death "
            "{death_percent}%.",
            hits=self.hits,
            percent=self.percent,
            death_percent=self.death_percent,
        )

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        if enemy.hits <= self.hits:
            gain_coins(run, percent_of(purse_of(run, enemy), self.percent))

    def coins_on_death(self, coins: int) -> int:
        return percent_of(coins, self.death_percent)


class Pricks(Trait[Run], frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return tr("When you hit it, you lose {percent}% of that damage.", percent=self.percent)

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        hurt_hero(run, percent_of(damage, self.percent), enemy.as_source("thorns"))


class Poisons(Trait[Run], frozen=True):
    chance: Percent

    def describe(self, tables: Tables) -> str:
        poison = tables.rules.wild.poison
        return with_chance(
            self.chance,
            tr(
                "Hitting it poisons you. Your next {attacks} Attacks each cost "
                "{percent}% of your HP, and Heals restore {heals}%.",
                attacks=poison.attacks,
                percent=poison.percent,
                heals=poison.heals,
            ),
        )

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        if run.dice.chance(self.chance):
            run.battle.poison = run.rules.wild.poison.attacks
            run.emit(events.Affected(HERO, "poison", enemy.as_source()))


class FearsHealing(Trait[Run], frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return tr("Loses {percent}% of what your Heals restore.", percent=self.percent)

    def on_hero_heal(self, run: Run, enemy: Enemy, restored: int) -> None:
        hurt(run, enemy, percent_of(restored, self.percent), Source("heros_heal"))


class FeedsAllies(Trait[Run], frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return tr(
            "When you hit it, its allies heal {percent}% of that damage.", percent=self.percent
        )

    def on_hit(self, run: Run, enemy: Enemy, damage: int) -> None:
        for ally in run.allies(enemy):
            heal(run, ally, percent_of(damage, self.percent), enemy.as_source())


class RevivesAnAlly(Trait[Run], frozen=True):
    percent: PositiveCount

    def describe(self, tables: Tables) -> str:
        return tr(
            "Once, it revives an ally that you kill, at {percent}% HP, until it dies itself.",
            percent=self.percent,
        )

    def on_ally_death(self, run: Run, enemy: Enemy, ally: Enemy) -> None:
        if ally.is_slain and not (ally.is_summoned or enemy.has_revived) and has_room(run):
            enemy.has_revived, ally.is_slain = True, False  # no second reviver raises it too
            copy = make_enemy(run, ally.kind, ally.stage)
            copy.max_health, copy.dies_with = ally.max_health, enemy.id
            copy.health = min(copy.max_health, percent_of(copy.max_health, self.percent))
            summon(run, copy, enemy.as_source())
