"""Draws a fighter: its figure with its gear, in the clip that it is playing, and its name plate."""

from functools import cache

from pygame import FRect

from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.text.names import MASK
from shardkeep.text import number
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.rig import HERO_GEAR, Attached
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.scene.actors import RECOVERY, TRAIL_SECONDS, Actor
from shardkeep.ui.keeper.scene.appearance import Slot, appearance
from shardkeep.ui.play.animator import Figure
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.widgets import bar

FLASH = 0.09  # seconds
LAST_CLIPS = ("die", "fall", "downfall")  # which hold their last frame
# Each slot's group in the hero's drawing, and which of his first gear it replaces.
SLOTS: dict[Slot, tuple[str, str | None]] = {
    "back": ("cape", None),
    "chest": ("body", None),
    "belt": ("body", None),
    "face": ("head", None),
    "head": ("head", None),
    "weapon": ("hand", "sword"),
    "shield": ("off-arm", "shield"),
}
GRIP = Attached("worn_grip", "hand", 79, 68, 0.15)  # his fingers, over what he holds
SPIRIT, EYES = "item_spirit", Attached("item_eyes", "body", 52, 44, 0.36)  # of a living item


def figure_of(context: KeeperContext, actor: Actor, size: float) -> Figure:
    animator, canvas = context.animator, context.ui.canvas
    if held := actor.style.holding:
        wearing = actor.style.wearing
        return animator.figure(
            canvas, actor.kind, size, wearing=wearing, holding=held, is_lead=True
        )
    if actor.id == HERO:
        wearing, attached = _outfit(actor.items)
        return animator.figure(
            canvas, "hero", size, wearing=wearing, attached=attached, is_lead=True
        )
    if actor.items:
        item = Attached(actor.items[0], "body", 50, 43, 0.86)
        return animator.figure(canvas, SPIRIT, size, attached=(item, EYES))
    return animator.figure(canvas, actor.kind, size, is_lead=actor.is_boss or actor.style.is_grand)


@cache
def _outfit(items: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[Attached, ...]]:
    slots, gear = appearance().worn(items), appearance().gear
    replaced = {SLOTS[slot][1] for slot in slots}
    attached = tuple(
        Attached(
            gear[kind].sprite or kind, group, *gear[kind].at, gear[kind].scale, gear[kind].angle
        )
        for slot, (group, _) in SLOTS.items()
        if (kind := slots.get(slot))
    )
    if "weapon" in slots:
        attached += (GRIP,)
    return tuple(piece for piece in HERO_GEAR if piece not in replaced), attached


def draw_actor(
    context: KeeperContext, actor: Actor, feet: Point, size: float, clock: float
) -> FRect:
    """Returns what its body covers."""
    figure, time = figure_of(context, actor, size), context.ui.ambient_time
    clip, phase = _clip(figure, actor, clock, time)
    if not actor.has_fallen:
        shadow = FRect(0, 0, size * 0.66, size * 0.15).move_to(center=feet).move(0, -2)
        context.ui.canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.28)
    if time and (pit := appearance().pits.get(actor.kind)) and clip in pit.clips:
        _draw_pit(context.ui.canvas, feet, size, pit.colour, min(8 * phase, 1, 12 * (1 - phase)))
    figure.draw(
        feet,
        clip,
        phase,
        actor.is_enemy,
        tint="flash" if time and 0 <= clock - actor.hurt_at < FLASH else actor.tint,
        statuses=() if actor.has_fallen else actor.statuses,
        time=time,
    )
    return FRect(0, 0, size * 0.62, figure.height).move_to(midbottom=feet)


def _draw_pit(canvas: Canvas, feet: Point, size: float, colour: str, opacity: float) -> None:
    mouth = FRect(0, 0, size * 1.16, size * 0.22).move_to(center=feet)
    canvas.shape(chrome.glow, mouth.scale_by(1.3, 1.6), colour, 0.25, opacity=opacity)
    canvas.shape(chrome.disc, mouth, palette.INK, opacity=opacity)
    canvas.shape(chrome.ring, mouth, colour, 6, 0.2, opacity=opacity)


def _clip(figure: Figure, actor: Actor, clock: float, time: float) -> tuple[str, float]:
    move = actor.move
    if move and clock < move.lands + RECOVERY and not actor.has_fallen:
        return figure.pick(move.clip, "strike"), move.phase(clock)
    if actor.clip:
        phase = (clock - actor.clip_began) / figure.seconds(actor.clip)
        if phase < 1 or actor.clip in LAST_CLIPS:
            return actor.clip, min(1, phase)
    loop = "walk" if actor.is_walking else actor.stance
    if loop is None:
        return "idle", 0
    return loop, time / figure.seconds(loop) + actor.id * 0.37 if time else 0


def draw_health(canvas: Canvas, actor: Actor, feet: Point, width: float, clock: float) -> FRect:
    track = FRect(0, feet[1] + 14, min(width - 6, 176), 24).move_to(centerx=feet[0])
    if actor.health is None or actor.max_health is None:
        bar(canvas, track, 1, palette.EDGE, MASK)
        return track
    label = f"{number(actor.health)} / {number(actor.max_health)}".replace(
        " ", " " if track.w > 130 else ""
    )
    label = label if len(label) * 8 < track.w else number(actor.health)
    trail = actor.health_before if clock - actor.hurt_at < TRAIL_SECONDS else 0
    colour = palette.RED if actor.is_enemy else palette.LEAF
    bar(canvas, track, actor.health / actor.max_health, colour, label, trail / actor.max_health)
    return track


def draw_name(canvas: Canvas, actor: Actor, track: FRect, width: float, is_target: bool) -> FRect:
    """Draw a fighter's name under its health. Returns what the two cover."""
    colour, size = palette.GOLD if is_target else palette.WHITE, 18 if width > 150 else 14
    name = appearance().titled(actor.kind, actor.name)
    lines = canvas.split(name, size, width - 12, "heading")[:3]
    for row, line in enumerate(lines):
        at = (track.centerx, track.bottom + 11 + row * (size + 5))
        canvas.heading(line, at, size, colour, fit=width)
    return track.move_to(h=track.h + 1 + len(lines) * (size + 4))
