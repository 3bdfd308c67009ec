"""The ways in which a move can strike. `STRIKES` gives each its name in moves.toml (R32)."""

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.behaviours.hooks import MobMove
from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND, ticks
from shardkeep.campaigns.realms.rules import attacks, damage, mob_attacks
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, normalised, spread
from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane, Shape
from shardkeep.campaigns.realms.state import Blow, Mob, Threat
from shardkeep.text import tr, tr_count


class _AreaMove(MobMove, frozen=True):
    """Hits the hero at once, if one of its shapes covers him."""

    def strike(self, run: Run, threat: Threat, blow: Blow) -> None:
        hero = run.hero
        for shape in threat.shapes:
            if attacks.reaches(run, shape, hero, run.hero_radius):
                damage.hit_hero(run, blow, normalised(hero.x - shape.x, hero.y - shape.y))


class Swing(_AreaMove, frozen=True):
    """An arc, out to the mob's reach."""

    spread_deg: float

    def describe(self, reach: float) -> str:
        degrees = self.spread_deg
        if not reach:
            return tr("It swings across {degrees}°, as far as it reaches.", degrees=degrees)
        return tr_count(
            "It swings across {degrees}°, reaching {count} tile.",
            "It swings across {degrees}°, reaching {count} tiles.",
            round(reach, 1),
            degrees=degrees,
        )

    def start_range(self, radius: float, reach: float) -> float:
        return self.start_tiles or reach + radius

    def shapes(self, run: Run, at: Point, aim: Point, radius: float, reach: float) -> list[Shape]:
        return [Arc(*at, radius + reach, *aim, self.spread_deg)]


class Slam(_AreaMove, frozen=True):
    """A circle around whatever makes the move."""

    needs_mob = False

    radius_tiles: float

    def describe(self, reach: float) -> str:
        return tr_count(
            "It strikes everything within {count} tile.",
            "It strikes everything within {count} tiles.",
            self.radius_tiles,
        )

    def shapes(self, run: Run, at: Point, aim: Point, radius: float, reach: float) -> list[Shape]:
        return [Circle(*at, self.radius_tiles)]

    def circle_radii(self) -> list[float]:
        return [self.radius_tiles]


class Rain(_AreaMove, frozen=True):
    """Circles that appear under the hero, one after another."""

    radius_tiles: float
    count: int

    def describe(self, reach: float) -> str:
        radius = tr_count("{count} tile", "{count} tiles", self.radius_tiles)
        return tr_count(
            "It calls down {count} burst on you, each reaching {radius}.",
            "It calls down {count} bursts on you, each reaching {radius}.",
            self.count,
            radius=radius,
        )

    def shapes(self, run: Run, at: Point, aim: Point, radius: float, reach: float) -> list[Shape]:
        return [Circle(run.hero.x, run.hero.y, self.radius_tiles)]

    def circle_radii(self) -> list[float]:
        return [self.radius_tiles]

    def on_begin(self, run: Run, mob: Mob) -> None:
        mob.until += (self.count - 1) * self._interval(run)

    def on_winding(self, run: Run, mob: Mob, threat: Threat) -> None:
        """The mob holds only the newest circle, and leaves the one before to burst by itself."""
        between = min(self._interval(run), mob.until - threat.strikes)
        if between > 0 and run.state.tick == threat.since + between:
            mob.threat = mob_attacks.telegraph(run, threat.move, threat.blow, mob.x, mob.y)
            threat.blow = damage.dealt_by(run, mob, threat.blow)
            run.scene.threats.append(threat)

    def _interval(self, run: Run) -> int:
        """No longer than the wind-up, or the circle that the mob holds would burst late."""
        return ticks(min(run.rules.mobs.rain_interval_s, self.windup_s))


