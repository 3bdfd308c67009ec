"""Every enemy attack is shown first, from within the view, and what is shown is the hitbox."""

from math import acos, cos, degrees, dist, radians, sin, tau

import pytest

from shardkeep.campaigns.realms.commands import STILL
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.engine.core.dice import Dice
from tests.campaigns.realms.arena import NO_PUSH, SECOND, TOUGH, Arena, striker
from tests.campaigns.realms.mid_game import in_a_fight
from tests.campaigns.staging import HERO

TABLES = realms_content().tables
HALF_VIEW = (12, 6.5)
FAIR_WARNING = 0.3 * SECOND
HARDEST = [name for name, stage in TABLES.stages.items() if stage.difficulty == "nightmare"]


def outside(shape, point):
    """How far a point is from a shape of the view, worked out afresh."""
    origin = shape["x"], shape["y"]
    if shape["shape"] == "circle":
        return dist(origin, point) - shape["radius"]
    way = shape["dx"], shape["dy"]
    if shape["shape"] == "lane":
        return from_segment(origin, way, shape["length"], point) - shape["radius"]
    ahead = sum((p - o) * w for p, o, w in zip(point, origin, way, strict=True))
    if degrees(acos(max(-1, min(1, ahead / (dist(origin, point) or 1))))) <= shape["degrees"] / 2:
        return dist(origin, point) - shape["radius"]
    edges = [
        (way[0] * cos(a) - way[1] * sin(a), way[0] * sin(a) + way[1] * cos(a))
        for a in (radians(shape["degrees"] / 2), -radians(shape["degrees"] / 2))
    ]
    return min(from_segment(origin, edge, shape["radius"], point) for edge in edges)


def from_segment(origin, way, length, point):
    along = min(
        length, max(0, sum((p - o) * w for p, o, w in zip(point, origin, way, strict=True)))
    )
    return dist((origin[0] + way[0] * along, origin[1] + way[1] * along), point)


def across_the_edge(shapes, radius, bearing):
    """Two points a hair apart: a body overlaps a shape at the first, and none at the second."""
    x, y = shapes[0]["x"], shapes[0]["y"]
    ends = [(x, y), (x + 17 * cos(bearing), y + 10 * sin(bearing))]
    for _ in range(12):
        middle = tuple((a + b) / 2 for a, b in zip(*ends, strict=True))
        ends[min(outside(shape, middle) for shape in shapes) > radius] = middle
    return ends


@pytest.mark.parametrize("move", TABLES.moves)
def test_a_hero_just_inside_the_drawn_shape_is_hit_and_one_just_outside_is_not(move):
    spec = TABLES.moves[move]  # cut down to one circle, and to a flight that ends within the hall
    count, flight = 1 if spec.strike == "rain" else spec.count, min(spec.travel_tiles, 8)
    once = f"moves.{move} = {{ count = {count}, travel_tiles = {flight} }}"
    arena = Arena(TOUGH, NO_PUSH, once, striker(move=move, reach_tiles=3), pinned=False)
    dice, radius = Dice(0), arena.run.hero_radius
    for is_inside in (True, False) * 3:
        arena.scene.mobs, arena.hero.grace_ends = [arena.last], 0
        arena.put((0, 0))
        mob = arena.meet("striker", (1.5, dice.uniform(-0.5, 0.5)), awake=True)
        arena.until("wound_up")
        (threat,) = arena.view["threats"]
        inside, clear = across_the_edge(threat["shapes"], radius, dice.uniform(0, tau))
        arena.put_on(inside if is_inside else clear)
        log = arena.until("struck")
        assert log.of("struck").each("shapes") == [threat["shapes"]]
        while arena.scene.shots or mob.mode == "charging":
            log += arena.tick()
        assert bool(log.taken) == is_inside


@pytest.mark.parametrize(
    ("at", "starts"), [((11.6, 0), True), ((11.8, 0), False), ((0, 6.1), True), ((0, 6.3), False)]
)
def test_a_mob_attacks_only_when_all_of_it_is_in_view(at, starts):
    arena = Arena(striker(move="ranged", attack="ranged", reach_tiles=20))
    arena.meet("striker", at)
    assert bool(arena.wait(1).of("wound_up")) == starts


@pytest.mark.parametrize(("hazard", "mark"), [("spikes", "^"), ("dart_traps", "T")])
def test_a_hazard_beyond_the_view_stays_quiet(hazard, mark):
    tuning = f"stages.dungeon_1_normal.hazards = [{hazard!r}]"
    arena = Arena(tuning, drawing=f"{mark}\n" + ".\n" * 6 + "@")
    arena.meet("post", (5, 0))
    assert not arena.wait(4).of("wound_up")
    arena.put((0, -0.6))
    assert arena.wait(4).of("wound_up")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stage", "last_room"),
    [(stage, False) for stage in HARDEST] + [(s, True) for s in HARDEST if TABLES.stages[s].boss],
)
def test_in_real_fights_every_hit_lands_in_a_shape_that_was_shown_in_good_time(stage, last_room):
    arena = in_a_fight(0, stage, TOUGH, last_room=last_room)
    hero, shown, struck, hits = arena.hero, {}, [], 0
    for tick in range(10 * SECOND):
        log = arena.tick(direction=tick * 3 % 256 if tick // SECOND % 2 else STILL)
        for event in log.of("struck"):
            assert arena.now - shown[repr(event["shapes"])] >= FAIR_WARNING
            struck += [(event["source"], shape) for shape in event["shapes"]]
        for hit in log.of("damaged", target=HERO, debuff=None):
            shapes = [shape for source, shape in struck if source == hit["source"]]
            assert min(outside(shape, (hero.x, hero.y)) for shape in shapes) < arena.run.hero_radius
            hits += 1
        if log.of("wound_up"):
            for threat in arena.view["threats"]:
                if shown.setdefault(repr(threat["shapes"]), arena.now) == arena.now:
                    origin = threat["shapes"][0]
                    assert abs(origin["x"] - hero.x) <= HALF_VIEW[0]
                    assert abs(origin["y"] - hero.y) <= HALF_VIEW[1]
    assert hits
