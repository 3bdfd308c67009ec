"""The six sockets, and the shards that the hero has for them."""

import math

from pygame import FRect

from shardkeep.campaigns.keeper.rules.stats import shard_stats
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.view import BattleSight
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.toolkit import widgets

WIDE = 300  # a box narrower than this has two rows, and leaves the names to the tooltips


def draw_shards(context: KeeperContext, box: FRect) -> None:
    canvas, shards, is_wide = context.ui.canvas, context.tables.shards, box.w >= WIDE
    canvas.heading("Shards", (box.left + 4, box.top + 16), 20, anchor="midleft")
    count = f"{len(context.shards)} of {len(shards)}"
    canvas.text(count, (box.right - 4, box.top + 16), 15, palette.MUTED, "midright")
    columns = len(shards) if is_wide else math.ceil(len(shards) / 2)
    step = box.w / columns
    for index, (kind, spec) in enumerate(shards.items()):
        row, column = divmod(index, columns)
        centre = (box.left + (column + 0.5) * step, box.top + (66 if is_wide else 54 + 48 * row))
        socket = widgets.square(centre, min(step, 62 if is_wide else 48))
        draw_socket(context, kind, socket)
        if is_wide:
            colour = palette.TEXT if kind in context.shards else palette.MUTED
            name = spec.name.partition(" ")[0]
            canvas.text(name, (socket.centerx, socket.bottom + 12), 14, colour, "center")


def draw_socket(context: KeeperContext, kind: str, socket: FRect) -> None:
    canvas, spec, is_held = context.ui.canvas, context.tables.shards[kind], kind in context.shards
    is_shattered = isinstance(context.sight, BattleSight) and kind in context.sight.shattered
    edge = palette.RED if is_shattered else palette.GOLD if is_held else palette.EDGE
    canvas.shape(chrome.socket, socket, edge)
    canvas.sprite(kind, socket.center, socket.w * 0.72, PLAIN if is_held else Look(tint="ghost"))
    if is_shattered:
        canvas.shape(chrome.glyph, socket.scale_by(0.64), chrome.CROSS, palette.RED)
    status = "You hold it." if is_held else f"{context.title_of(spec.boss)} has it."
    status = "Shattered for this fight." if is_shattered else status
    gives = narration.bonuses(shard_stats(context.game.run, kind))
    widgets.explain(
        context.ui, f"socket:{kind}", socket, widgets.plain_tip(spec.name, gives, status)
    )
