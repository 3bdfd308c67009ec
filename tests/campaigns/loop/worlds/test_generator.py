from itertools import combinations

import pytest

from shardkeep.campaigns.loop.worlds.generator import generate_road

WIDTH, HEIGHT, LEAST_LENGTH = 17, 9, 52


@pytest.fixture(scope="module")
def roads():
    return [generate_road(seed, WIDTH, HEIGHT, LEAST_LENGTH) for seed in range(200)]


def test_a_road_is_one_loop_whose_cells_touch_only_their_two_neighbours(roads):
    for road in roads:
        assert len(set(road)) == len(road)
        for (i, (x, y)), (j, (other_x, other_y)) in combinations(enumerate(road), 2):
            touch = abs(x - other_x) + abs(y - other_y) == 1
            assert touch == (j - i in (1, len(road) - 1))


def test_a_road_is_long_enough_and_leaves_a_border_of_ground(roads):
    for road in roads:
        assert len(road) >= LEAST_LENGTH
        assert all(0 < x < WIDTH - 1 and 0 < y < HEIGHT - 1 for x, y in road)


def test_seeds_give_different_roads(roads):
    assert len(set(roads)) >= 180


def test_a_map_too_small_for_the_length_still_gets_a_road():
    assert len(generate_road(0, 5, 5, LEAST_LENGTH)) == 8


def test_a_seed_always_gives_the_same_road(roads):
    assert generate_road(5, WIDTH, HEIGHT, LEAST_LENGTH) == roads[5]
