"""The epilogue, once all three realms are free (R36), and the end of an encounter."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.rules.deaths import last_bosses
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.campaigns.story import story
from shardkeep.text import number, tr, tr_count, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import PLAIN
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.menus.story_art import draw_shard
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.screens.creature_pictures import boss_of
from shardkeep.ui.realms.screens.dialogue import dialogue
from shardkeep.ui.realms.screens.panel import Panel, side_by_side
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point
from shardkeep.ui.toolkit.controls import Action
from shardkeep.ui.toolkit.screen import Screen

SIZE, ICON = (1040, 630), 54
INPUT_GUARD_SECONDS = 1  # seconds; the click that struck the last blow must not dismiss it
GLOWS = (palette.FIRE, palette.LIME, palette.VIOLET)
ENDINGS = {
    "victory": tr_later("Victory"),
    "defeat": tr_later("Defeat"),
    "withdrawal": tr_later("You withdrew"),
    "time": tr_later("Time is up"),
}


def ending_screen(context: RealmsContext, leave: Action) -> Screen:
    """An encounter comes here if its save is opened by itself."""
    if result := context.game.result():
        kills = tr_count(
            "You slew {count} mob.", "You slew {count} mobs.", sum(result.kills.values())
        )
        return Dialog(
            context.ui, tr(ENDINGS[result.ending]), [kills], [Choice(tr("Main menu"), leave)]
        )
    return EndScreen(context, leave)


class EndScreen(Panel):
    def __init__(self, context: RealmsContext, leave: Action) -> None:
        super().__init__(context)
        self._leave, self._figures = leave, context.game.summary().figures
        reached = context.game.milestones() if context.session.is_kept else []
        self._shards = [shard for shard in story().shards if shard.milestone in reached[-1:]]

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, SIZE, tr("The realms are free!"), palette.LEAF)
        inner = window.inflate(-60, 0).move(0, 44)
        realms = inner.move_to(h=window.h - 312)
        stages = last_bosses(self.run)
        for index, box in enumerate(side_by_side(realms, len(stages))):
            self._draw_realm(canvas, stages[index], box, GLOWS[index % len(GLOWS)])
        scroll = FRect(inner.left, realms.bottom + 8, inner.w, 88)
        canvas.box(chrome.parchment, scroll)
        middle = (scroll.centerx, scroll.centery - 2)
        canvas.paragraph(dialogue().epilogue, middle, scroll.w - 50, 17, palette.INK, "center")
        self._draw_figures(canvas, FRect(inner.left, scroll.bottom + 8, inner.w, 76))
        place = FRect(window.centerx + 6, window.bottom - 78, 280, 52)
        play_on, leave = partial(self._choose, self.close), partial(self._choose, self._leave)
        enter = pygame.K_RETURN
        widgets.button(self.ui, "play_on", place, tr("Play on"), play_on, palette.LEAF, key=enter)
        widgets.button(self.ui, "main_menu", place.move(-292, 0), tr("Main menu"), leave)
        self.ui.controls.shortcut("escape", play_on, pygame.K_ESCAPE)

    def _choose(self, action: Action) -> None:
        if self.age >= INPUT_GUARD_SECONDS:
            action()

    def _draw_realm(self, canvas: Canvas, stage: str, box: FRect, glow: str) -> None:
        region, boss, x = self.run.content.region_of(stage), boss_of(self.run, stage), box.centerx
        assert boss
        canvas.box(chrome.slot, box)
        canvas.heading(self.run.tables.regions[region].name, (x, box.top + 28), 24, fit=box.w - 20)
        middle, size = (x, box.centery - 30), box.h - 160
        canvas.shape(chrome.glow, widgets.square(middle, size + 14), glow)
        canvas.sprite(boss.sprite, middle, size)
        at = (x + 14, box.bottom - 94)
        name = canvas.heading(
            name_of(self.run.content, boss.cause), at, 20, palette.WHITE, fit=box.w - 60
        )
        canvas.sprite("check", (name.left - 16, name.centery), 28)
        fate = tr(dialogue().fates.get(region, ""))
        canvas.paragraph(fate, (x, box.bottom - 76), box.w - 36, 15, anchor="midtop")

    def _draw_figures(self, canvas: Canvas, row: FRect) -> None:
        figures = (
            ("hourglass", tr("Play time"), _duration(self._figures["seconds"])),
            ("skull", tr("Deaths"), number(sum(self._figures["defeats"].values()))),
            ("sword", tr("Kills"), number(self._figures["kills"])),
        )
        boxes = side_by_side(row, len(figures) + len(self._shards))
        for (sprite, label, value), box in zip(figures, boxes, strict=False):
            canvas.sprite(sprite, _draw_figure(canvas, label, value, box), ICON)
        for shard, box in zip(self._shards, boxes[len(figures) :], strict=True):
            draw_shard(
                canvas, shard, _draw_figure(canvas, tr("Now lit"), shard.name, box), ICON, PLAIN
            )


def _draw_figure(canvas: Canvas, label: str, value: str, box: FRect) -> Point:
    """Returns where its icon goes."""
    canvas.box(chrome.slot, box)
    canvas.text(label, (box.left + 82, box.top + 22), 16, palette.MUTED, fit=box.w - 90)
    canvas.heading(value, (box.left + 80, box.top + 50), 30, palette.WHITE, "midleft", box.w - 90)
    return box.left + 42, box.centery + 1


def _duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("{minutes} min {seconds} s", minutes=minutes, seconds=seconds % 60)
