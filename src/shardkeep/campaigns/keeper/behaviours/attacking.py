"""Behaviours that shape an enemy's attack, or follow from it (K19, K36)."""

from functools import partial

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Move, SharedRoll, Trait
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.rules.health import hurt, hurt_everything
from shardkeep.campaigns.keeper.rules.stats import enemy_damage, percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Intent, Source
from shardkeep.campaigns.keeper.text.names import with_chance
from shardkeep.engine.content.loading import Count, Percent, PositiveCount, Words
from shardkeep.text import Plural, tr, tr_count


def _intended(enemy: Enemy) -> int:
    return (enemy.intent and enemy.intent.damage) or 0


class Varies(Trait[Run], frozen=True):
    chance: Percent
    percent: Count

    def describe(self, tables: Tables) -> str:
        damage = tr("Deals {percent}% damage.", percent=self.percent)
        return with_chance(self.chance, damage if self.percent else tr("Misses."))

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if roll.wins(self.chance) and intent.damage:
            intent.damage = percent_of(intent.damage, self.percent)
        return False


class Escalates(Trait[Run], frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return tr("Deals {percent}% more each turn.", percent=self.percent)

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if intent.damage:
            intent.damage = percent_of(intent.damage, 100 + self.percent * enemy.turns)
        return False


class ScalesWithHero(Trait[Run], frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return tr("Its damage is {percent}% of your maximum HP.", percent=self.percent)

    def base_damage(self, run: Run, damage: int) -> int:
        return percent_of(run.battle.max_health, self.percent)


class Charges(Trait[Run], frozen=True):
    turns: PositiveCount
    verb: Words = ""  # the content's own word for it, such as "Flies"

    def describe(self, tables: Tables) -> str:
        if not self.verb:
            return tr_count(
                "Charges for {count} turn, then attacks.",
                "Charges for {count} turns, then attacks.",
                self.turns,
            )
        return tr_count(
            "{verb} for {count} turn, then attacks.",
            "{verb} for {count} turns, then attacks.",
            self.turns,
            verb=self.verb,
        )

    def _turns_left(self, enemy: Enemy) -> int:
        return self.turns - enemy.turns % (self.turns + 1)

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if self._turns_left(enemy):
            intent.damage = None
        return intent.damage is None

    def sign(self, run: Run, enemy: Enemy) -> Move:
        left, damage = self._turns_left(enemy), enemy_damage(run, enemy)
        blow = Plural("{damage} damage in {count} turn", "{damage} damage in {count} turns")
        brief = partial(tr, blow, count=left, damage=str(damage))
        return Move("charge", lambda: self._sign_text(brief()), left, brief=brief)

    def _sign_text(self, blow: str) -> str:
        return tr("{verb}: {blow}", verb=self.verb or tr("Charges"), blow=blow)

    def act(self, run: Run, enemy: Enemy) -> None:
        key = next(key for key, trait in run.traits_of(enemy).by_key.items() if trait is self)
        run.emit(events.Affected(enemy.id, "charge", enemy.as_source(), subject=key))


class Waits(Trait[Run], frozen=True):
    def describe(self, tables: Tables) -> str:
        return tr("Does not attack.")

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        intent.damage = None
        return False


class _AfterAttacking(Trait[Run], frozen=True, kw_only=True):
    chance: Percent = 100.0

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        return roll.wins(self.chance) and intent.damage is not None


class BurnsItself(_AfterAttacking, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance,
            tr("Loses {percent}% of its attack in HP afterwards.", percent=self.percent),
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        amount = percent_of(_intended(enemy), self.percent)
        return Move("hurt", lambda: tr("Burns itself for {amount}", amount=str(amount)), amount)

    def act(self, run: Run, enemy: Enemy) -> None:
        hurt(run, enemy, percent_of(_intended(enemy), self.percent), Source("flames"))


class ShocksAllies(_AfterAttacking, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance,
            tr("Its allies each lose {percent}% of its attack afterwards.", percent=self.percent),
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        amount = percent_of(_intended(enemy), self.percent)
        return Move(
            "hurt", lambda: tr("Shocks its allies for {amount}", amount=str(amount)), amount
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        for ally in run.allies(enemy):
            hurt(run, ally, percent_of(_intended(enemy), self.percent), enemy.as_source())


class Bursts(_AfterAttacking, frozen=True):
    def describe(self, tables: Tables) -> str:
        return with_chance(self.chance, tr("Dies after attacking."))

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move("burst", lambda: tr("Then bursts"))

    def act(self, run: Run, enemy: Enemy) -> None:
        hurt(run, enemy, enemy.health, Source("bursting"))


class Blasts(_AfterAttacking, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        loss = tr(
            "Everything else loses {percent}% of its damage after it attacks.", percent=self.percent
        )
        return with_chance(self.chance, loss)

    def sign(self, run: Run, enemy: Enemy) -> Move:
        amount = percent_of(enemy_damage(run, enemy), self.percent)
        return Move(
            "burst", lambda: tr("Blasts everything else for {amount}", amount=str(amount)), amount
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        amount = percent_of(enemy_damage(run, enemy), self.percent)
        hurt_everything(run, amount, enemy.as_source("blast"), but=enemy)
