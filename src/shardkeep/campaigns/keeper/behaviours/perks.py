"""The behaviours of the items that change how the hero fights."""

from shardkeep.campaigns.keeper.behaviours.hooks import Hit, Perk
from shardkeep.campaigns.keeper.rules.health import heal_hero, hurt, is_shielded
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy
from shardkeep.engine.content.loading import PositiveCount


class CarriesOverkill(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"{power}% of your overkill carries to the next enemy."

    def on_hit(self, run: Run, hit: Hit, power: int, name: str) -> None:
        party = run.battle.enemies
        slot = party.index(hit.target)
        following = party[slot + 1 :] + party[:slot]
        if exposed := [e for e in following if e.health and not is_shielded(run, e)]:
            hurt(run, exposed[0], percent_of(hit.overkill, power), name)


class Splashes(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"Your target's neighbours lose {power}% of each hit."

    def on_hit(self, run: Run, hit: Hit, power: int, name: str) -> None:
        party = run.battle.enemies
        slot = party.index(hit.target)
        for enemy in party[max(0, slot - 1) : slot + 2]:
            if enemy is not hit.target:
                hurt(run, enemy, percent_of(hit.damage, power), name)


class StealsLife(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"You regain {power}% of the damage of each hit."

    def on_hit(self, run: Run, hit: Hit, power: int, name: str) -> None:
        heal_hero(run, percent_of(hit.damage, power), name)


class Executes(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"+{power}% damage to enemies at half HP or less."

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        return power if target.health * 2 <= target.max_health else 0


class Ambushes(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"+{power}% damage on your first hit on each enemy."

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        return 0 if target.hits else power


class BuildsRhythm(Perk, frozen=True):
    beats: PositiveCount

    def describe(self, power: int) -> str:
        return (
            f"+{power}% damage for each earlier Attack in a row on one enemy, up to {self.beats}."
        )

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        battle = run.battle
        return power * min(self.beats, battle.streak) if battle.last_target == target.id else 0


class Rages(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"+{power}% damage while you are at half HP or less."

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        return power if run.battle.health * 2 <= run.battle.max_health else 0


class PiercesDodge(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"Enemies dodge {power}% less often."

    def dodge(self, chance: int, power: int) -> int:
        return percent_of(chance, 100 - power)


class ReturnsDamage(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"An attacker loses {power}% of the damage it deals you."

    def on_struck(self, run: Run, attacker: Enemy, damage: int, power: int, name: str) -> None:
        hurt(run, attacker, percent_of(damage, power), name)


class StingsOnHeal(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"Every enemy loses {power}% of what your Heals restore."

    def on_heal(self, run: Run, restored: int, power: int, name: str) -> None:
        for enemy in run.living():
            hurt(run, enemy, percent_of(restored, power), name)


class KeepsHealsFresh(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"Repeated Heals lose {power}% less of their strength."

    def heal_decay(self, points: int, power: int) -> int:
        return percent_of(points, 100 - power)


class WardsOnHeal(Perk, frozen=True):
    def describe(self, power: int) -> str:
        return f"In a turn when you Heal, attacks deal {power}% less."

    def guard(self, run: Run, damage: int, power: int) -> int:
        return percent_of(damage, 100 - power) if run.battle.has_healed else damage
