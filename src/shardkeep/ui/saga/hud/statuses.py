"""A fighter's statuses, as a row of small icons with their numbers."""

from collections.abc import Mapping

from pygame import FRect

from shardkeep.saga.events import Status
from shardkeep.ui.art import palette
from shardkeep.ui.toolkit.canvas import Canvas, Point

ICONS: dict[Status, str] = {
    "bleed": "status_bleeding",
    "burn": "status_burn",
    "strain": "status_strain",
    "stagger": "stun",
    "trance": "trance",
    "guard": "shield",
    "empower": "status_strength",
    "aegis": "status_aegis",
    "echo": "status_echo",
}


def draw_statuses(
    canvas: Canvas, statuses: Mapping[Status, int], centre: Point, size: float = 20
) -> FRect:
    """Returns what the row covers."""
    if not statuses:
        return FRect(centre, (0, 0))
    scene = canvas.for_scene()
    numbers = [
        scene.lettering(str(amount), 14, palette.WHITE, "heading", is_outlined=True)
        for amount in statuses.values()
    ]
    width = sum(size * 0.8 + scene.measure(number)[0] for number in numbers)
    x = centre[0] - width / 2
    for status, number in zip(statuses, numbers, strict=True):
        scene.sprite(ICONS[status], (x + size / 2, centre[1]), size)
        x = scene.put(number, (x + size * 0.8, centre[1] + 3), "midleft").right
    return FRect(0, 0, width, size).move_to(center=centre)
