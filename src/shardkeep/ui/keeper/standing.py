"""How the hero stands at home: his figure, his numbers, and the report of his last battle."""

from pygame import FRect

from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.state import HERO
from shardkeep.campaigns.keeper.view import HomeSight
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.figures import draw_figure
from shardkeep.ui.keeper.puppets import Puppet
from shardkeep.ui.keeper.report import draw_report
from shardkeep.ui.keeper.staging import staging
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.toolkit.canvas import Canvas

STAT_ICONS = (("heart", "HP"), ("sword", "Attack"), ("potion", "Heal"))
WIDEST_REPORT = 520


def draw_standing(table: Table, sight: HomeSight, box: FRect, zoom: float) -> None:
    canvas, is_narrow = table.ui.canvas, box.w < 400
    stats = FRect(0, 0, 164 if is_narrow else 196, 124 if is_narrow else 132)
    stats.bottomright = (box.right, box.bottom - (0 if is_narrow else 74 * zoom))
    size = round(min(staging().sizes["hero"] * zoom, (box.w - stats.w) * 1.2))
    foot = (box.left + (box.w - stats.w) * (0.45 if is_narrow else 0.55), stats.bottom + 12)
    foot = (foot[0], min(foot[1], box.bottom - 10))
    hero = Puppet(HERO, "hero", "You", None, None)
    draw_figure(canvas, hero, foot, (size, size), 0, table.ui.ambient_time)
    card = FRect()
    if sight.report:
        room = FRect(0, box.top, min(box.w, WIDEST_REPORT), stats.top - box.top - 4)
        card = draw_report(table, sight, sight.report, room.move_to(right=box.right), box.h)
    if not card.colliderect(stats):
        _draw_stats(canvas, stats, sight.stats)


def _draw_stats(canvas: Canvas, box: FRect, stats: Stats) -> None:
    canvas.box(chrome.panel, box)
    for row, ((icon, name), amount) in enumerate(zip(STAT_ICONS, stats, strict=True)):
        y = box.centery - 2 + (row - 1) * box.h * 0.265
        canvas.sprite(icon, (box.left + 28, y), 30)
        label = canvas.text(name, (box.left + 46, y), 16)
        right = box.right - 16
        canvas.heading(
            f"{amount:,}", (right, y), 22, palette.WHITE, "midright", right - label.right
        )
