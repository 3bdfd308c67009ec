"""Names the enemy that is pointed at or was last hit, in one fixed place."""

from pygame import FRect

from shardkeep.campaigns.realms.text.descriptions import NUMERALS
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.hud.icons import status_sprite
from shardkeep.ui.realms.scene.actors import Actor
from shardkeep.ui.realms.scene.crowd import GAUGE_STEPS, colour_of
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.gauge import draw_gauge, preload_gauge

SIZE, BAR, ICON = (250, 44), (222, 10), 38


def preload_target(canvas: Canvas) -> None:
    canvas.box(chrome.plate, FRect((0, -2 * SIZE[1]), SIZE), palette.PIT, 0.8)  # out of sight
    preload_gauge(canvas, BAR, palette.RED)


def draw_target(canvas: Canvas, actor: Actor, midtop: Point, *, has_debuffs: bool = True) -> FRect:
    """Returns what it covers."""
    mob, box = actor.mob, FRect((0, 0), SIZE).move_to(midtop=midtop)
    canvas.box(chrome.plate, box, palette.PIT, 0.8)
    colour = colour_of(actor) if mob.elite else palette.WHITE
    canvas.heading(actor.name, (box.centerx, box.top + 15), 17, colour, fit=box.w - 12)
    share = -(-GAUGE_STEPS * mob.health // actor.stats.max_health) / GAUGE_STEPS
    bar = FRect(box.left + 14, box.top + 29, *BAR)
    draw_gauge(canvas, bar, min(1, share), colour_of(actor))
    for debuff, affliction in mob.afflictions.items() if has_debuffs else ():
        canvas.sprite(status_sprite(debuff), (box.right + 14, box.centery), 20)
        at = (box.right + 21, box.centery + 3)
        canvas.heading(NUMERALS[affliction.level], at, 14, palette.WHITE, "midleft")
        box.w += ICON
    return box
