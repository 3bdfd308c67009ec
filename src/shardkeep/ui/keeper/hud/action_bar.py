"""The strip under the field: the player's actions in battle, and the sockets for his shards."""

import math
from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Attack, Flee, Heal
from shardkeep.campaigns.keeper.rules.stats import shard_stats
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.names import short_shard_name
from shardkeep.campaigns.keeper.text.narration import flight_terms
from shardkeep.campaigns.keeper.view import BattleView
from shardkeep.engine.core.messages import Command
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit import widgets

LABELS = {"attack": tr_later("Attack"), "heal": tr_later("Heal")}
ICONS, ICON = {"attack": "sword", "heal": "heart"}, 84 * 0.64  # as large as their buttons show them
DIAMOND = "M50 10 L90 50 L50 90 L10 50 Z"
WIDE = 300  # a box narrower than this has two rows, and leaves the names to the tooltips


def draw_shards(context: KeeperContext, box: FRect) -> None:
    canvas, shards, is_wide = context.ui.canvas, context.tables.shards, box.w >= WIDE
    canvas.heading(tr("Shards"), (box.left + 4, box.top + 16), 20, anchor="midleft")
    count = tr("{held} of {total}", held=len(context.shards), total=len(shards))
    canvas.text(count, (box.right - 4, box.top + 16), 15, palette.MUTED, "midright")
    columns = len(shards) if is_wide else math.ceil(len(shards) / 2)
    step = box.w / columns
    for index, kind in enumerate(shards):
        row, column = divmod(index, columns)
        centre = (box.left + (column + 0.5) * step, box.top + (66 if is_wide else 54 + 48 * row))
        socket = widgets.square(centre, min(step, 62 if is_wide else 48))
        draw_socket(context, kind, socket)
        if is_wide:
            colour = palette.TEXT if kind in context.shards else palette.MUTED
            name = short_shard_name(context.tables, kind)
            canvas.text(name, (socket.centerx, socket.bottom + 12), 14, colour, "center", step - 3)


def draw_socket(context: KeeperContext, kind: str, socket: FRect) -> None:
    canvas, spec, is_held = context.ui.canvas, context.tables.shards[kind], kind in context.shards
    is_shattered = isinstance(context.view, BattleView) and kind in context.view.shattered
    edge = palette.RED if is_shattered else palette.GOLD if is_held else palette.EDGE
    canvas.shape(chrome.socket, socket, edge)
    canvas.sprite(kind, socket.center, socket.w * 0.72, PLAIN if is_held else Look(tint="ghost"))
    if is_shattered:
        canvas.shape(chrome.glyph, socket.scale_by(0.64), chrome.CROSS, palette.RED)
    status = (
        tr("You hold it.") if is_held else tr("{boss} has it.", boss=context.title_of(spec.boss))
    )
    status = tr("Shattered for this fight.") if is_shattered else status
    gives = narration.bonuses(shard_stats(context.game.run, kind))
    widgets.explain(
        context.ui, f"socket:{kind}", socket, widgets.plain_tip(spec.name, gives, status)
    )


def draw_actions_left(context: KeeperContext, view: BattleView, box: FRect) -> None:
    canvas = context.ui.canvas
    x = canvas.heading(tr("Actions"), (box.left + 4, box.top + 16), 20, anchor="midleft").right + 16
    for pip in range(max(view.actions, context.tables.rules.hero.actions)):
        colour = palette.GOLD if pip < view.actions and not context.is_behind else palette.PIT
        place = widgets.square((x + pip * 27, box.top + 16), 28)
        canvas.shape(chrome.glyph, place, DIAMOND, colour)


def draw_fast_switch(context: KeeperContext, left: float, top: float) -> None:
    about = tr("Play the animations three times as fast.")
    widgets.switch(context.ui, FRect(left, top + 4, 70, 24), tr("Fast"), "fast_battles", about, 15)


def draw_actions(context: KeeperContext, view: BattleView, box: FRect) -> None:
    ui, target = context.ui, context.target
    draw_actions_left(context, view, box)
    draw_fast_switch(context, box.right - 216, box.top)
    colour = palette.OCHRE if view.is_hopeless else palette.BUTTON
    flee, refusal = partial(_flee, context, view), context.refusal(Flee())
    place = FRect(box.right - 138, box.top - 3, 138, 40)
    widgets.button(ui, "flee", place, tr("Flee"), flee, colour, key="keeper.flee", refusal=refusal)

    def big(name: str, column: int, command: Command, note: str, colour: str) -> None:
        place = FRect(box.left + column * (box.w / 2 + 3), box.top + 40, box.w / 2 - 3, 84)
        action, refusal = partial(context.attempt, command), context.refusal(command)
        widgets.button(
            ui,
            name,
            place,
            tr(LABELS[name]),
            action,
            colour,
            key=f"keeper.{name}",
            refusal=refusal,
            icon=ICONS[name],
            note=note,
        )

    if target:
        big(
            "attack",
            0,
            Attack(target.id),
            tr("{damage} damage", damage=target.blow),
            palette.RED,
        )
        ui.controls.shortcut(
            "attack:enter", partial(context.attempt, Attack(target.id)), pygame.K_RETURN
        )
    is_unhurt = view.health >= view.max_health
    big(
        "heal",
        1,
        Heal(),
        tr("At full HP") if is_unhurt else tr("Restore {heal}", heal=view.heal),
        palette.LEAF,
    )


def _flee(context: KeeperContext, view: BattleView) -> None:
    flee = partial(context.attempt, Flee())
    if view.is_hopeless or context.is_behind:
        flee()
        return
    choices = [Choice(tr("Flee"), flee, palette.RED), Choice(tr("Stay"))]
    context.ui.open(Dialog(context.ui, tr("Flee?"), flight_terms(context.game.run), choices))
