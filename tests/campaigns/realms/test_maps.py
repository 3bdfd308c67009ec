"""The drawn maps and hubs: what each room holds, and that every body can get about in it."""

from itertools import combinations, pairwise, product
from math import ceil, dist

import pytest

from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.space.floor import PIT, SOLID, WALL
from shardkeep.campaigns.realms.space.layout import PASSAGE_WIDTH, STEPS, Box

CONTENT = realms_content()
TABLES = CONTENT.tables
HERO, BIG, BOSS = 0.35, 0.7, 1.1
STRIDE = 0.2

PROMISED = {
    "dungeon_1": ("pillars", 7),
    "dungeon_2": ("corridors", 8),
    "dungeon_3": ("pits", 7),
    "forest_1": ("glades", 7),
    "forest_2": ("corridors", 8),
    "forest_3": ("pillars", 7),
    "fantasy_1": ("glades", 7),
    "fantasy_2": ("pits", 8),
    "fantasy_3": ("pillars", 7),
}
BOSS_MAPS = ["dungeon_3", "forest_3", "fantasy_3"]
HUB_MARKS = {"dungeon": "123KV>", "forest": "123KV<>", "fantasy": "123KV<"}

every_map = pytest.mark.parametrize("name", PROMISED)
every_hub = pytest.mark.parametrize("name", HUB_MARKS)
everywhere = pytest.mark.parametrize("name", [*PROMISED, *HUB_MARKS])


def laid_out(name):
    return CONTENT.hub(name) if name in HUB_MARKS else CONTENT.map(name)


def mob_rooms(name):
    return range(1, len(laid_out(name).rooms) - (name in BOSS_MAPS))


def census(layout, room, marks):
    return {mark: len(layout.spots(mark, room)) for mark in marks}


def open_tiles(layout, box):
    return {(x, y) for x, y in box.cells() if layout.floor.tile(x, y) not in SOLID}


def is_open(layout, box):
    return open_tiles(layout, box) == set(box.cells())


def tile_at(spot):
    x, y = map(int, spot)
    return Box(x, y, x + 1, y + 1)


def has_room_for_a_portal(layout, spot):
    around = tile_at(spot).grown(2)
    return is_open(layout, around._replace(top=around.top - 1))


def doors(layout, room):
    """The row of tiles just outside each door of a room."""
    found = [layout.doorway(room)] if room else []
    if room < len(layout.exits):
        found.append(layout.rooms[room].beside(layout.exits[room], PASSAGE_WIDTH, 1))
    return found


def blocks(tiles, side):
    """The top left tile of each square of this side that lies wholly on these tiles."""
    square = list(product(range(side), repeat=2))
    return {(x, y) for x, y in tiles if all((x + i, y + j) in tiles for i, j in square)}


def flood(tiles, start):
    reached, edge = {start}, [start]
    while edge:
        x, y = edge.pop()
        onward = {(x + i, y + j) for i, j in STEPS.values()} & tiles - reached
        reached |= onward
        edge += onward
    return reached


def out_of_reach(tiles, radius):
    """The tiles that a body cannot cover, wherever among them it starts."""
    side = ceil(2 * radius)
    places = blocks(tiles, side)
    square = list(product(range(side), repeat=2))
    return tiles - {(x + i, y + j) for x, y in flood(places, min(places)) for i, j in square}


def walks(layout, start, goal, radius):
    """Whether a body that follows the routes comes to touch the goal."""
    x, y = start
    for _ in range(2000):
        if dist((x, y), goal) <= radius + 0.5:
            return True
        if not (point := layout.routes.waypoint(x, y, radius, goal)):
            return False
        share = STRIDE / max(STRIDE, dist((x, y), point))
        x, y = layout.floor.slide(x, y, (point[0] - x) * share, (point[1] - y) * share, radius)
    return False


def test_r26_each_map_has_its_layout_and_number_of_rooms():
    assert {name: (spec.layout, len(spec.rooms)) for name, spec in TABLES.maps.items()} == PROMISED
    assert TABLES.hubs.keys() == HUB_MARKS.keys()


@every_map
def test_r26_rooms_are_14_to_22_tiles_a_side(name):
    for box in laid_out(name).rooms:
        assert {box.right - box.left, box.bottom - box.top} <= {14, 16, 18, 20, 22}


@every_map
def test_doors_are_open_three_tiles_deep(name):
    layout = laid_out(name)
    for room in range(len(layout.rooms)):
        for door in doors(layout, room):
            is_upright = door.right - door.left == 1
            shifts = [(step, 0) if is_upright else (0, step) for step in range(-3, 4)]
            assert all(is_open(layout, door.moved(*shift)) for shift in shifts), room


