"""The behaviours of locations (K15, K16, K18)."""

import msgspec

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Countdown, Hazard, SharedRoll
from shardkeep.campaigns.keeper.behaviours.summoning import pick_kinds
from shardkeep.campaigns.keeper.content.schema import Few, Rank, Tables
from shardkeep.campaigns.keeper.rules import health, spawning
from shardkeep.campaigns.keeper.rules.attacks import hero_heals
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import HERO, Source
from shardkeep.campaigns.keeper.text.names import with_chance
from shardkeep.engine.content.loading import Count, Percent, PositiveCount
from shardkeep.text import tr, tr_count


def _after_each_action(chance: float, effect: str) -> str:
    """`effect` is a whole sentence."""
    if chance >= 100:
        return tr("After each action: {effect}", effect=effect)
    return tr("After each action, {chance}% chance: {effect}", chance=chance, effect=effect)


class Hides(Hazard[Run], frozen=True):
    chance: Percent
    enemy: str
    after_stage: Count

    def describe(self, tables: Tables) -> str:
        return ""

    def ambusher(self, run: Run) -> str | None:
        is_met = run.state.stage > self.after_stage and run.dice.chance(self.chance)
        return self.enemy if is_met else None


class TurnsAttacksBack(Hazard[Run], frozen=True):
    chance: Percent

    def describe(self, tables: Tables) -> str:
        return with_chance(self.chance, tr("Any attack, yours too, hits the attacker instead."))

    def reflects_attack(self, run: Run) -> bool:
        return run.dice.chance(self.chance)


class BendsAttacks(Hazard[Run], frozen=True):
    chance: Percent
    percent: PositiveCount
    heros_only: bool = False

    def describe(self, tables: Tables) -> str:
        if self.heros_only:
            effect = tr("Your attacks deal {percent}% damage.", percent=self.percent)
        else:
            effect = tr("Any attack deals {percent}% damage.", percent=self.percent)
        return with_chance(self.chance, effect)

    def modify_damage(self, run: Run, damage: int, is_heros: bool, roll: SharedRoll) -> int:
        if (self.heros_only and not is_heros) or not roll.wins(self.chance):
            return damage
        if self.chance < 100:
            run.emit(events.Affected(None, "bend", run.place, self.percent))
        return percent_of(damage, self.percent)


class SapsAfterActions(Hazard[Run], frozen=True):
    chance: Percent
    percent: Count

    def describe(self, tables: Tables) -> str:
        return _after_each_action(
            self.chance, tr("You lose {percent}% of maximum HP.", percent=self.percent)
        )

    def after_action(self, run: Run, roll: SharedRoll) -> None:
        if roll.wins(self.chance):
            amount = percent_of(run.battle.max_health, self.percent)
            health.hurt_hero(run, amount, run.place)


class GrantsAHeal(Hazard[Run], frozen=True):
    chance: Percent

    def describe(self, tables: Tables) -> str:
        return _after_each_action(self.chance, tr("You get a free Heal."))

    def after_action(self, run: Run, roll: SharedRoll) -> None:
        if roll.wins(self.chance) and run.battle.health < run.battle.max_health:
            hero_heals(run, Source("free_heal", run.battle.location))


class ShiftsAttack(Hazard[Run], frozen=True):
    chance: Percent
    points: int
    least: PositiveCount
    most: PositiveCount

    def describe(self, tables: Tables) -> str:
        return _after_each_action(
            self.chance, tr("Your Attack changes by {points}%.", points=f"{self.points:+}")
        )

    def after_action(self, run: Run, roll: SharedRoll) -> None:
        if roll.wins(self.chance):
            percent = min(self.most, max(self.least, run.battle.attack_percent + self.points))
            run.battle.attack_percent = percent
            effect = "empower" if self.points > 0 else "slow"
            run.emit(events.Affected(HERO, effect, run.place, percent))


class _AtTurnEnd(Hazard[Run], frozen=True, kw_only=True):
    chance: Percent = 100.0

    def describe(self, tables: Tables) -> str:
        if self.chance >= 100:
            return tr("After each turn: {effect}", effect=self.effect(tables))
        return tr(
            "After each turn, {chance}% chance: {effect}",
            chance=self.chance,
            effect=self.effect(tables),
        )

    def on_turn_end(self, run: Run, roll: SharedRoll) -> None:
        if roll.wins(self.chance):
            self.happen(run)

    def effect(self, tables: Tables) -> str:
        raise NotImplementedError

    def happen(self, run: Run) -> None:
        raise NotImplementedError


