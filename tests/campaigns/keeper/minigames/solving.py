"""A perfect player of every mini-game, who looks at nothing but the scenes."""

import re
from itertools import combinations, product

from shardkeep.campaigns.keeper.minigames.catalogue import new_puzzle
from tests.campaigns.keeper.arena import Arena

RULES = Arena().run.tables.minigames
FRAME = 1 / 60


def puzzle_of(name, is_timed, seed=0):
    return new_puzzle(name, is_timed, RULES, seed)


def tiles(puzzle, row=-1):
    return puzzle.scene().rows[row].tiles


def look(tile):
    return tile.face, tile.fill


def numbers_in_prompt(puzzle):
    return [int(number) for number in re.findall(r"\d+", puzzle.scene().prompt)]


def choose(puzzle, label):
    (key,) = [answer.key for answer in puzzle.scene().answers if answer.label == str(label)]
    assert puzzle.answer(key)


def study(puzzle, row=-1):
    seen = list(tiles(puzzle, row))
    choose(puzzle, "Hide them")
    return seen


def stop_when(puzzle, is_time):
    while puzzle.score is None and not is_time():
        puzzle.pass_time(FRAME)
    puzzle.answer("space")


def where_you_are(row):
    return [tile.face for tile in row].index("you")


def counters(puzzle):
    return [int("".join(tile.face for tile in row.tiles)) for row in puzzle.scene().rows]


def dangers(row):
    return [lane for lane, tile in enumerate(row) if tile.mark == "danger"]


def timed_shape(puzzle):
    stop_when(puzzle, lambda: tiles(puzzle, 0) == tiles(puzzle, 1))


def untimed_shape(puzzle):
    seen = [look(tile) for tile in study(puzzle)]
    choose(puzzle, seen.index(look(tiles(puzzle, 0)[0])) + 1)


def timed_bar(puzzle):
    stop_when(puzzle, lambda: tiles(puzzle)[where_you_are(tiles(puzzle))].mark == "best")


def untimed_bar(puzzle, off=0):
    start, stride, goal, cells, _ = numbers_in_prompt(puzzle)
    jumps = range(1, cells + 1)
    choose(puzzle, next(n for n in jumps if (start + n * stride - goal - off) % cells == 0))


def timed_numbers(puzzle):
    stop_when(puzzle, lambda: len(set(counters(puzzle))) == 1)


def untimed_numbers(puzzle):
    (total,), offered = numbers_in_prompt(puzzle), [int(tile.face) for tile in tiles(puzzle)]
    for number in next(pair for pair in combinations(offered, 2) if sum(pair) == total):
        choose(puzzle, number)


def learn_hymn(puzzle):
    if not puzzle.is_timed:
        return [tile.face for tile in study(puzzle)]
    arrows = [tile.face for tile in tiles(puzzle, 0)]
    while not puzzle.scene().answers:
        puzzle.pass_time(FRAME)
    return arrows


def hymn(puzzle):
    for arrow in learn_hymn(puzzle):
        puzzle.answer(arrow)


def timed_lanes(puzzle):
    while puzzle.score is None:
        row = tiles(puzzle)
        lane, clear = where_you_are(row), set(range(len(row))) - set(dangers(row))
        if lane not in clear:
            puzzle.answer("left" if min(clear, key=lambda n: abs(n - lane)) < lane else "right")
        puzzle.pass_time(0.15)  # between key presses


def untimed_lanes(puzzle):
    start, *waves = (row.tiles for row in puzzle.scene().rows)

    def is_safe(steps):
        lanes = [where_you_are(start) + sum(steps[: i + 1]) for i in range(len(steps))]
        return all(
            0 <= lane < len(wave) and lane not in dangers(wave)
            for lane, wave in zip(lanes, waves, strict=True)
        )

    for step in next(filter(is_safe, product((-1, 0, 1), repeat=len(waves)))):
        choose(puzzle, ("Left", "Stay", "Right")[step + 1])


def count(puzzle, off=0):
    seen = tiles(puzzle) if puzzle.is_timed else study(puzzle)
    choose(puzzle, seen.count(tiles(puzzle, 0)[0]) + off)


SOLVERS = {  # by name, and whether timed
    ("shape", True): timed_shape,
    ("shape", False): untimed_shape,
    ("bar", True): timed_bar,
    ("bar", False): untimed_bar,
    ("numbers", True): timed_numbers,
    ("numbers", False): untimed_numbers,
    ("hymn", True): hymn,
    ("hymn", False): hymn,
    ("lanes", True): timed_lanes,
    ("lanes", False): untimed_lanes,
    ("count", True): count,
    ("count", False): count,
}