class Shoot(MobMove, frozen=True):
    """One shot, or several in a fan or a ring."""

    needs_mob = False

    radius_tiles: float
    travel_tiles: float
    travel_tiles_s: float
    count: int
    spread_deg: float

    def describe(self, reach: float) -> str:
        count, degrees, tiles = self.count, self.spread_deg, self.travel_tiles or reach
        if count == 1 and not tiles:
            return tr("It fires a shot that flies as far as it reaches.")
        if count == 1:
            return tr_count(
                "It fires a shot that flies {count} tile.",
                "It fires a shot that flies {count} tiles.",
                round(tiles, 1),
            )
        if degrees >= 360:
            return tr_count(
                "It fires {count} shot all round.", "It fires {count} shots all round.", count
            )
        return tr_count(
            "It fires {count} shot across {degrees}°.",
            "It fires {count} shots across {degrees}°.",
            count,
            degrees=degrees,
        )

    def shapes(self, run: Run, at: Point, aim: Point, radius: float, reach: float) -> list[Shape]:
        ways, most = spread(aim, self.count, self.spread_deg), self.travel_tiles or reach
        return [Lane(*at, self.radius_tiles, *way, run.floor.ray(*at, way, most)) for way in ways]

    def strike(self, run: Run, threat: Threat, blow: Blow) -> None:
        for shape in threat.shapes:
            if isinstance(shape, Lane):
                attacks.fire(run, shape, self.travel_tiles_s, blow, threat.move)


class Dash(MobMove, frozen=True):
    """The mob runs down its lane, and takes longer to recover if it meets an obstacle."""

    has_charge = True

    travel_tiles: float
    travel_tiles_s: float

    def describe(self, reach: float) -> str:
        if tiles := self.travel_tiles or reach:
            return tr_count(
                "It charges {count} tile.", "It charges {count} tiles.", round(tiles, 1)
            )
        return tr("It charges as far as it reaches.")

    def has_room(self, run: Run, mob: Mob, distance: float) -> bool:
        """Without a clear run, it would charge at a pit or a corner for ever."""
        radius = run.stats(mob).radius
        aim, gap = normalised(run.hero.x - mob.x, run.hero.y - mob.y), distance - radius
        return run.floor.run_up(mob.x, mob.y, aim, radius, gap) > gap - run.hero_radius

    def shapes(self, run: Run, at: Point, aim: Point, radius: float, reach: float) -> list[Shape]:
        return [Lane(*at, radius, *aim, run.floor.run_up(*at, aim, radius, self.travel_tiles))]

    def fits(self, shapes: list[Shape]) -> bool:
        return isinstance(shapes[0], Lane)

    def on_charging(self, run: Run, mob: Mob, threat: Threat) -> None:
        hero, lane = run.hero, threat.shapes[0]
        assert isinstance(lane, Lane)
        wanted = min(self.travel_tiles_s / TICKS_PER_SECOND, lane.length - mob.charged)
        step = run.floor.run_up(mob.x, mob.y, (lane.dx, lane.dy), lane.radius, wanted)
        swept = Lane(mob.x, mob.y, lane.radius, lane.dx, lane.dy, step)
        if not mob.has_hit and swept.gap(hero.x, hero.y) < run.hero_radius:
            away = normalised(hero.x - mob.x, hero.y - mob.y)
            mob.has_hit = damage.hit_hero(run, damage.dealt_by(run, mob, threat.blow), away)
        mob.x, mob.y = mob.x + lane.dx * step, mob.y + lane.dy * step
        mob.charged += step
        if step < wanted or mob.charged >= lane.length - 1e-9:
            seconds = self.recover_s
            if mob.charged < self.travel_tiles - 1e-9:
                run.emit(events.Crashed(mob.id))
                seconds *= run.rules.mobs.crash_recover_mult
            mob_attacks.recover(run, mob, seconds)


STRIKES: dict[str, type[MobMove]] = {
    "arc": Swing,
    "circle": Slam,
    "rain": Rain,
    "shots": Shoot,
    "dash": Dash,
}
