"""The left of the home screen: the hero, his stats, and the report on his last battle."""

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.state import HERO, Report
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.names import STAT_NAMES
from shardkeep.campaigns.keeper.text.narration import Reward
from shardkeep.campaigns.keeper.view import HomeView
from shardkeep.campaigns.story import story
from shardkeep.text import number, quoted, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.scene.actors import Actor
from shardkeep.ui.keeper.scene.appearance import appearance
from shardkeep.ui.keeper.scene.figures import draw_actor
from shardkeep.ui.toolkit.canvas import Canvas

STAT_ICONS = tuple(zip(("heart", "sword", "potion"), STAT_NAMES, strict=True))
WIDEST_REPORT = 520
MARGINS, ICON = 30, 24
Row = tuple[str | None, pygame.Surface]  # the words, after any icon


def draw_report(
    context: KeeperContext, view: HomeView, report: Report, room: FRect, most: float
) -> FRect:
    """The rewards may take it past its `room`, to `most` in height. Returns what it covers.

    The Keeper adds a remark if there is room for one, and he is still there to make it.
    """
    canvas, width = context.ui.canvas, room.w - 36
    colour = palette.GOOD if report.end == "victory" else palette.BAD
    size, ending = (
        23 if room.w > 400 else 19,
        narration.ending(context.tables, report.end, report.killer),
    )
    title = [
        canvas.lettering(line, size, colour, "heading", fit=width)
        for line in canvas.split(ending, size, width, "heading")
    ]
    height = MARGINS + sum(canvas.measure(line)[1] + 1 for line in title)
    rows = _list(
        canvas, narration.rewards(context.tables, report, view), width - ICON, most - height
    )
    height += _height(canvas, rows)
    remark, variety = "", context.game.setup.seed + context.state.tally.battles
    if not (context.game.outcome or context.game.is_over):
        remark = story().remark("keeper", report.end, variety)
    quote = canvas.wrapped(quoted(remark), room.w - 98, 15, palette.FAINT)
    quote_height = max(60, canvas.measure(quote)[1] + 6)
    has_remark = remark and height + quote_height <= room.h
    box = room.move_to(h=height + quote_height if has_remark else height)
    canvas.box(chrome.parchment, box)
    y = box.top + 13
    for line in title:
        y = canvas.put(line, (box.left + 18, y), "topleft").bottom + 1
    for icon, words in rows:
        if icon:
            canvas.sprite(icon, (box.left + 27, y + 10), ICON - 2)
        y = canvas.put(words, (box.left + 18 + ICON, y), "topleft").bottom + 2
    if has_remark:
        canvas.sprite("keeper", (box.left + 46, y + quote_height / 2 + 2), 60)
        canvas.put(quote, (box.left + 82, y + quote_height / 2 + 2), "midleft")
    return box


def _list(canvas: Canvas, rewards: list[Reward], width: float, most: float) -> list[Row]:
    """Rows for as many rewards as fit."""
    for kept in range(len(rewards), 0, -1):
        rows: list[Row] = []
        for icon, text, about in rewards[:kept]:
            rows.append((icon, canvas.wrapped(text, width, 15, palette.INK)))
            rows += [(None, canvas.wrapped(about, width, 14, palette.GOOD))] if about else []
        if left := len(rewards) - kept:
            rows.append(
                (
                    None,
                    canvas.wrapped(tr("And {count} more.", count=left), width, 15, palette.FAINT),
                )
            )
        if _height(canvas, rows) <= most:
            return rows
    return []


def _height(canvas: Canvas, rows: list[Row]) -> float:
    return sum(canvas.measure(words)[1] + 2 for _, words in rows)


def draw_hero_summary(context: KeeperContext, view: HomeView, box: FRect, zoom: float) -> None:
    canvas, is_narrow = context.ui.canvas, box.w < 400
    stats = FRect(0, 0, 164 if is_narrow else 196, 124 if is_narrow else 132)
    stats.bottomright = (box.right, box.bottom - (0 if is_narrow else 74 * zoom))
    size = round(min(appearance().sizes["hero"] * zoom, (box.w - stats.w) * 1.2))
    foot = (box.left + (box.w - stats.w) * (0.45 if is_narrow else 0.55), stats.bottom + 12)
    foot = (foot[0], min(foot[1], box.bottom - 10))
    hero = Actor(HERO, "hero", tr("You"), None, None, items=context.items)
    body = draw_actor(context, hero, foot, size, 0)
    card = FRect()
    if view.report:
        room = FRect(0, box.top, min(box.w, WIDEST_REPORT), stats.top - box.top - 4)
        card = draw_report(context, view, view.report, room.move_to(right=box.right), box.h)
    if not card.colliderect(stats):
        _draw_stats(canvas, stats, view.stats)
    context.ui.notices.keep_clear(canvas, card, stats, body)


def _draw_stats(canvas: Canvas, box: FRect, stats: Stats) -> None:
    canvas.box(chrome.panel, box)
    for row, ((icon, name), amount) in enumerate(zip(STAT_ICONS, stats, strict=True)):
        y = box.centery - 2 + (row - 1) * box.h * 0.265
        canvas.sprite(icon, (box.left + 28, y), 30)
        label = canvas.text(tr(name), (box.left + 46, y), 16)
        right = box.right - 16
        canvas.heading(
            number(amount), (right, y), 22, palette.WHITE, "midright", right - label.right
        )
