"""The pictures of items and statuses."""

import math

from shardkeep.campaigns.realms.content.schema import TICKS_PER_SECOND
from shardkeep.campaigns.realms.run import Run
from shardkeep.text import tr
from shardkeep.ui.art.sprites import Look, Tint
from shardkeep.ui.toolkit.canvas import Canvas, Point

WEAPON_TILT = -45  # weapons are drawn upright, for the hand, and lie across a slot


def item_sprite(kind: str) -> str:
    return kind.lower()


def status_sprite(kind: str) -> str:
    """`kind` is a debuff, or a kind of potion."""
    return f"status_{kind}"


def countdown(ticks: int) -> str:
    return tr("{seconds}s", seconds=str(math.ceil(ticks / TICKS_PER_SECOND)))


def draw_item(
    canvas: Canvas, run: Run, kind: str, centre: Point, size: float, tint: Tint | None = None
) -> None:
    is_weapon = kind in run.tables.weapons
    look = Look(tilt=WEAPON_TILT if is_weapon else 0, tint=tint)
    canvas.sprite(item_sprite(kind), centre, size * (1.12 if is_weapon else 1), look)
