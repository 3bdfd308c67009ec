"""A map's portal: the choice of difficulty and of entrance (R25, R28)."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import portals
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.campaigns.realms.text.refusals import explain
from shardkeep.text import DOT, in_context, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.screens.creature_pictures import draw_residents
from shardkeep.ui.realms.screens.panel import Panel, Selection, draw_tag, side_by_side
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control

SIZE, MARGIN, DOOR = (1060, 630), 24, 38
WAYS_IN, WORDS = 122, 78  # the heights of a card's entrances, and of the words above them
COLOURS = (palette.LEAF, palette.OCHRE, palette.WINE)  # by difficulty


def entrance_names(run: Run, stage: str) -> list[str]:
    """By portal, whether or not it has been unlocked."""
    spec = run.tables.stages[stage]
    between = len(run.content.map(spec.map).portals) - 2
    return [
        tr(in_context("where the hero begins", "Start")),
        *[tr("Midway")] * between,
        tr("Boss door") if spec.boss else tr("Last room"),
    ]


def furthest(run: Run, stage: str) -> int:
    return max(portals.entrances(run, stage))


class PortalScreen(Panel):
    def __init__(self, context: RealmsContext, map_id: str) -> None:
        super().__init__(context)
        self._map, self._stages = self.run.tables.maps[map_id], self.run.content.stages_of(map_id)
        self._goal = objective(self.run).stage
        self.selection = Selection(self.ui, self._usual_way_in(self._first_choice()))

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, SIZE, self._map.name, palette.BLUE)
        self.selection.begin()
        row = FRect(window.left + MARGIN, window.top + 42, window.w - 2 * MARGIN, window.h - 128)
        for stage, box in zip(self._stages, side_by_side(row, len(self._stages)), strict=True):
            self._draw_stage(canvas, stage, box)
        self.selection.finish(canvas)
        back = FRect(window.centerx - 354, row.bottom + 10, 180, 54)
        widgets.button(self.ui, "close", back, tr("Back"), self.close, key=pygame.K_ESCAPE)
        self._draw_enter(FRect(back.right + 8, back.top, 520, back.h))
        for name in ("close", "enter"):
            self.ui.controls.pass_over(name)

    def _first_choice(self) -> str:
        if self._goal in self._stages:
            return self._goal
        open_ones = [stage for stage in self._stages if not portals.stage_needs(self.run, stage)]
        uncleared = [stage for stage in open_ones if stage not in self.run.state.tally.clears]
        return [*uncleared, *reversed(open_ones), *self._stages][0]

    def _usual_way_in(self, stage: str) -> Enter:
        is_cleared = stage in self.run.state.tally.clears
        return Enter(stage, 0 if is_cleared else furthest(self.run, stage))

    def _choose(self, stage: str) -> None:
        if stage != self.selection.at.stage:
            self.selection.select(self._usual_way_in(stage))

    def _step(self, way: tuple[int, int]) -> bool:
        """Up and down keep to a card. Left and right take the next one's usual entrance."""
        (across, down), stage, portal = way, self.selection.at.stage, self.selection.at.portal
        if across and 0 <= (index := self._stages.index(stage) + across) < len(self._stages):
            self._choose(self._stages[index])
        beyond = [it for it in portals.entrances(self.run, stage) if (it - portal) * down > 0]
        if beyond and not portals.stage_needs(self.run, stage):
            self.selection.select(Enter(stage, min(beyond) if down > 0 else max(beyond)))
            return True
        return down >= 0  # above the first entrance are the creatures

    def _go_in(self) -> None:
        if self.context.attempt(self.selection.at):
            self.close()

    def _draw_enter(self, box: FRect) -> None:
        way, tables = self.selection.at, self.run.tables
        difficulty = tables.difficulties[tables.stages[way.stage].difficulty].name
        label = DOT.join([tr("Go in"), difficulty, entrance_names(self.run, way.stage)[way.portal]])
        key, refusal = pygame.K_RETURN, self.context.refusal(way)
        widgets.button(
            self.ui, "enter", box, label, self._go_in, palette.LEAF, key=key, refusal=refusal
        )
        self.ui.controls.shortcut("use", self._go_in, "realms.use")

    def _draw_stage(self, canvas: Canvas, stage: str, box: FRect) -> None:
        run, spec = self.run, self.run.tables.stages[stage]
        difficulty = run.tables.difficulties[spec.difficulty]
        needs, colour = portals.stage_needs(run, stage), COLOURS[difficulty.level - 1]
        control = Control(f"stage:{stage}", box, partial(self._choose, stage), stops=list)
        edge = palette.MUTED if self.ui.controls.add(control) else palette.EDGE
        canvas.box(chrome.slot, box, edge)
        if stage == self.selection.at.stage:
            canvas.box(chrome.outline, box, palette.GOLD, 0.07, 3)
        banner = FRect(box.left + 12, box.top + 12, box.w - 24, 46)
        canvas.box(chrome.plate, banner, palette.DISABLED if needs else colour)
        at = (banner.left + 12, banner.centery)
        canvas.heading(difficulty.name, at, 26, palette.WHITE, "midleft", banner.w - 110)
        ink = palette.PINK if run.hero.level < spec.level_req else palette.WHITE
        level = tr("Level {level}", level=spec.level_req)
        canvas.heading(level, banner.move(-12, 0).midright, 18, ink, "midright")
        ways = FRect(box.left + 12, box.bottom - WAYS_IN - 10, box.w - 24, WAYS_IN)
        scene = FRect(box.left, banner.bottom + 4, box.w, ways.top - WORDS - banner.bottom - 4)
        self._draw_creatures(canvas, stage, scene, palette.EDGE if needs else colour)
        about = (box.centerx, scene.bottom + 24)
        canvas.paragraph(spec.about, about, box.w - 28, 16, anchor="center")
        self._draw_standing(canvas, stage, (box.centerx, ways.top - 17))
        if needs:
            self._draw_needs(canvas, stage, explain(run.content, needs), ways)
        else:
            self._draw_entrances(canvas, stage, ways)

    def _draw_creatures(self, canvas: Canvas, stage: str, box: FRect, colour: str) -> None:
        is_shut = bool(portals.stage_needs(self.run, stage))
        canvas.shape(chrome.haze, box.inflate(-24, -20).move(0, -8), colour, opacity=0.45)
        for stats, place in draw_residents(canvas, self.run, stage, box, is_shut):
            choose, tip = (
                partial(self._choose, stage),
                widgets.plain_tip(name_of(self.run.content, stats.cause)),
            )
            control = Control(f"creature:{stage}:{stats.sprite}", place, choose, tip=tip)
            self.ui.controls.add(control)

    def _draw_standing(self, canvas: Canvas, stage: str, centre: tuple[float, float]) -> None:
        if clears := self.run.state.tally.clears.get(stage):
            text = tr("Cleared")
            if clears > 1:
                text = tr_count("Cleared {count} time", "Cleared {count} times", clears)
            label = canvas.heading(text, (centre[0] + 14, centre[1]), 18, palette.LIME)
            canvas.sprite("check", (label.left - 15, centre[1]), 26)
        elif stage == self._goal:
            draw_tag(canvas, tr("Your next goal"), centre, palette.BLUE)

    def _draw_needs(self, canvas: Canvas, stage: str, needs: str, box: FRect) -> None:
        control = Control(f"shut:{stage}", box, partial(self._choose, stage), nudge=self._step)
        self.selection.add(self._usual_way_in(stage), control)
        canvas.box(chrome.plate, box, palette.PIT, 0.7)
        canvas.sprite("lock", (box.centerx, box.top + 30), 42)
        at = (box.centerx, box.top + 84)
        canvas.paragraph(needs, at, box.w - 24, 16, palette.PINK, "center")

    def _draw_entrances(self, canvas: Canvas, stage: str, box: FRect) -> None:
        names, unlocked = entrance_names(self.run, stage), portals.entrances(self.run, stage)
        pitch = (box.h - DOOR) / (len(names) - 1)
        for portal, name in enumerate(names):
            way, row = Enter(stage, portal), box.move_to(h=DOOR).move(0, portal * pitch)
            is_open = portal in unlocked
            control = Control(f"entrance:{stage}:{portal}", row, nudge=self._step)
            if is_open:
                control.click = partial(self.selection.select, way)
                is_hovered = self.selection.add(way, control)
            else:
                control.refusal, control.stops = self.context.refusal(way), list
                is_hovered = self.ui.controls.add(control)
            colour = palette.BUTTON if is_hovered else palette.NIGHT
            colour = (
                palette.BLUE if way == self.selection.at else colour if is_open else palette.PIT
            )
            canvas.box(chrome.plate, row, colour)
            icon = (row.left + 24, row.centery)
            canvas.sprite("portal" if is_open else "lock", icon, 32 if is_open else 24)
            ink = palette.WHITE if is_open else palette.MUTED
            why = "" if is_open else tr("Not reached yet")
            note = canvas.text(why, row.move(-12, 0).midright, 14, ink, "midright", row.w * 0.45)
            left = row.left + 48
            canvas.heading(name, (left, row.centery), 19, ink, "midleft", note.left - left - 4)