class SplitsAnEnemy(_AtTurnEnd, frozen=True):
    def effect(self, tables: Tables) -> str:
        return tr("An enemy splits in two.")

    def happen(self, run: Run) -> None:
        whole = [e for e in run.living() if run.spec(e).rank != "boss" and not e.has_split]
        if (able := [enemy for enemy in whole if enemy.health >= 2]) and spawning.has_room(run):
            enemy = run.dice.pick(able)
            enemy.has_split = True
            health.resize(run, enemy, enemy.health // 2, enemy.max_health // 2, run.place)
            copy = spawning.make_enemy(run, enemy.kind, enemy.stage)
            kept = ("health", "max_health", "damage", "dodge", "buff", "has_split")
            copy = msgspec.structs.replace(copy, **{name: getattr(enemy, name) for name in kept})
            spawning.summon(run, copy, run.place)


class HealsEverything(_AtTurnEnd, frozen=True):
    percent: Count = 0
    amount: Count = 0

    def effect(self, tables: Tables) -> str:
        if self.percent and self.amount:
            return tr(
                "Everything heals {percent}% of its maximum HP and {amount} HP.",
                percent=self.percent,
                amount=self.amount,
            )
        if self.percent:
            return tr("Everything heals {percent}% of its maximum HP.", percent=self.percent)
        return tr("Everything heals {amount} HP.", amount=self.amount)

    def happen(self, run: Run) -> None:
        health.heal_hero(
            run, self.amount + percent_of(run.battle.max_health, self.percent), run.place
        )
        for enemy in run.living():
            health.heal(
                run, enemy, self.amount + percent_of(enemy.max_health, self.percent), run.place
            )


class Raises(_AtTurnEnd, frozen=True):
    enemy: str | None = None
    rank: Rank = "sprite"

    def effect(self, tables: Tables) -> str:
        if self.enemy:
            return tr("A {name} appears.", name=tables.enemies[self.enemy].name)
        return tr("A random enemy appears.")

    def happen(self, run: Run) -> None:
        for kind in pick_kinds(run, self.enemy, self.rank, 1):
            spawning.summon(run, spawning.make_enemy(run, kind, run.state.stage), run.place)


class ReplacesAnEnemy(_AtTurnEnd, frozen=True):
    def effect(self, tables: Tables) -> str:
        return tr("An enemy is swapped for another.")

    def happen(self, run: Run) -> None:
        if lesser := [enemy for enemy in run.living() if run.spec(enemy).rank != "boss"]:
            old = run.dice.pick(lesser)
            slot = run.battle.enemies.index(old)
            spawning.remove_enemy(run, old)
            run.emit(events.Vanished(old.id, old.as_source(), run.place))
            new = spawning.make_enemy(
                run, run.dice.pick(run.content.natives[None]), run.state.stage
            )
            new.is_summoned = old.is_summoned
            spawning.add_enemy(run, new, run.place, slot)


class MultipliesHealth(_AtTurnEnd, frozen=True):
    times: Few

    def effect(self, tables: Tables) -> str:
        return tr("Everything's HP is multiplied by {times}.", times=self.times)

    def happen(self, run: Run) -> None:
        run.battle.vigour = min(run.battle.vigour * self.times, health.MOST_GROWTH)
        health.resize_hero(run, run.battle.health * self.times, run.place)
        for enemy in run.living():
            amounts = (enemy.health * self.times, enemy.max_health * self.times)
            health.resize(run, enemy, *amounts, run.place)


class RaisesDodge(_AtTurnEnd, frozen=True):
    points: Count

    def effect(self, tables: Tables) -> str:
        return tr("Every enemy gains {points} points of dodge.", points=self.points)

    def happen(self, run: Run) -> None:
        spawning.raise_dodge(run, self.points)
        run.emit(events.Affected(None, "dodge", run.place, self.points))


class Erupts(Hazard[Run], frozen=True):
    every: PositiveCount
    percent: Count

    def describe(self, tables: Tables) -> str:
        return tr_count(
            "Every {count} turn, an eruption costs all fighters {percent}% of your HP.",
            "Every {count} turns, an eruption costs all fighters {percent}% of your HP.",
            self.every,
            percent=self.percent,
        )

    def countdown(self, run: Run) -> Countdown:
        if wait := -run.battle.turn % self.every:
            return Countdown(
                tr_count("Eruption in {count} turn", "Eruption in {count} turns", wait)
            )
        return Countdown(tr("Eruption this turn"), is_due=True)

    def on_turn_end(self, run: Run, roll: SharedRoll) -> None:
        if run.battle.turn % self.every == 0:
            run.emit(events.Affected(None, "erupt", run.place))
            amount = run.battle.health * self.percent // 100
            health.hurt_everything(run, amount, run.place)
