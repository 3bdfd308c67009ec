"""The behaviours of the items that change how the hero fights."""

from shardkeep.campaigns.keeper.behaviours.hooks import Hit, Perk
from shardkeep.campaigns.keeper.rules.health import heal_hero, hurt, is_shielded
from shardkeep.campaigns.keeper.rules.stats import percent_of
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import Enemy, Source
from shardkeep.engine.content.loading import PositiveCount
from shardkeep.text import tr


class _HurtsOthers(Perk[Run], frozen=True):
    def on_hit(self, run: Run, hit: Hit, power: int, item: Source) -> None:
        for enemy, amount in self.splash(run, hit, power):
            hurt(run, enemy, amount, item)


class CarriesOverkill(_HurtsOthers, frozen=True):
    def describe(self, power: int) -> str:
        return tr("{power}% of your overkill carries to the next enemy.", power=power)

    def splash(self, run: Run, hit: Hit, power: int) -> list[tuple[Enemy, int]]:
        party = run.battle.enemies
        slot = party.index(hit.target)
        following = party[slot + 1 :] + party[:slot]
        exposed = [e for e in following if e.health and not is_shielded(run, e)]
        return [(enemy, percent_of(hit.overkill, power)) for enemy in exposed[:1]]


class Splashes(_HurtsOthers, frozen=True):
    def describe(self, power: int) -> str:
        return tr("Your target's neighbours lose {power}% of each hit.", power=power)

    def splash(self, run: Run, hit: Hit, power: int) -> list[tuple[Enemy, int]]:
        party = run.battle.enemies
        slot = party.index(hit.target)
        near, amount = party[max(0, slot - 1) : slot + 2], percent_of(hit.damage, power)
        return [(enemy, amount) for enemy in near if enemy is not hit.target]


class StealsLife(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("You regain {power}% of the damage of each hit.", power=power)

    def on_hit(self, run: Run, hit: Hit, power: int, item: Source) -> None:
        heal_hero(run, percent_of(hit.damage, power), item)


class Executes(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("+{power}% damage to enemies at half HP or less.", power=power)

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        return power if target.health * 2 <= target.max_health else 0


class Ambushes(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("+{power}% damage on your first hit on each enemy.", power=power)

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        return 0 if target.hits else power


class BuildsRhythm(Perk[Run], frozen=True):
    beats: PositiveCount

    def describe(self, power: int) -> str:
        return tr(
            "+{power}% damage for each earlier Attack in a row on one enemy, up to {beats}.",
            power=power,
            beats=self.beats,
        )

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        battle = run.battle
        return power * min(self.beats, battle.streak) if battle.last_target == target.id else 0


class Rages(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("+{power}% damage while you are at half HP or less.", power=power)

    def bonus(self, run: Run, target: Enemy, power: int) -> int:
        return power if run.battle.health * 2 <= run.battle.max_health else 0


class PiercesDodge(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        if power >= 100:
            return tr("Enemies never dodge.")
        return tr("Enemies dodge {power}% less often.", power=power)

    def dodge(self, chance: int, power: int) -> int:
        return percent_of(chance, 100 - power)


class ReturnsDamage(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("An attacker loses {power}% of the damage it deals you.", power=power)

    def on_struck(self, run: Run, attacker: Enemy, damage: int, power: int, item: Source) -> None:
        hurt(run, attacker, percent_of(damage, power), item)


class StingsOnHeal(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("Every enemy loses {power}% of what your Heals restore.", power=power)

    def on_heal(self, run: Run, restored: int, power: int, item: Source) -> None:
        for enemy in run.living():
            hurt(run, enemy, percent_of(restored, power), item)


class KeepsHealsFresh(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("Repeated Heals lose {power}% less of their strength.", power=power)

    def heal_decay(self, points: int, power: int) -> int:
        return percent_of(points, 100 - power)


class WardsOnHeal(Perk[Run], frozen=True):
    def describe(self, power: int) -> str:
        return tr("In a turn when you Heal, attacks deal {power}% less.", power=power)

    def guard(self, run: Run, damage: int, power: int) -> int:
        return percent_of(damage, 100 - power) if run.battle.has_healed else damage
