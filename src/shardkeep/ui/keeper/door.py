"""The tab at home that leads to the Keeper."""

from functools import partial

from pygame import FRect

from shardkeep.campaigns.keeper.commands import Challenge
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import HomeSight
from shardkeep.campaigns.story import story
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.standing import STAT_ICONS
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.toolkit import widgets


def draw_door(table: Table, sight: HomeSight, box: FRect) -> None:
    canvas, box = table.ui.canvas, box.inflate(0, min(0, 350 - box.h))
    side = round(min(300, box.h * 0.86) / 4) * 4
    picture, words = (box.left + side / 2, box.centery), box.inflate(-side - 10, 0)
    words.right = box.right
    if table.game.outcome:
        canvas.sprite("mystical_crystal", picture, side * 0.8)
        canvas.heading("The Keep is open", (words.left, box.centery - 80), 30, anchor="midleft")
        canvas.paragraph(story().epilogue, (words.left + 2, box.centery - 50), words.w - 6, 17)
    else:
        canvas.sprite("door", picture, side)
        _draw_terms(table, sight, words)


def _draw_terms(table: Table, sight: HomeSight, box: FRect) -> None:
    canvas, left, pitch = table.ui.canvas, box.left, box.h / 10
    canvas.heading("The Keeper's door", (left, box.top + 16), 30, anchor="midleft")
    y = canvas.paragraph(narration.DOOR, (left + 2, box.top + 12 + pitch), box.w - 6, 16).bottom
    y += pitch * 0.6
    canvas.text("You would face him with:", (left + 2, y), 16, palette.CREAM)
    for (icon, name), now, bare in zip(STAT_ICONS, sight.stats, sight.bare_stats, strict=True):
        y += pitch
        canvas.sprite(icon, (left + 20, y), pitch)
        value = canvas.heading(f"{bare:,} {name}", (left + 42, y), 22, palette.WHITE, "midleft")
        canvas.text(f"({now:,} with your items)", (value.right + 8, y), 15, palette.MUTED)
    place = FRect(left, 0, 320, pitch * 1.8).move_to(bottom=box.bottom - 2)
    if lock := sight.door_lock:
        canvas.sprite("lock", (left + 22, place.centery), 44)
        canvas.paragraph(lock, (left + 52, place.centery), box.w - 52, 17, palette.PINK, "midleft")
    else:
        enter, refusal = partial(table.attempt, Challenge()), table.refusal(Challenge())
        label = "Open the door"
        widgets.button(table.ui, "challenge", place, label, enter, palette.PLUM, refusal=refusal)
