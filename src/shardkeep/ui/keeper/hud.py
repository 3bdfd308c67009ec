"""The panels that stay on screen at home and in battle: stage, location, purse, log and shards."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper import narration
from shardkeep.campaigns.keeper.narration import COIN, TOKEN
from shardkeep.campaigns.keeper.rules.stats import shard_stats
from shardkeep.campaigns.keeper.sight import BattleSight, dread_rule
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN, Look
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.keeper.theatre import Entry
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Screen, Ui

LOG_LINE = 23
PAGE_LINES = 20


def draw_top(table: Table, field: FRect, open_menu: Action) -> None:
    _draw_stage(table, FRect(8, 8, 236, 80))
    _draw_place(table, FRect(0, 8, 640, 80).move_to(centerx=field.centerx - 28))
    _draw_purse(table, FRect(field.right - 304, 8, 244, 80))
    menu, tip = FRect(field.right - 56, 24, 48, 46), widgets.plain_tip("", "Menu (key: Esc)")
    key = pygame.K_ESCAPE
    widgets.button(
        table.ui, "menu", menu, "", open_menu, key=key, shows_key=False, tip=tip, glyph=chrome.MENU
    )


def _draw_stage(table: Table, box: FRect) -> None:
    canvas, sight, every = table.ui.canvas, table.sight, table.tables.rules.bosses.every
    canvas.box(chrome.panel, box)
    battle = sight if isinstance(sight, BattleSight) else None
    title = "The Keeper" if battle and battle.act else f"Stage {table.stage}"
    note = f"Turn {battle.turn}" if battle else f"Level {table.state.level}"
    right = canvas.text(note, (box.right - 18, box.top + 27), 15, palette.MUTED, "midright").left
    canvas.heading(
        title, (box.left + 18, box.top + 26), 25, anchor="midleft", fit=right - box.left - 20
    )
    if battle and battle.act:
        canvas.text(f"Stage {battle.act} of 3", (box.left + 20, box.top + 55), 16)
        return
    wait = sight.stages_to_boss
    label = canvas.text(
        f"Boss in {wait}" if wait else "Boss stage", (box.left + 20, box.top + 55), 15
    )
    track = FRect(label.right + 8, box.top + 47, box.right - label.right - 28, 16)
    widgets.bar(canvas, track, 1 - wait / every, palette.VIOLET)


def _draw_place(table: Table, box: FRect) -> None:
    canvas, place = table.ui.canvas, table.sight.place
    widgets.explain(
        table.ui, "place", box, widgets.plain_tip(place.name, *(place.details or [place.rule]))
    )
    canvas.box(chrome.panel, box)
    canvas.sprite(place.kind, (box.left + 44, box.centery - 2), 58)
    rule = canvas.wrapped(place.rule, box.w - 100, 15, palette.TEXT, True)
    is_long = canvas.measure(rule)[1] > 24
    middle = box.centerx + 30
    canvas.heading(
        place.name, (middle, box.top + (20 if is_long else 27)), 20 if is_long else 24, "#f5c9dc"
    )
    canvas.put(rule, (middle, box.top + (50 if is_long else 54)))
    if isinstance(table.sight, BattleSight):
        labels = [canvas.lettering(text, 15, _urgency(text)) for text in table.sight.countdowns]
        widths = [canvas.measure(label)[0] + 22 for label in labels]
        x = middle - (sum(widths) + 6 * len(widths)) / 2
        row = FRect(x, box.bottom + 2, sum(widths), 26)
        widgets.explain(
            table.ui, "countdowns", row, widgets.plain_tip("Dread", dread_rule(table.game.run))
        )
        for label, width in zip(labels, widths, strict=True):
            pill = FRect(x, box.bottom + 2, width, 26)
            canvas.box(chrome.plate, pill, palette.INK, 0.85, 13)
            canvas.put(label, pill.center)
            x += width + 6


def _urgency(countdown: str) -> str:
    return palette.PINK if "this turn" in countdown else palette.CREAM


def _draw_purse(table: Table, box: FRect) -> None:
    canvas = table.ui.canvas
    canvas.box(chrome.panel, box)
    coins = table.state.coins - table.theatre.owed
    rows = (
        ("coin", "Coins", coins, COIN, palette.GOLD),
        ("token", "Tokens", table.tokens, TOKEN, "#d2b4ff"),
    )
    for row, (icon, label, amount, symbol, colour) in enumerate(rows):
        y = box.top + 25 + row * 28
        canvas.sprite(icon, (box.left + 30, y), 27)
        canvas.text(label, (box.left + 48, y), 16, palette.MUTED)
        canvas.text(symbol, (box.right - 27, y), 19, colour, "center")
        canvas.heading(f"{amount:,}", (box.right - 38, y), 22, colour, "midright", fit=100)


def draw_log(table: Table, box: FRect) -> None:
    ui, log = table.ui, list(table.theatre.log)
    tip = widgets.plain_tip("", "Click, or press L, for the whole log.")
    control = Control("log", box, lambda: ui.open(LogScreen(ui, log)), (pygame.K_l,), tip=tip)
    ui.canvas.box(chrome.slot, box, palette.TRIM if ui.controls.add(control) else palette.EDGE)
    _draw_entries(ui.canvas, log[-int((box.h - 6) // LOG_LINE) :], box.inflate(-16, -10))
    if not log:
        ui.canvas.text(
            "What happens in battle is written here.", box.center, 15, palette.MUTED, "center"
        )


def _draw_entries(canvas: Canvas, entries: list[Entry], box: FRect) -> None:
    for row, entry in enumerate(entries):
        y = box.top + (row + 0.5) * LOG_LINE + 1
        if entry.sprite:
            canvas.sprite(entry.sprite, (box.left + 13, y), 24)
        canvas.text(entry.text, (box.left + 30, y), 15, entry.colour, fit=box.w - 30)


class LogScreen(Screen):
    is_pop_up = True

    def __init__(self, ui: Ui, entries: list[Entry]) -> None:
        super().__init__(ui)
        self._entries, self._end = entries, len(entries)

    def draw(self, canvas: Canvas) -> None:
        ui, box = self.ui, canvas.centred(800, 620)
        widgets.pop_up(ui, box, "Battle log")
        page = self._entries[max(0, self._end - PAGE_LINES) : self._end]
        _draw_entries(canvas, page, FRect(box.left + 30, box.top + 46, box.w - 60, 0))
        place = FRect(box.left + 80, box.bottom - 78, 200, 52)
        at_start = "This is the start." if self._end <= PAGE_LINES else None
        at_end = "This is the end." if self._end >= len(self._entries) else None
        widgets.button(ui, "earlier", place, "Earlier", partial(self._turn, -1), refusal=at_start)
        widgets.button(
            ui, "later", place.move(440, 0), "Later", partial(self._turn, 1), refusal=at_end
        )
        close = partial(ui.close, self)
        widgets.button(
            ui, "done", place.move(220, 0), "Done", close, palette.LEAF, key=pygame.K_ESCAPE
        )

    def _turn(self, pages: int) -> None:
        self._end += pages * PAGE_LINES


def draw_shards(table: Table, box: FRect) -> None:
    canvas, shards = table.ui.canvas, table.tables.shards
    shattered = table.sight.shattered if isinstance(table.sight, BattleSight) else []
    canvas.heading("Shards", (box.left + 4, box.top + 16), 20, anchor="midleft")
    count = f"{len(table.shards)} of {len(shards)}"
    canvas.text(count, (box.right - 4, box.top + 16), 15, palette.MUTED, "midright")
    step = box.w / len(shards)
    for index, (kind, spec) in enumerate(shards.items()):
        socket = widgets.square((box.left + (index + 0.5) * step, box.top + 66), min(step, 62))
        is_held = kind in table.shards
        edge = palette.RED if kind in shattered else palette.GOLD if is_held else palette.EDGE
        canvas.shape(chrome.socket, socket, edge)
        canvas.sprite(
            kind, socket.center, socket.w * 0.72, PLAIN if is_held else Look(tint="ghost")
        )
        if kind in shattered:
            canvas.shape(chrome.glyph, socket.inflate(-22, -22), chrome.CROSS, palette.RED)
        colour = palette.TEXT if is_held else palette.MUTED
        canvas.text(
            spec.name.partition(" ")[0], (socket.centerx, socket.bottom + 12), 14, colour, "center"
        )
        status = "You hold it." if is_held else f"{table.tables.enemies[spec.boss].name} has it."
        status = "Shattered for this fight." if kind in shattered else status
        gives = narration.bonuses(shard_stats(table.game.run, kind))
        widgets.explain(
            table.ui, f"socket:{kind}", socket, widgets.plain_tip(spec.name, gives, status)
        )
