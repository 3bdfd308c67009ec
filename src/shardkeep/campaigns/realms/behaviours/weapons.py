"""How each kind of weapon attacks (R5)."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.behaviours.hooks import WeaponAttack
from shardkeep.campaigns.realms.content.schema import CombatRules, Weapon
from shardkeep.campaigns.realms.rules import attacks, damage
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import DIRECTIONS, normalised
from shardkeep.campaigns.realms.space.shapes import Arc, Lane
from shardkeep.campaigns.realms.state import Blow


class Melee(WeaponAttack, frozen=True):
    """Hits every mob in an arc."""

    arc_deg: float

    def attack(self, run: Run, kind: str, weapon: Weapon, blow: Blow) -> None:
        hero, radius = run.hero, run.hero_radius + weapon.reach_tiles
        arc = Arc(hero.x, hero.y, radius, *DIRECTIONS[hero.aim], self.arc_deg)
        run.emit(events.Attacked(kind, arc))
        for mob in attacks.mobs_around(run, hero.x, hero.y, radius):
            if attacks.reaches(run, arc, mob, run.stats(mob).radius):
                damage.hit_mob(run, mob, blow, normalised(mob.x - hero.x, mob.y - hero.y))


class Ranged(WeaponAttack, frozen=True):
    """Fires one shot."""

    radius: float
    speed: float

    def attack(self, run: Run, kind: str, weapon: Weapon, blow: Blow) -> None:
        hero, aim = run.hero, DIRECTIONS[run.hero.aim]
        flight = run.floor.ray(hero.x, hero.y, aim, weapon.reach_tiles)
        lane = Lane(hero.x, hero.y, self.radius, *aim, flight)
        run.emit(events.Attacked(kind, lane))
        attacks.fire(run, lane, self.speed, blow, weapon.type)


def by_kind(rules: CombatRules) -> dict[str, WeaponAttack]:
    return {"melee": Melee(rules.arc_deg), "ranged": Ranged(rules.shot_radius, rules.shot_speed)}
