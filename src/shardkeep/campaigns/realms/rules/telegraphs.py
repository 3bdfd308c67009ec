"""Lays out the shapes that an attack shows, which are the shapes it will strike (R32)."""

from collections.abc import Iterator

from shardkeep.campaigns.realms import events
from shardkeep.campaigns.realms.content.schema import Move, ticks
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.space.directions import Point, normalised, turned
from shardkeep.campaigns.realms.space.shapes import Arc, Circle, Lane, Shape
from shardkeep.campaigns.realms.state import Blow, Mob, Threat

MOST_THREATS = 100  # far more than the built-in hazards ever show at once


def blow_of(run: Run, mob: Mob, move: str, source: int) -> Blow:
    """R27."""
    breed = run.breed(mob)
    damage, spec = breed.damage * run.tables.moves[move].damage_mult, breed.spec
    return Blow(source, breed.name, damage, spec.push_force, spec.debuff, breed.debuff_level)


def show(
    run: Run, name: str, blow: Blow, x: float, y: float, radius: float = 0.0, reach: float = 0.0
) -> Threat:
    """A move made from a point, aimed at the hero by a body of this radius and reach."""
    move, hero, now = run.tables.moves[name], run.hero, run.state.tick
    aim = normalised(hero.x - x, hero.y - y)
    shapes: list[Shape]
    match move.strike:
        case "arc":
            shapes = [Arc(x, y, radius + reach, *aim, move.spread_deg)]
        case "circle":
            shapes = [Circle(x, y, move.radius_tiles)]
        case "rain":
            shapes = [Circle(hero.x, hero.y, move.radius_tiles)]
        case "dash":
            clear = run.floor.run_up(x, y, aim, radius, move.travel_tiles)
            shapes = [Lane(x, y, radius, *aim, clear)]
        case "shots":
            most = move.travel_tiles or reach
            shapes = [
                Lane(x, y, move.radius_tiles, *way, run.floor.ray(x, y, way, most))
                for way in _fanned(aim, move)
            ]
    run.emit(events.WoundUp(blow.source, name))
    return Threat(name, shapes, blow, now, now + max(1, ticks(move.windup_s)))


def leave(run: Run, name: str, blow: Blow, x: float, y: float) -> None:
    """Set a move going that needs nobody to see it through. None starts from beyond the view."""
    if run.is_in_view(x, y) and len(run.scene.threats) < MOST_THREATS:
        run.scene.threats.append(show(run, name, blow, x, y))


def _fanned(aim: Point, move: Move) -> Iterator[Point]:
    is_ring = move.spread_deg >= 360
    between = move.spread_deg / (move.count if is_ring else max(1, move.count - 1))
    first = 0 if is_ring else -between * (move.count - 1) / 2
    return (turned(aim, first + between * index) for index in range(move.count))
