"""The Keeper's door: the shards set in it, the terms of the fight, and the hero's chances."""

from functools import partial

from pygame import FRect, Vector2

from shardkeep.campaigns.keeper.commands import Challenge
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import HomeView, Readiness, see_door_readiness
from shardkeep.campaigns.story import story
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.screens.hero_summary import STAT_ICONS
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point

ODDS_COLOURS = {
    "outmatched": palette.WOUND,
    "risky": palette.FIRE,
    "even": palette.GOLD,
    "ready": palette.LIME,
}
ROOMY = 300  # the height from which the estimate's small print fits
RING, RING_DROP = 23 / 112, 4 / 112  # of the sockets in the drawing, as shares of its size


def sockets(door: Point, size: float, count: int) -> list[Point]:
    """Where the shards sit in a door drawn at that centre and size."""
    rays = (Vector2(size * RING, 0).rotate(360 * index / count - 60) for index in range(count))
    return [(door[0] + ray.x, door[1] + size * RING_DROP + ray.y) for ray in rays]


def draw_door(context: KeeperContext, view: HomeView, box: FRect) -> None:
    canvas, box = context.ui.canvas, box.inflate(0, min(0, 380 - box.h))
    side = round(min(300, box.h * 0.86) / 4) * 4
    picture, words = (box.left + side / 2, box.centery), box.inflate(-side - 10, 0)
    words.right = box.right
    if readiness := see_door_readiness(context.game.run):
        canvas.sprite("door", picture, side)
        _draw_shards(context, view, picture, side)
        _draw_terms(context, view, readiness, words)
    else:
        canvas.sprite("door_room", picture, side)
        canvas.heading(
            tr("The Keep is open"),
            (words.left, box.centery - 80),
            30,
            anchor="midleft",
            fit=words.w,
        )
        canvas.paragraph(story().epilogue, (words.left + 2, box.centery - 50), words.w - 6, 17)


def _draw_shards(context: KeeperContext, view: HomeView, door: Point, side: float) -> None:
    canvas, size = context.ui.canvas, side * 0.2
    for shard, at in zip(view.shards, sockets(door, side, len(view.shards)), strict=True):
        if shard.owned:
            canvas.shape(chrome.glow, widgets.square(at, size * 1.4), palette.CREAM, 0.22)
            canvas.sprite(shard.kind, at, size)
        else:
            canvas.shape(chrome.disc, widgets.square(at, size * 0.6), palette.PIT)
            canvas.sprite(shard.kind, at, size * 0.55, Look(tint="ghost"))


def _draw_terms(context: KeeperContext, view: HomeView, odds: Readiness, box: FRect) -> None:
    canvas, left, gap = context.ui.canvas, box.left + 2, max(2, (box.h - 270) / 5)
    title = canvas.heading(tr("The Keeper's door"), box.topleft, 26, anchor="topleft", fit=box.w)
    y = canvas.paragraph(tr(narration.DOOR), (left, title.bottom), box.w - 4, 15).bottom + gap
    column = box.w / len(STAT_ICONS)
    stats = zip(STAT_ICONS, view.stats, view.bare_stats, strict=True)
    for index, ((icon, name), now, bare) in enumerate(stats):
        x, stat = left + index * column, tr("{amount} {stat}", amount=bare, stat=tr(name))
        canvas.sprite(icon, (x + 13, y + 13), 26)
        canvas.heading(stat, (x + 28, y + 13), 20, palette.WHITE, "midleft", column - 30)
        with_items = tr("({amount} with items)", amount=now)
        canvas.text(with_items, (x, y + 35), 14, palette.MUTED, fit=column - 4)
    row = FRect(left, y + 50 + gap, box.w - 4, 26)
    _draw_readiness(canvas, odds, row, is_brief=box.h < ROOMY)
    widgets.explain(context.ui, "door_odds", row, widgets.plain_tip(odds.label, odds.basis))
    place = FRect(left, 0, 320, 44 + gap).move_to(bottom=box.bottom)
    if lock := view.door_lock:
        canvas.sprite("lock", (left + 20, place.centery), 40)
        canvas.paragraph(lock, (left + 48, place.centery), box.w - 52, 16, palette.PINK, "midleft")
    else:
        enter, refusal = partial(context.attempt, Challenge()), context.refusal(Challenge())
        label = tr("Open the door")
        widgets.button(context.ui, "challenge", place, label, enter, palette.PLUM, refusal=refusal)


def _draw_readiness(canvas: Canvas, odds: Readiness, row: FRect, *, is_brief: bool) -> None:
    """Draw a gauge with one step for each verdict, as the estimate is no finer."""
    colour, steps = ODDS_COLOURS[odds.odds], list(ODDS_COLOURS)
    for index in range(len(steps)):
        step = FRect(row.left + index * 42, row.top + 4, 40, 18)
        widgets.bar(canvas, step, 1 if index <= steps.index(odds.odds) else 0, colour)
    canvas.heading(
        odds.label,
        (step.right + 10, row.centery),
        22,
        colour,
        "midleft",
        fit=row.right - step.right - 10,
    )
    words = odds.verdict if is_brief else f"{odds.verdict} {odds.basis}"
    canvas.paragraph(words, (row.left, row.bottom + 2), row.w, 15)
