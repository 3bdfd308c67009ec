"""What sprites, and a few others, do in place of attacking (K19, K20)."""

from typing import Literal

from shardkeep.campaigns.keeper.behaviours.hooks import SharedRoll, Sign, Trait
from shardkeep.campaigns.keeper.behaviours.wording import announce, odds
from shardkeep.campaigns.keeper.content.schema import Few, Tables
from shardkeep.campaigns.keeper.rules import health
from shardkeep.campaigns.keeper.rules.attacks import enemy_attacks
from shardkeep.campaigns.keeper.rules.deaths import clear_dead
from shardkeep.campaigns.keeper.rules.spawning import raise_dodge
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Intent
from shardkeep.engine.content.loading import Count, Percent
from shardkeep.text import counted


class Spell(Trait, frozen=True, kw_only=True):
    """Takes the place of the attack, unless an earlier behaviour already has."""

    chance: Percent = 100.0

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        is_cast = roll.wins(self.chance) and not intent.moves
        if is_cast:
            intent.damage = None
        return is_cast


class Heals(Spell, frozen=True):
    percent: Count
    whom: Literal["itself", "allies", "party"]

    def _deed(self) -> str:
        whom = {"itself": "itself", "allies": "its allies", "party": "its party"}[self.whom]
        return f"heals {whom} by {self.percent}%"

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"{self._deed()} of maximum HP.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("heal", self._deed().capitalize(), self.percent, "%")

    def act(self, run: Run, enemy: Enemy) -> None:
        healed = {"itself": [enemy], "allies": run.allies(enemy), "party": run.living()}[self.whom]
        for member in healed:
            health.heal(run, member, percent_of(member.max_health, self.percent), run.name(enemy))


class Absorbs(Spell, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"grows by {self.percent}% of its party's HP.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("heal", f"Grows by {self.percent}% of its party's HP", self.percent, "%")

    def act(self, run: Run, enemy: Enemy) -> None:
        gain = percent_of(sum(member.health for member in run.living()), self.percent)
        health.resize(run, enemy, enemy.health + gain, enemy.max_health + gain, "absorbing")


class Empowers(Spell, frozen=True):
    percent: Count
    most: Count

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"its party gains {self.percent}% damage, up to {self.most}%.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("empower", f"Gives its party +{self.percent}% damage", self.percent, "%")

    def act(self, run: Run, enemy: Enemy) -> None:
        for member in run.living():
            member.buff = max(member.buff, min(self.most, member.buff + self.percent))
        announce(run, enemy, "empower", f"gives its party {self.percent}% more damage.")


class Drains(Spell, frozen=True):
    percent: Count
    of: Literal["maximum", "current"]

    @property
    def can_repeat(self) -> bool:
        return True

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"you lose {self.percent}% of your {self.of} HP.")

    def _amount(self, run: Run) -> int:
        battle = run.battle
        return percent_of(
            battle.max_health if self.of == "maximum" else battle.health, self.percent
        )

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        if self.of == "maximum":
            return Sign("drain", f"Drains {self._amount(run)} HP", self._amount(run))
        return Sign("halve", f"Takes {self.percent}% of your current HP", self.percent, "%")

    def act(self, run: Run, enemy: Enemy) -> None:
        health.hurt_hero(run, self._amount(run), enemy.as_source())


class Slows(Spell, frozen=True):
    actions: Few

    def _deed(self) -> str:
        return f"leaves you {counted(self.actions, 'action')} next turn"

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"{self._deed()}.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("slow", self._deed().capitalize(), self.actions)

    def act(self, run: Run, enemy: Enemy) -> None:
        run.battle.next_actions = self.actions
        announce(run, enemy, "slow", f"{self._deed()}.")


class Repeats(Spell, frozen=True):
    @property
    def acts_last(self) -> bool:
        return True

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, "its allies repeat their attacks and drains, once a turn.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("repeat", "Makes its allies attack again")

    def act(self, run: Run, enemy: Enemy) -> None:
        if run.battle.has_repeated:
            return
        run.battle.has_repeated = True
        announce(run, enemy, "repeat", "makes its allies do it all again.")
        intents = [(ally, ally.intent) for ally in run.allies(enemy) if ally.intent]
        for ally, intent in intents:
            if intent.damage and ally.health:
                enemy_attacks(run, ally, intent.damage)
                if not clear_dead(run):
                    return
        for ally, intent in intents:
            for trait in map(run.traits_of(ally).by_key.__getitem__, intent.moves):
                if trait.can_repeat and ally.health:
                    trait.act(run, ally)
                    if not clear_dead(run):
                        return


class HurtsAllies(Spell, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"its allies lose {self.percent}% of their maximum HP.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("hurt", f"Hurts its allies by {self.percent}%", self.percent, "%")

    def act(self, run: Run, enemy: Enemy) -> None:
        for ally in run.allies(enemy):
            health.hurt(run, ally, percent_of(ally.max_health, self.percent), run.name(enemy))


class BetraysWhenAlone(Spell, frozen=True):
    amount: Count

    @property
    def is_secret(self) -> bool:
        return True

    def describe(self, tables: Tables) -> str:
        return f"If it starts a turn alone, you lose {self.amount:,} HP."

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        return not run.allies(enemy) and super().plan(run, enemy, intent, roll)

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("secret", "???")

    def act(self, run: Run, enemy: Enemy) -> None:
        if enemy.kind not in run.state.witnessed:
            run.state.witnessed.append(enemy.kind)
        health.hurt_hero(run, self.amount, enemy.as_source())


class SwapsHealth(Spell, frozen=True):
    def describe(self, tables: Tables) -> str:
        return odds(self.chance, "each enemy's HP moves one place to the right.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("swap", "Passes each enemy's HP to the right")

    def act(self, run: Run, enemy: Enemy) -> None:
        party = run.living()
        amounts = [member.health for member in party]
        for slot, member in enumerate(party):
            health.set_health(run, member, amounts[slot - 1], run.name(enemy))


class RaisesAllies(Spell, frozen=True):
    def describe(self, tables: Tables) -> str:
        return odds(self.chance, "allies with less HP are raised to its own.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("heal", f"Raises weaker allies to {enemy.health} HP", enemy.health)

    def act(self, run: Run, enemy: Enemy) -> None:
        for ally in run.allies(enemy):
            health.set_health(run, ally, max(ally.health, enemy.health), run.name(enemy))


class StirsWind(Spell, frozen=True):
    points: Count

    def describe(self, tables: Tables) -> str:
        return odds(self.chance, f"its party gains {self.points} points of dodge.")

    def sign(self, run: Run, enemy: Enemy) -> Sign:
        return Sign("dodge", f"Gives its party +{self.points} dodge", self.points)

    def act(self, run: Run, enemy: Enemy) -> None:
        raise_dodge(run, self.points)
        announce(run, enemy, "dodge", f"gives its party {self.points} more dodge.")
