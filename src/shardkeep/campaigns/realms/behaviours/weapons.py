"""The ways in which the hero can strike. `ATTACKS` gives each its name in attacks.toml (R5)."""

from shardkeep.campaigns.realms.behaviours.hooks import WeaponAttack
from shardkeep.campaigns.realms.content.schema import Weapon, ticks
from shardkeep.campaigns.realms.rules import attacks, damage
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, length, normalised, spread
from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane, Shape
from shardkeep.campaigns.realms.state import Blow, Slide
from shardkeep.text import tr, tr_count

OFF_THE_WALL = 0.05  # tiles; a circle's centre must stay in the open, to see whom it hits
AIM_RADIUS = 0.6  # tiles beside the line of aim, within which a burst finds its mob


class _AreaAttack(WeaponAttack, frozen=True):
    """Hits at once every mob that its shape covers."""

    def strike(self, run: Run, name: str, shape: Shape, blow: Blow, is_full: bool) -> None:
        hero = run.hero
        for mob in attacks.mobs_under(run, shape):
            damage.hit_mob(run, mob, blow, normalised(mob.x - hero.x, mob.y - hero.y))


class Sweep(_AreaAttack, frozen=True):
    """An arc, out to the attack's reach."""

    spread_deg: float

    def describe(self) -> str:
        if self.spread_deg >= 360:
            return tr("Hits every foe around you.")
        return tr("Hits every foe in an arc.")

    def shapes(self, run: Run, weapon: Weapon, aim: Point) -> list[Shape]:
        hero, degrees = run.hero, self.spread_deg or run.rules.combat.arc_deg
        return [Arc(hero.x, hero.y, run.hero_radius + self.reach(weapon), *aim, degrees)]


class Thrust(_AreaAttack, frozen=True):
    """A lane, out to the attack's reach or the first wall."""

    radius_tiles: float

    def describe(self) -> str:
        return tr("Hits every foe in a long line.")

    def shapes(self, run: Run, weapon: Weapon, aim: Point) -> list[Shape]:
        hero, most = run.hero, max(0, run.hero_radius + self.reach(weapon) - self.radius_tiles)
        flight = run.floor.ray(hero.x, hero.y, aim, most)
        return [Lane(hero.x, hero.y, self.radius_tiles, *aim, flight)]


class DashStrike(_AreaAttack, frozen=True):
    """The hero runs down the lane that he strikes, as safely as in a dodge."""

    radius_tiles: float
    travel_s: float

    def describe(self) -> str:
        return tr("You dash through your foes, and cannot be hit on the way.")

    def reach(self, weapon: Weapon) -> float:
        return self.travel_tiles

    def shapes(self, run: Run, weapon: Weapon, aim: Point) -> list[Shape]:
        hero = run.hero
        gone = run.floor.run_up(hero.x, hero.y, aim, run.hero_radius, self.travel_tiles)
        return [Lane(hero.x, hero.y, self.radius_tiles, *aim, gone)]

    def strike(self, run: Run, name: str, shape: Shape, blow: Blow, is_full: bool) -> None:
        assert isinstance(shape, Lane)
        duration = max(1, ticks(self.travel_s))
        run.hero.dodge = Slide(shape.dx, shape.dy, shape.length / duration, duration)
        run.hero.push = None
        super().strike(run, name, shape, blow, is_full)


class GroundSlam(_AreaAttack, frozen=True):
    """A circle, centred as far ahead of the hero as the attack reaches."""

    radius_tiles: float

    def describe(self) -> str:
        if self.reach_mult or self.travel_tiles:
            return tr("Hits every foe in a circle ahead of you.")
        return tr("Hits every foe around you.")

    def reach(self, weapon: Weapon) -> float:
        return super().reach(weapon) + self.radius_tiles

    def shapes(self, run: Run, weapon: Weapon, aim: Point) -> list[Shape]:
        return [_circle_ahead(run, aim, super().reach(weapon), self.radius_tiles)]


class Burst(_AreaAttack, frozen=True):
    """A circle, centred at the first mob along the aim, or else as far as the attack reaches."""

    radius_tiles: float

    def describe(self) -> str:
        return tr("Bursts on the first foe that you aim at, and hits all near it.")

    def shapes(self, run: Run, weapon: Weapon, aim: Point) -> list[Shape]:
        hero, reach = run.hero, self.reach(weapon)
        aimed_at = attacks.mobs_under(run, Lane(hero.x, hero.y, AIM_RADIUS, *aim, reach))
        nearest = min([reach, *(length(mob.x - hero.x, mob.y - hero.y) for mob in aimed_at)])
        return [_circle_ahead(run, aim, nearest, self.radius_tiles)]


class Shots(WeaponAttack, frozen=True):
    """One shot, or several in a fan. Each passes through mobs, or jumps from one to the next."""

    radius_tiles: float
    speed_mult: float
    count: int
    spread_deg: float
    hits: int
    jump_tiles: float

    def describe(self) -> str:
        if self.jump_tiles:
            return tr("Fires a bolt that jumps from foe to foe.")
        return tr_count(
            "Fires {count} shot that pierces foes.",
            "Fires {count} shots that pierce foes.",
            self.count,
        )

    def shapes(self, run: Run, weapon: Weapon, aim: Point) -> list[Shape]:
        at, radius = (run.hero.x, run.hero.y), self.radius_tiles or run.rules.combat.shot_radius
        return [
            Lane(*at, radius, *way, run.floor.ray(*at, way, self.reach(weapon)))
            for way in spread(aim, self.count, self.spread_deg)
        ]

    def strike(self, run: Run, name: str, shape: Shape, blow: Blow, is_full: bool) -> None:
        assert isinstance(shape, Lane)
        speed = run.rules.combat.shot_speed * self.speed_mult
        shot = attacks.fire(run, shape, speed, blow, run.tables.weapons[blow.cause.kind].type)
        shot.attack, shot.hits = name, self.hits if is_full else 0


def _circle_ahead(run: Run, aim: Point, tiles: float, radius: float) -> Circle:
    hero = run.hero
    ahead = max(0, run.floor.ray(hero.x, hero.y, aim, tiles + OFF_THE_WALL) - OFF_THE_WALL)
    return Circle(hero.x + aim[0] * ahead, hero.y + aim[1] * ahead, radius)


ATTACKS: dict[str, type[WeaponAttack]] = {
    "arc": Sweep,
    "thrust": Thrust,
    "dash": DashStrike,
    "slam": GroundSlam,
    "burst": Burst,
    "shots": Shots,
}
