"""Each act's scene at the Gate, its tune, and the patches on its ground.

A patch is flat, since the hero may walk anywhere in an arena.
"""

from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Literal

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry
from shardkeep.ui.art import palette

Patch = Literal["mosaic", "glade", "stardust", "cracks"]
BLOT = "M8 30Q6 8 38 7Q62 2 82 10Q98 18 92 33Q84 47 52 44Q12 49 8 30Z"


class Land(Entry, frozen=True):
    gate: str
    music: str
    patch: Patch


@cache
def lands() -> dict[str, Land]:
    return read_table(Path(__file__).with_name("lands.toml"), dict[str, Land])


def land_of(landscape: str) -> Land:
    return lands().get(landscape) or lands()["forest"]


def patch(w: float, h: float, kind: Patch) -> str:
    painters = {"mosaic": _mosaic, "glade": _glade, "stardust": _stardust, "cracks": _cracks}
    return f'<g transform="scale({w / 100} {h / 52})">{painters[kind](Random(kind))}</g>'


def _mosaic(random: Random) -> str:
    """Worn tiles in diamonds, of which more are missing towards the edge."""
    colours = ("#e0c070", "#5fb0a8", "#3f5f7c", "#c8c4b8")
    return "".join(
        f'<rect x="{48 + 5 * x}" y="{24 + 5 * y}" width="4.3" height="4.3" rx="0.6" '
        f'fill="{colours[ring // 2 % len(colours)]}" opacity=".5"/>'
        for x, y in product(range(-9, 10), range(-4, 5))
        if (ring := abs(x) + 2 * abs(y)) < random.uniform(7.5, 12)
    )


def _glade(random: Random) -> str:
    flowers = "".join(
        f'<circle cx="{x}" cy="{y}" r="1.7" fill="{random.choice(("#fff8ea", "#a9c8f8"))}"/>'
        f'<circle cx="{x}" cy="{y}" r="0.7" fill="{palette.GOLD}"/>'
        for x, y in _spots(random, 34)
    )
    return f'<path d="{BLOT}" fill="#a8d868" opacity=".4"/>{flowers}'


def _stardust(random: Random) -> str:
    stars = "".join(
        f'<path d="M0 -3Q0 0 3 0Q0 0 0 3Q0 0 -3 0Q0 0 0 -3Z" '
        f'transform="translate({x} {y}) scale({random.uniform(0.5, 1.3):.2f})" '
        f'fill="{random.choice(("#fff8ea", "#9ff4e4", "#fbe08a"))}"/>'
        for x, y in _spots(random, 28)
    )
    return f'<path d="{BLOT}" fill="#e4d4f6" opacity=".35"/>{stars}'


def _cracks(random: Random) -> str:
    lines = (
        "M4 30l14-5 9 6 13-8 12 4 12-9 13 5 18-7 M40 23l-4-10-10-6 M52 27l5 10 14 3 6 8"
        "M27 31l-3 10-9 5 M64 18l2-11 M77 23l7 9 10 2"
    )
    return "".join(
        f'<path d="{lines}" fill="none" stroke="{ink}" stroke-width="{width}" opacity="{alpha}"/>'
        for ink, width, alpha in (("#b07cf0", 9, 0.14), ("#b07cf0", 4, 0.25), ("#41345e", 1, 0.8))
    )


def _spots(random: Random, count: int) -> list[tuple[int, int]]:
    return [
        (round(random.triangular(6, 94)), round(random.triangular(5, 47))) for _ in range(count)
    ]
