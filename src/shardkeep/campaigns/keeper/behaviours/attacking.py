"""Behaviours that shape an enemy's attack, or follow from it (K19, K36)."""

from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll, Sign, Trait
from shardkeep.campaigns.keeper.behaviours.wording import announce, odds, turns
from shardkeep.campaigns.keeper.content.schema import Tables
from shardkeep.campaigns.keeper.rules.health import hurt, hurt_everything
from shardkeep.campaigns.keeper.rules.stats import enemy_damage, percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Intent
from shardkeep.engine.content.loading import Count, Percent, PositiveCount


def _intended(enemy: Enemy) -> int:
    return (enemy.intent and enemy.intent.damage) or 0


class Varies(Trait, frozen=True):
    chance: Percent
    percent: Count

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"deals {self.percent}% damage." if self.percent else "misses.")

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if roll.wins(self.chance) and intent.damage:
            intent.damage = percent_of(intent.damage, self.percent)
        return False


class Escalates(Trait, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return f"Deals {self.percent}% more each turn."

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if intent.damage:
            intent.damage = percent_of(intent.damage, 100 + self.percent * enemy.turns)
        return False


class ScalesWithHero(Trait, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return f"Its damage is {self.percent}% of your maximum HP."

    def base_damage(self, run: Run, damage: int) -> int:
        return percent_of(run.battle.max_health, self.percent)


class Charges(Trait, frozen=True):
    turns: PositiveCount
    verb: str = "Charges"

    def describe(self, tables: Tables) -> str:
        return f"{self.verb} for {turns(self.turns)}, then attacks."

    def _turns_left(self, enemy: Enemy) -> int:
        return self.turns - enemy.turns % (self.turns + 1)

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        if self._turns_left(enemy):
            intent.damage = None
        return intent.damage is None

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        left, damage = self._turns_left(enemy), enemy_damage(run, enemy)
        return Sign("charge", f"{self.verb}: {damage} damage in {turns(left)}", left)

    def act(self, run: Run, enemy: Enemy) -> None:
        announce(run, enemy, "charge", f"{self.verb.lower()}.")


class Waits(Trait, frozen=True):
    def describe(self, tables: Tables) -> str:
        return "Does not attack."

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        intent.damage = None
        return False


class _AfterAttacking(Trait, frozen=True, kw_only=True):
    chance: Percent = 100.0

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        return roll.wins(self.chance) and intent.damage is not None


class BurnsItself(_AfterAttacking, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"loses {self.percent}% of its attack in HP afterwards.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        amount = percent_of(_intended(enemy), self.percent)
        return Sign("hurt", f"Burns itself for {amount}", amount)

    def act(self, run: Run, enemy: Enemy) -> None:
        hurt(run, enemy, percent_of(_intended(enemy), self.percent), "its own flames")


class ShocksAllies(_AfterAttacking, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"its allies each lose {self.percent}% of its attack afterwards.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        amount = percent_of(_intended(enemy), self.percent)
        return Sign("hurt", f"Shocks its allies for {amount}", amount)

    def act(self, run: Run, enemy: Enemy) -> None:
        for ally in run.allies(enemy):
            hurt(run, ally, percent_of(_intended(enemy), self.percent), run.name(enemy))


class Bursts(_AfterAttacking, frozen=True):
    def describe(self, tables: Tables) -> str:
        return odds(self.chance, "dies after attacking.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("burst", "Then bursts")

    def act(self, run: Run, enemy: Enemy) -> None:
        hurt(run, enemy, enemy.health, "bursting")


class Blasts(_AfterAttacking, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        loss = f"everything else loses {self.percent}% of its damage after it attacks."
        return odds(self.chance, loss)

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        amount = percent_of(enemy_damage(run, enemy), self.percent)
        return Sign("burst", f"Blasts everything else for {amount}", amount)

    def act(self, run: Run, enemy: Enemy) -> None:
        amount = percent_of(enemy_damage(run, enemy), self.percent)
        hurt_everything(run, amount, enemy.as_source("blast"), but=enemy)
