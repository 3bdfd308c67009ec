"""What sprites, and a few others, do in place of attacking (K19, K20)."""

from typing import Literal

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.behaviours.hooks import Move, SharedRoll, Trait
from shardkeep.campaigns.keeper.content.schema import Few, Tables
from shardkeep.campaigns.keeper.rules import health
from shardkeep.campaigns.keeper.rules.attacks import enemy_attacks
from shardkeep.campaigns.keeper.rules.deaths import clear_dead
from shardkeep.campaigns.keeper.rules.spawning import raise_dodge
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Intent, Source
from shardkeep.campaigns.keeper.text.names import MASK, with_chance
from shardkeep.engine.content.loading import Count, Percent
from shardkeep.text import Plural, tr, tr_later


class Spell(Trait[Run], frozen=True, kw_only=True):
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

    def describe(self, tables: Tables) -> str:
        effects = {
            "itself": tr_later("Heals itself by {percent}% of maximum HP."),
            "allies": tr_later("Heals its allies by {percent}% of maximum HP."),
            "party": tr_later("Heals its party by {percent}% of maximum HP."),
        }
        return with_chance(self.chance, tr(effects[self.whom], percent=self.percent))

    def sign(self, run: Run, enemy: Enemy) -> Move:
        texts = {
            "itself": tr_later("Heals itself by {percent}%"),
            "allies": tr_later("Heals its allies by {percent}%"),
            "party": tr_later("Heals its party by {percent}%"),
        }
        return Move("heal", lambda: tr(texts[self.whom], percent=self.percent), self.percent, "%")

    def act(self, run: Run, enemy: Enemy) -> None:
        healed = {"itself": [enemy], "allies": run.allies(enemy), "party": run.living()}[self.whom]
        for member in healed:
            amount = percent_of(member.max_health, self.percent)
            health.heal(run, member, amount, enemy.as_source(), enemy.id)


class Absorbs(Spell, frozen=True):
    percent: Count

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance, tr("Grows by {percent}% of its party's HP.", percent=self.percent)
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move(
            "heal",
            lambda: tr("Grows by {percent}% of its party's HP", percent=self.percent),
            self.percent,
            "%",
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        gain = percent_of(sum(member.health for member in run.living()), self.percent)
        health.resize(run, enemy, enemy.health + gain, enemy.max_health + gain, Source("absorbing"))


class Empowers(Spell, frozen=True):
    percent: Count
    most: Count

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance,
            tr(
                "Its party gains {percent}% damage, up to {most}%.",
                percent=self.percent,
                most=self.most,
            ),
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move(
            "empower",
            lambda: tr("Gives its party +{percent}% damage", percent=self.percent),
            self.percent,
            "%",
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        for member in run.living():
            member.buff = max(member.buff, min(self.most, member.buff + self.percent))
        run.emit(events.Affected(enemy.id, "empower", enemy.as_source(), self.percent))


class Drains(Spell, frozen=True):
    percent: Count
    of: Literal["maximum", "current"]

    @property
    def can_repeat(self) -> bool:
        return True

    def describe(self, tables: Tables) -> str:
        if self.of == "maximum":
            effect = tr("You lose {percent}% of your maximum HP.", percent=self.percent)
        else:
            effect = tr("You lose {percent}% of your current HP.", percent=self.percent)
        return with_chance(self.chance, effect)

    def _amount(self, run: Run) -> int:
        battle = run.battle
        return percent_of(
            battle.max_health if self.of == "maximum" else battle.health, self.percent
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        if self.of == "maximum":
            amount = self._amount(run)
            return Move("drain", lambda: tr("Drains {amount} HP", amount=str(amount)), amount)
        return Move(
            "halve",
            lambda: tr("Takes {percent}% of your current HP", percent=self.percent),
            self.percent,
            "%",
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        health.hurt_hero(run, self._amount(run), enemy.as_source())


class Slows(Spell, frozen=True):
    actions: Few

    def describe(self, tables: Tables) -> str:
        effect = Plural(
            "Leaves you {count} action next turn.", "Leaves you {count} actions next turn."
        )
        return with_chance(self.chance, tr(effect, count=self.actions))

    def sign(self, run: Run, enemy: Enemy) -> Move:
        text = Plural("Leaves you {count} action next turn", "Leaves you {count} actions next turn")
        return Move("slow", lambda: tr(text, count=self.actions), self.actions)

    def act(self, run: Run, enemy: Enemy) -> None:
        run.battle.next_actions = self.actions
        run.emit(events.Affected(enemy.id, "slow", enemy.as_source(), self.actions))


class Repeats(Spell, frozen=True):
    @property
    def acts_last(self) -> bool:
        return True

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance, tr("Its allies repeat their attacks and drains, once a turn.")
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move("repeat", lambda: tr("Makes its allies attack again"))

    def act(self, run: Run, enemy: Enemy) -> None:
        if run.battle.has_repeated:
            return
        run.battle.has_repeated = True
        run.emit(events.Affected(enemy.id, "repeat", enemy.as_source()))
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
        return with_chance(
            self.chance, tr("Its allies lose {percent}% of their maximum HP.", percent=self.percent)
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move(
            "hurt",
            lambda: tr("Hurts its allies by {percent}%", percent=self.percent),
            self.percent,
            "%",
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        for ally in run.allies(enemy):
            health.hurt(run, ally, percent_of(ally.max_health, self.percent), enemy.as_source())


class BetraysWhenAlone(Spell, frozen=True):
    amount: Count

    @property
    def is_secret(self) -> bool:
        return True

    def describe(self, tables: Tables) -> str:
        return tr("If it starts a turn alone, you lose {amount} HP.", amount=self.amount)

    def plan(self, run: Run, enemy: Enemy, intent: Intent, roll: SharedRoll) -> bool:
        return not run.allies(enemy) and super().plan(run, enemy, intent, roll)

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move("secret", lambda: MASK)

    def act(self, run: Run, enemy: Enemy) -> None:
        if enemy.kind not in run.state.witnessed:
            run.state.witnessed.append(enemy.kind)
        health.hurt_hero(run, self.amount, enemy.as_source())


class SwapsHealth(Spell, frozen=True):
    def describe(self, tables: Tables) -> str:
        return with_chance(self.chance, tr("Each enemy's HP moves one place to the right."))

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move("swap", lambda: tr("Passes each enemy's HP to the right"))

    def act(self, run: Run, enemy: Enemy) -> None:
        party = run.living()
        amounts = [member.health for member in party]
        for slot, member in enumerate(party):
            health.set_health(run, member, amounts[slot - 1], enemy.as_source())


class RaisesAllies(Spell, frozen=True):
    def describe(self, tables: Tables) -> str:
        return with_chance(self.chance, tr("Allies with less HP are raised to its own."))

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move(
            "heal",
            lambda: tr("Raises weaker allies to {health} HP", health=str(enemy.health)),
            enemy.health,
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        for ally in run.allies(enemy):
            health.set_health(run, ally, max(ally.health, enemy.health), enemy.as_source())


class StirsWind(Spell, frozen=True):
    points: Count

    def describe(self, tables: Tables) -> str:
        return with_chance(
            self.chance, tr("Its party gains {points} points of dodge.", points=self.points)
        )

    def sign(self, run: Run, enemy: Enemy) -> Move:
        return Move(
            "dodge", lambda: tr("Gives its party +{points} dodge", points=self.points), self.points
        )

    def act(self, run: Run, enemy: Enemy) -> None:
        raise_dodge(run, self.points)
        run.emit(events.Affected(enemy.id, "dodge", enemy.as_source(), self.points))
