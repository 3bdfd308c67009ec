"""The panels along the top, at home and in battle: the stage, the location and the purse."""

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.text.names import COIN, TOKEN
from shardkeep.campaigns.keeper.view import BattleView, dread_rule
from shardkeep.text import number, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.keeper.hud.layout import TOP, Layout
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.controls import Action


def draw_top_bar(context: KeeperContext, layout: Layout, open_menu: Action) -> None:
    ui, field, is_narrow = context.ui, layout.field, layout.field.w < 1230
    stage = FRect(8, 8, 216 if is_narrow else 236, 80)
    purse = FRect(0, 8, 170 if is_narrow else 244, 80).move_to(right=field.right - 60)
    place = FRect(0, 8, min(640, purse.left - stage.right - 12), 80)
    place.centerx = (stage.right + purse.left) / 2
    ui.notices.keep_clear(ui.canvas, stage, place, purse)
    _draw_stage(context, stage)
    _draw_place(context, place)
    _draw_purse(context, purse)
    if isinstance(context.view, BattleView) and not context.director.speech:
        _draw_countdowns(context, context.view, None if layout.is_compact else place.centerx + 30)
    menu, key = FRect(field.right - 56, 24, 48, 46), pygame.K_ESCAPE
    tip = widgets.plain_tip("", tr("Menu ({key})", key=ui.prompts.name(key)))
    widgets.button(
        ui, "menu", menu, "", open_menu, key=key, shows_key=False, tip=tip, glyph=chrome.MENU
    )


def _draw_stage(context: KeeperContext, box: FRect) -> None:
    canvas, view, every = context.ui.canvas, context.view, context.tables.rules.bosses.every
    canvas.box(chrome.panel, box)
    battle = view if isinstance(view, BattleView) else None
    title = tr("The Keeper") if battle and battle.act else tr("Stage {stage}", stage=context.stage)
    note = (
        tr("Turn {turn}", turn=battle.turn)
        if battle
        else tr("Level {level}", level=context.state.level)
    )
    right = canvas.text(note, (box.right - 18, box.top + 27), 15, palette.MUTED, "midright").left
    canvas.heading(
        title, (box.left + 18, box.top + 26), 25, anchor="midleft", fit=right - box.left - 20
    )
    if battle and battle.act:
        canvas.text(
            tr("Stage {act} of 3", act=battle.act),
            (box.left + 20, box.top + 55),
            16,
            fit=box.w - 40,
        )
        return
    if context.state.encounter:
        canvas.text(tr("A single battle"), (box.left + 20, box.top + 55), 15, fit=box.w - 40)
        return
    wait = view.stages_to_boss
    label = canvas.text(
        tr("Boss in {stages}", stages=wait) if wait else tr("Boss stage"),
        (box.left + 20, box.top + 55),
        15,
        fit=box.w * 0.55,
    )
    track = FRect(label.right + 8, box.top + 47, box.right - label.right - 28, 16)
    widgets.bar(canvas, track, 1 - wait / every, palette.VIOLET)


def _draw_place(context: KeeperContext, box: FRect) -> None:
    canvas, place = context.ui.canvas, context.view.place
    widgets.explain(
        context.ui, "place", box, widgets.plain_tip(place.name, *(place.details or [place.rule]))
    )
    canvas.box(chrome.panel, box)
    canvas.sprite(place.kind, (box.left + 44, box.centery - 2), 58)
    rule = canvas.wrapped(place.rule, box.w - 100, 15, palette.TEXT, True, height=44)
    is_long = canvas.measure(rule)[1] > 24
    middle = box.centerx + 30
    canvas.heading(
        place.name,
        (middle, box.top + (19 if is_long else 27)),
        20 if is_long else 24,
        "#f5c9dc",
        fit=box.w - 100,
    )
    canvas.put(rule, (middle, box.top + (52 if is_long else 54)))


def _draw_countdowns(context: KeeperContext, view: BattleView, middle: float | None) -> None:
    """Draw the countdowns. Without a `middle` they go over the hero, clear of the enemies."""
    canvas = context.ui.canvas
    labels = [
        canvas.lettering(text, 15, palette.PINK if is_due else palette.CREAM)
        for text, is_due in view.countdowns
    ]
    if view.party:
        labels.append(canvas.lettering(view.party.name, 16, palette.GOLD, "heading"))
    widths = [canvas.measure(label)[0] + 22 for label in labels]
    row = FRect(8, TOP - 2, sum(widths) + 6 * (len(widths) - 1), 26)
    row.centerx = middle or row.centerx
    tip = widgets.plain_tip(tr("Dread"), dread_rule(context.game.run))
    widgets.explain(context.ui, "countdowns", row, tip)
    x = row.left
    for label, width in zip(labels, widths, strict=True):
        pill = FRect(x, row.top, width, row.h)
        canvas.box(chrome.plate, pill, palette.INK, 0.85, 13)
        canvas.put(label, pill.center)
        x += width + 6
    if view.party:
        widgets.explain(
            context.ui, "party", pill, widgets.plain_tip(view.party.name, view.party.about)
        )


def _draw_purse(context: KeeperContext, box: FRect) -> None:
    canvas = context.ui.canvas
    canvas.box(chrome.panel, box)
    coins = context.state.coins - context.director.owed
    rows = (
        ("coin", tr("Coins"), coins, COIN, palette.GOLD),
        ("token", tr("Tokens"), context.tokens, TOKEN, "#d2b4ff"),
    )
    for row, (icon, label, amount, symbol, colour) in enumerate(rows):
        y = box.top + 25 + row * 28
        canvas.sprite(icon, (box.left + 30, y), 27)
        if box.w > 200:
            canvas.text(label, (box.left + 48, y), 16, palette.MUTED)
        canvas.text(symbol, (box.right - 27, y), 19, colour, "center")
        canvas.heading(number(amount), (box.right - 38, y), 22, colour, "midright", fit=88)