@every_map
def test_r28_the_first_and_last_rooms_alone_hold_a_portal(name):
    layout = laid_out(name)
    portals = [layout.spots("P", room) for room in range(len(layout.rooms))]
    assert [len(spots) for spots in portals] == [1, *[0] * (len(portals) - 2), 1]
    assert all(has_room_for_a_portal(layout, spot) for spot in layout.portals + portals[-1])
    assert 6 <= dist(portals[0][0], doors(layout, 0)[0].centre) <= 9


@every_map
def test_r26_the_first_room_is_empty(name):
    assert not any(census(laid_out(name), 0, "C^TBG").values())


@every_map
def test_every_room_is_lit_and_bears_no_mark_of_a_hub(name):
    layout = laid_out(name)
    for room in range(len(layout.rooms)):
        assert 2 <= len(layout.spots("*", room)) <= 4, room
    assert not set(layout.floor.tiles) & set("S123KV<>")


@every_map
def test_a_mob_room_has_a_chest_hazards_and_space_to_fight(name):
    layout = laid_out(name)
    for room in mob_rooms(name):
        assert census(layout, room, "CBG") == {"C": 1, "B": 0, "G": 0}, room
        assert 3 <= len(layout.spots("^", room)) <= 6, room
        assert 1 <= len(layout.spots("T", room)) <= 2, room
        assert len(open_tiles(layout, layout.rooms[room])) >= 130, room
        assert is_open(layout, tile_at(*layout.spots("C", room)).moved(0, -1)), room


@every_map
def test_vents_keep_away_from_doors_and_chests_and_leave_a_safe_way(name):
    layout, blast = laid_out(name), TABLES.moves["burst"].radius_tiles + HERO
    for room in mob_rooms(name):
        vents = layout.spots("^", room)
        ways = [tile_at(spot) for spot in layout.spots("C", room)] + doors(layout, room)
        for vent, way in product(vents, ways):
            assert all(dist(vent, (x + 0.5, y + 0.5)) >= 3 for x, y in way.cells()), room
        safe = {
            (x, y)
            for x, y in open_tiles(layout, layout.rooms[room].grown(1))
            if all(dist(vent, (x + 0.5, y + 0.5)) > blast for vent in vents)
        }
        assert {way[:2] for way in ways} <= flood(safe, ways[0][:2]), room


@every_map
def test_turrets_have_a_wide_view(name):
    layout, reach = laid_out(name), TABLES.moves["dart"].travel_tiles
    for room in mob_rooms(name):
        targets = [(x + 0.5, y + 0.5) for x, y in open_tiles(layout, layout.rooms[room])]
        for turret in layout.spots("T", room):
            near = [spot for spot in targets if dist(spot, turret) <= reach]
            assert sum(layout.floor.sees(*turret, *spot) for spot in near) >= 40, room


@pytest.mark.parametrize("name", BOSS_MAPS)
def test_r33_a_boss_has_an_open_arena_to_itself(name):
    layout = laid_out(name)
    room, arena = len(layout.rooms) - 1, layout.rooms[-1]
    assert census(layout, room, "BGC^T") == {"B": 1, "G": 1, "C": 0, "^": 0, "T": 0}
    assert min(arena.right - arena.left, arena.bottom - arena.top) >= 20
    assert len(open_tiles(layout, arena)) >= 0.75 * len(list(arena.cells()))
    (boss,), door = layout.spots("B", room), layout.doorway(room).centre
    depth = 9 if layout.exits[-1] in ("east", "west") else 6
    assert dist(boss, door) == pytest.approx(depth + 1, abs=0.1)


@pytest.mark.parametrize("name", BOSS_MAPS)
def test_a_boss_reaches_all_of_its_arena(name):
    layout = laid_out(name)
    room = len(layout.rooms) - 1
    (boss,) = layout.spots("B", room)
    assert not out_of_reach(open_tiles(layout, layout.rooms[room]), BOSS)
    assert layout.floor.fits(*boss, BOSS)
    for goal in [*layout.spots("G", room), *layout.spots("P", room), layout.doorway(room).centre]:
        assert walks(layout, boss, goal, BOSS)


@pytest.mark.slow
@everywhere
def test_the_hero_has_nowhere_to_hide_from_a_big_mob(name):
    layout = laid_out(name)
    for box in [Box(0, 0, layout.floor.width, layout.floor.height), *layout.rooms]:
        assert not out_of_reach(open_tiles(layout, box), BIG)


