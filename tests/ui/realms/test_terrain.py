from itertools import combinations, product

import pygame
import pytest

from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.space.layout import Layout, Plan
from shardkeep.ui.art import sprites
from shardkeep.ui.art.cache import PictureCache
from shardkeep.ui.art.mod_looks import drawings_in, props_in
from shardkeep.ui.art.terrain_looks import edges, look_of, looks, props
from shardkeep.ui.realms.scene.camera import TILE
from shardkeep.ui.realms.scene.terrain import drawings
from shardkeep.ui.realms.scene.terrain.grid import CHUNK, Grid
from shardkeep.ui.realms.scene.terrain.ground import Chunks, Ground
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.frame_load import MOST_MS, FrameLoad

TABLES = realms_content().tables
PLACES = {name: (spec.rooms, spec.region, name) for name, spec in TABLES.maps.items()} | {
    f"{region}_hub": ([Plan(tiles=hub.tiles)], region, "hub") for region, hub in TABLES.hubs.items()
}
EVERY_MARK = Plan(
    tiles="""
    #*..O...b,
    ....::....
    .1..::..K.
    ....::....
    .##.::.~~~
    ....^:.~#~
    .T..::.~~~
    ....::....
    """
)
UNPAINTED = (255, 0, 255)


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


def enter(plans, region, place, size=(1024, 576)):
    canvas = Canvas(size, sprites.Sprites())
    return canvas, Ground(canvas, Layout(plans), region, place)


def view(canvas, ground, origin, time=0):
    canvas.surface.fill(UNPAINTED)
    ground.draw(canvas, origin, time)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def test_every_map_and_hub_has_a_look_of_its_own():
    assert set(PLACES) == set(looks())
    assert all(look_of(*place[1:], looks()) is looks()[name] for name, place in PLACES.items())
    assert len({look.floor.drawing for look in looks().values()}) == len(PLACES)


@pytest.mark.parametrize("name", PLACES)
def test_everything_that_a_look_names_exists(name):
    look = looks()[name]
    assert drawings_in(look) <= {file.stem for file in drawings.FOLDER.glob("*.svg")}
    assert {it.edge for it in (look.path, look.pit, look.beyond) if it} <= set(edges())
    assert props_in(look) <= set(props())


def test_every_prop_has_a_drawing_that_holds_the_colour_it_changes():
    for prop in props().values():
        svg = (sprites.FOLDER / f"{prop.sprite}.svg").read_text("utf-8")
        assert not prop.recolour or prop.recolour[0] in svg


def test_one_room_looks_different_in_every_place():
    views = {name: view(*enter([EVERY_MARK], *place[1:]), (0, 0)) for name, place in PLACES.items()}
    for one, other in combinations(views, 2):
        assert abs(views[one] - views[other]).mean() > 8, (one, other)


def test_a_mods_place_borrows_a_look():
    assert look_of("forest", "bog", looks()) is looks()["forest_1"]
    assert look_of("moon", "crater", looks()) is looks()["dungeon_1"]
    assert look_of("moon", "hub", looks()) is looks()["dungeon_hub"]


@pytest.mark.parametrize("name", PLACES)
@pytest.mark.parametrize("size", [(1024, 576), (1720, 725)])
def test_the_whole_canvas_is_painted_wherever_the_camera_is(name, size):
    canvas, ground = enter(*PLACES[name], size)
    for origin in ((-333, -217), (401, 277), (-9000, 50_000)):
        pixels = view(canvas, ground, origin)
        assert not (pixels == UNPAINTED).all(axis=2).any()
        assert pixels.any(axis=2).all(), "black shows through a gap in a chunk"


@pytest.mark.parametrize("side", [38.4, 48, 48.333, 51.2, 40.125])
def test_each_pixel_lies_in_the_chunk_that_it_is_filed_under(side):
    grid = Grid(side)
    for x in range(-1000, 1000):
        [chunk] = grid.chunks(pygame.Rect(x, x, 1, 1))
        assert grid.chunk_box(chunk).collidepoint(x, x)


@pytest.mark.parametrize("name", ["dungeon_1", "forest_2", "fantasy_2"])
def test_a_view_is_the_same_whichever_way_the_camera_came(name):
    canvas, ground = enter(*PLACES[name])
    for step in range(40):
        ground.draw(canvas, (2500 - step * 50, 900 - step * 11), step / 60)
    assert (view(canvas, ground, (500, 460)) == view(*enter(*PLACES[name]), (500, 460))).all()


def test_the_ground_scrolls_as_one_picture():
    canvas, ground = enter([EVERY_MARK], "forest", "forest_1")
    assert (
        view(canvas, ground, (0, 0))[77:, 31:] == view(canvas, ground, (77, 31))[:-77, :-31]
    ).all()


def test_flames_move_only_as_time_passes():
    canvas, ground = enter([EVERY_MARK], "dungeon", "dungeon_1")
    still = view(canvas, ground, (0, 0))
    assert (view(canvas, ground, (0, 0), 0.3) != still).any()
    assert (view(canvas, ground, (0, 0)) == still).all()


def test_few_chunks_are_kept_however_far_the_camera_goes():
    canvas, ground = enter(*PLACES["dungeon_1"], (1280, 720))
    on_screen = 1280 * 720 / (CHUNK * TILE) ** 2
    for y, x in product(range(0, 3000, 700), range(0, 6000, 150)):
        ground.draw(canvas, (x, y), 0)
        assert len(ground.chunks) <= 4 * on_screen


@pytest.mark.parametrize("other_work", [0, 2 * MOST_MS])
def test_a_walk_paints_at_most_one_chunk_a_frame_and_each_before_it_is_seen(other_work):
    begun, finished = [], []

    def paint(chunk):
        begun.append(chunk)
        yield from (None, None)
        finished.append(chunk)
        yield pygame.Surface(grid.chunk_box(chunk).size)

    grid, screen = Grid(TILE), pygame.Surface((1280, 720))
    chunks, load = Chunks(grid, paint), FrameLoad(PictureCache())
    chunks.draw(screen, screen.get_rect(), load)
    for frame in range(1, 200):
        seen, earlier = screen.get_rect(topleft=(3 * frame, 4 * frame)), len(finished)
        assert set(grid.chunks(seen)) <= set(finished)
        with load.limited(True):
            load.claim(other_work)
            chunks.draw(screen, seen, load)
        assert len(finished) <= earlier + 1
    assert len(begun) == len(set(begun))


def test_the_first_frame_leaves_no_ground_for_the_next_ones_to_paint():
    canvas, ground = enter(*PLACES["dungeon_1"], (1280, 720))
    ground.draw(canvas, (500, 460), 0)
    painted = len(ground.chunks)
    ground.draw(canvas, (500, 460), 0)
    assert len(ground.chunks) == painted
