"""Splits a drawing into the layers that move apart, by the pivots on its groups.

A point is a complex number, x + yj, in the drawing's units.
"""

from collections.abc import Callable, Iterable
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from shardkeep.ui.art.drawing import Drawing, Recolour, Shape

PLANS = Path(__file__).parents[2] / "sprites" / "plans"
BASIC_PLAN = "biped"
BONES = (
    "head", "arm", "off-arm", "hand", "arrow", "leg", "off-leg", "wing", "off-wing", "tail",
    "aura", "ground",
)  # fmt: skip
OFF_THE_BODY = ("leg", "off-leg", "ground")  # these do not lean with it
GROUND = 50 + 94j
MOST_JOINTS = 32  # each adds pictures that may be as large as the whole
PIVOT_RANGE = (-50, 150)
HERO_GEAR = ("helmet", "shield", "sword")
BOW_GRIP = (56, 50)
HELD_TILT = 14  # degrees forward from upright


class Joint(NamedTuple):
    bone: str
    pivot: complex


# For a drawing that has a `weapon-arm` but no pivots, or that holds something but has no hand.
USUAL_ARM, USUAL_HAND = Joint("arm", 64 + 60j), Joint("hand", 78 + 68j)


class Held(NamedTuple):
    """An upright drawing in a figure's hand."""

    sprite: str
    scale: float = 0.72
    grip: tuple[float, float] = (50, 80)


class Attached(NamedTuple):
    """A drawing fixed in front of a figure's group, with which it moves."""

    sprite: str
    group: str  # its id; if the figure has no such group, this lies in front of its body
    x: float  # of the middle of the drawing
    y: float
    scale: float
    angle: float = 0  # degrees, clockwise


class Costume(NamedTuple):
    sprite: str
    wearing: tuple[str, ...] = ()
    holding: Held | None = None
    attached: tuple[Attached, ...] = ()
    recolour: Recolour = None


class Layer(NamedTuple):
    joints: tuple[Joint, ...]  # each turns all that follow it
    shapes: list[Shape]


class Rig(NamedTuple):
    plan: str
    layers: list[Layer]  # back to front


Chained = list[tuple[tuple[Joint, ...], Shape]]


def read_rig(costume: Costume, find: Callable[[str, Recolour], Drawing]) -> Rig:
    """`find` gives a drawing by name. One with a wide page is lowered to stand on the ground."""
    drawing, wearing = find(costume.sprite, costume.recolour), set(costume.wearing)
    root, held = drawing.root, costume.holding
    lowered = f"translate(0 {drawing.gap_below})" if drawing.gap_below else ""
    body = Joint("body", pivot_of(root, drawing) or GROUND)
    found = ((group, joint) for group in root.iter() if (joint := _joint(group, drawing)))
    joints = dict(islice(found, MOST_JOINTS + 1))
    if held:
        wearing |= {"held", "arrow"} if held.grip == BOW_GRIP else {"held"}
    chained = [(_chain(shape.groups, joints), shape) for shape in drawing.shapes(wearing, lowered)]
    for attached in reversed(costume.attached):
        _attach(chained, joints, attached, find(attached.sprite, None))
    if held:
        _put_in_hand(chained, held, find(held.sprite, None))
    layers = [
        Layer(
            chain if chain and chain[0].bone in OFF_THE_BODY else (body, *chain),
            [shape for _, shape in run],
        )
        for chain, run in groupby(chained, lambda pair: pair[0])
    ]
    return Rig(root.get("data-plan", BASIC_PLAN), layers)


def plan_names() -> list[str]:
    return sorted(file.stem for file in PLANS.glob("*.toml"))


def pivot_of(group: Element, drawing: Drawing) -> complex | None:
    """A point of the frame. None unless it has two numbers, and lies within `PIVOT_RANGE`."""
    try:
        x, y = map(float, group.get("data-pivot", "").replace(",", " ").split())
    except ValueError:
        return None
    (low, high), point = PIVOT_RANGE, drawing.framed(complex(x, y)) + drawing.gap_below * 1j
    return point if low <= point.real <= high and low <= point.imag <= high else None


def bone_of(group: Element) -> str:
    name = group.get("data-bone") or group.get("id", "")
    return "arm" if name == "weapon-arm" else name


def _joint(group: Element, drawing: Drawing) -> Joint | None:
    if (pivot := pivot_of(group, drawing)) is not None and bone_of(group) in BONES:
        return Joint(bone_of(group), pivot)
    return USUAL_ARM if group.get("id") == "weapon-arm" else None


def _chain(groups: Iterable[Element], joints: dict[Element, Joint]) -> tuple[Joint, ...]:
    return tuple(joints[group] for group in groups if group in joints)


def _attach(
    chained: Chained, joints: dict[Element, Joint], attached: Attached, drawing: Drawing
) -> None:
    _, name, x, y, scale, angle = attached
    index, chain = len(chained), _chain((), joints)
    for after, (_, shape) in enumerate(chained, 1):
        if name in (names := [group.get("id") for group in shape.groups]):
            index, chain = after, _chain(shape.groups[: names.index(name) + 1], joints)
    place = f"translate({x} {y}) rotate({angle}) scale({scale}) translate(-50 -50)"
    shapes = drawing.shapes(place=place)
    chained[index:index] = [(chain, shape) for shape in shapes]


def _put_in_hand(chained: Chained, held: Held, drawing: Drawing) -> None:
    hands = (
        (index, chain)
        for index, (chain, _) in enumerate(chained)
        if chain and chain[-1].bone == "hand"
    )
    index, chain = next(hands, (len(chained), (USUAL_ARM, USUAL_HAND)))
    hand, (x, y) = chain[-1].pivot, held.grip
    place = (
        f"translate({hand.real} {hand.imag}) rotate({HELD_TILT}) "
        f"scale({held.scale}) translate({-x} {-y})"
    )
    shapes = drawing.shapes(place=place)
    chained[index:index] = [(chain, shape) for shape in shapes]