@everywhere
def test_no_solids_touch_by_their_corners_alone(name):
    floor = laid_out(name).floor
    for x, y in Box(0, 0, floor.width, floor.height).cells():
        square = [floor.tile(x + i, y + j) in SOLID for i, j in product((0, 1), repeat=2)]
        assert square not in ([True, False, False, True], [False, True, True, False]), (x, y)


@every_map
@pytest.mark.parametrize("radius", [HERO, BIG])
def test_a_body_can_walk_to_every_chest_and_portal(name, radius):
    layout = laid_out(name)
    for room in range(1, len(layout.rooms)):
        door = layout.doorway(room).centre
        for goal in (spot for mark in "CGP" for spot in layout.spots(mark, room)):
            assert walks(layout, door, goal, radius), (room, goal)
    portals = layout.portals + layout.spots("P", len(layout.rooms) - 1)
    for start, goal in pairwise(portals):
        assert walks(layout, start, goal, radius)
        assert walks(layout, goal, start, radius)


def test_no_two_rooms_have_the_same_shape_however_they_are_turned():
    drawn = [plan.rows for spec in TABLES.maps.values() for plan in spec.rooms]
    drawn += [hub.tiles.split() for hub in TABLES.hubs.values()]
    shapes = set()
    for rows in drawn:
        shape, views = tuple(tuple(tile in "#~O" for tile in row) for row in rows), []
        for _ in range(4):
            shape = tuple(zip(*shape[::-1], strict=True))
            views += [shape, shape[::-1]]
        shapes.add(min(views))
    assert len(shapes) == len(drawn)


def test_each_map_has_its_own_chain_and_fits_the_minimap():
    chains = {tuple(laid_out(name).exits) for name in PROMISED}
    assert len(chains) == len(PROMISED)
    assert {side for chain in chains for side in chain} == STEPS.keys()
    for chain in chains:
        for axis, most in enumerate((5, 3)):
            steps = [STEPS[side][axis] for side in chain]
            assert len({sum(steps[:end]) for end in range(len(steps) + 1)}) <= most, chain


@every_map
def test_r26_mob_rooms_are_furnished_by_the_layout(name):
    layout, kind = laid_out(name), TABLES.maps[name].layout
    for room in mob_rooms(name):
        box = layout.rooms[room]
        inside = [layout.floor.tile(x, y) for x, y in box.grown(-3).cells()]
        holds = {
            "pillars": inside.count("O") >= 4,
            "corridors": inside.count(WALL) >= 16,
            "pits": inside.count(PIT) >= 16,
            "glades": len(blocks(open_tiles(layout, box), 6)) > 0 and inside.count("O") <= 4,
        }
        assert holds[kind], room


@everywhere
def test_no_pit_is_narrower_than_two_tiles(name):
    floor = laid_out(name).floor
    cells = Box(0, 0, floor.width, floor.height).cells()
    pits = {(x, y) for x, y in cells if floor.tile(x, y) == PIT}
    assert pits == {(x + i, y + j) for x, y in blocks(pits, 2) for i in (0, 1) for j in (0, 1)}


@every_hub
def test_r23_a_hub_is_safe_and_fits_the_screen(name):
    layout = laid_out(name)
    (box,) = layout.rooms
    assert box.right - box.left <= 26
    assert box.bottom - box.top <= 14
    assert 0 < len(TABLES.hubs[name].name) <= 18
    marks = "S123KV<>PCGB^T"
    assert census(layout, 0, marks) == {mark: int(mark in "S" + HUB_MARKS[name]) for mark in marks}


@every_hub
def test_r24_a_hubs_portals_and_sellers_stand_apart_in_the_open(name):
    layout = laid_out(name)
    spots = {mark: layout.spots(mark)[0] for mark in HUB_MARKS[name]}
    assert all(dist(one, other) >= 5 for one, other in combinations(spots.values(), 2))
    for mark, spot in spots.items():
        if mark in "KV":
            assert is_open(layout, tile_at(spot).grown(1)), mark
        else:
            assert has_room_for_a_portal(layout, spot), mark


@every_hub
def test_the_hero_starts_near_a_hubs_portals_and_can_walk_to_everything(name):
    layout = laid_out(name)
    (start,) = layout.spots("S")
    assert dist(start, *layout.spots("1")) <= 5
    assert all(abs(layout.spots(mark)[0][1] - start[1]) <= 5 for mark in "123")
    for mark in HUB_MARKS[name]:
        assert walks(layout, start, *layout.spots(mark), HERO), mark
