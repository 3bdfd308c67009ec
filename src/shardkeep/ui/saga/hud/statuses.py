"""A fighter's statuses, as a row of small icons with their numbers, and in words."""

from collections.abc import Mapping

from pygame import FRect

from shardkeep.saga.events import Status
from shardkeep.saga.run import Run
from shardkeep.saga.state import HERO
from shardkeep.saga.text.keywords import glossary
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Line, Tip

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


def poise_of(run: Run, kind: str) -> int:
    """The staggers that it takes before it is staggered."""
    creature = run.tables.creatures.get(kind)
    return run.rules.statuses.poise[creature.rank] if creature else 1


def status_notes(
    run: Run, statuses: Mapping[Status, int], kind: str, *, is_acting: bool = False
) -> list[str]:
    """`is_acting` says that its next move is known to come, in spite of any stagger."""
    stats = run.kit(HERO).stats if kind in run.tables.creatures else None  # he afflicts them
    words, notes = glossary(run.rules, stats), []
    for status, amount in statuses.items():
        if status == "stagger" and is_acting:
            note = tr_count(
                "Recovering: it acts again, but takes no more staggers for {count} beat.",
                "Recovering: it acts again, but takes no more staggers for {count} beats.",
                amount,
            )
        elif status == "stagger":
            note = tr_count(
                "Staggered: it loses one attack, and takes no more staggers for {count} beat.",
                "Staggered: it loses one attack, and takes no more staggers for {count} beats.",
                amount,
            )
        elif status == "strain":
            note = tr(
                "Stagger {strain}/{poise}: at {poise} it is staggered, and loses one attack.",
                strain=amount,
                poise=poise_of(run, kind),
            )
        elif status == "empower":
            note = tr("Empowered: the next blow deals {amount}% more.", amount=amount)
        elif status == "echo":
            note = tr("Echo: the next attack or power happens twice.")
        else:
            name, meaning = words[status]
            note = tr("{status} {amount}: {meaning}", status=name, amount=amount, meaning=meaning)
        notes.append(note)
    return notes


def status_tip(run: Run, statuses: Mapping[Status, int], kind: str, name: str) -> Tip:
    return Tip(name, [*map(Line, status_notes(run, statuses, kind))])


def draw_statuses(
    canvas: Canvas,
    statuses: Mapping[Status, int],
    centre: Point,
    poise: int,
    size: float = 20,
    *,
    has_plate: bool = False,
) -> FRect:
    """Returns what the row covers."""
    if not statuses:
        return FRect(centre, (0, 0))
    scene = canvas.for_scene()
    labels = (f"{it}/{poise}" if status == "strain" else str(it) for status, it in statuses.items())
    numbers = [scene.lettering(it, 14, palette.WHITE, "heading", is_outlined=True) for it in labels]
    width = sum(size * 0.8 + scene.measure(number)[0] for number in numbers)
    x, row = centre[0] - width / 2, FRect(0, 0, width, size).move_to(center=centre)
    if has_plate:
        scene.shape(chrome.plate, row.inflate(8, 0), palette.INK, 0.8, 8)
    for status, number in zip(statuses, numbers, strict=True):
        scene.sprite(ICONS[status], (x + size / 2, centre[1]), size)
        x = scene.put(number, (x + size * 0.8, centre[1] + 3), "midleft").right
    return row
