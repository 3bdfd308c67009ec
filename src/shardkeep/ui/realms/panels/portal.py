"""A map's portal: the choice of difficulty and of entrance (R25, R28)."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.objective import objective
from shardkeep.campaigns.realms.rules import portals
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import FEET, Look
from shardkeep.ui.realms.panels.creatures import boss_of, residents
from shardkeep.ui.realms.panels.cursor import WAYS, Cursor
from shardkeep.ui.realms.panels.entrances import entrance_names, furthest
from shardkeep.ui.realms.panels.panel import CHOOSE, Panel, draw_hints, draw_tag, side_by_side
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Control

SIZE, MARGIN = (1060, 660), 28
CARD_HEIGHT, DOOR = 496, 40
COLOURS = (palette.LEAF, palette.OCHRE, palette.WINE)  # by difficulty
FIGURES = {"small": 72, "medium": 92, "big": 122}
BOSS_FIGURE = 156


class PortalScreen(Panel):
    def __init__(self, table: Table, map_id: str) -> None:
        super().__init__(table)
        self._map, self._stages = self.run.tables.maps[map_id], self.run.content.stages_of(map_id)
        self._goal = objective(self.run).stage
        self.cursor = Cursor(self.ui, self._usual_way_in(self._first_choice()))

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, SIZE, self._map.name, palette.BLUE)
        self.close_button(window)
        self.cursor.begin()
        row = FRect(window.left + MARGIN, window.top + 48, window.w - 2 * MARGIN, CARD_HEIGHT)
        for stage, box in zip(self._stages, side_by_side(row, len(self._stages)), strict=True):
            self._draw_stage(canvas, stage, box)
        for way in ("left", "right"):  # these leave a card, and take the next one's usual entrance
            (by, _), keys = WAYS[way]
            self.ui.controls.shortcut(way, partial(self._turn, by), *keys)
        self.cursor.draw(canvas)
        self._draw_enter(FRect(0, 0, 520, 56).move_to(midtop=(window.centerx, window.top + 552)))
        draw_hints(
            canvas, window, [CHOOSE, ((pygame.K_e,), "Go in"), ((pygame.K_ESCAPE,), "Close")]
        )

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
        if stage != self.cursor.at.stage:
            self.cursor.select(self._usual_way_in(stage))

    def _turn(self, by: int) -> None:
        index = self._stages.index(self.cursor.at.stage) + by
        if 0 <= index < len(self._stages):
            self._choose(self._stages[index])

    def _go_in(self) -> None:
        if self.table.attempt(self.cursor.at):
            self.close()

    def _draw_enter(self, box: FRect) -> None:
        way, tables = self.cursor.at, self.run.tables
        difficulty = tables.difficulties[tables.stages[way.stage].difficulty].name
        label = f"Go in  ·  {difficulty}  ·  {entrance_names(self.run, way.stage)[way.portal]}"
        key, refusal = pygame.K_RETURN, self.table.refusal(way)
        widgets.button(
            self.ui, "enter", box, label, self._go_in, palette.LEAF, key=key, refusal=refusal
        )
        self.ui.controls.shortcut("use", self._go_in, pygame.K_e)

    def _draw_stage(self, canvas: Canvas, stage: str, box: FRect) -> None:
        run, spec = self.run, self.run.tables.stages[stage]
        difficulty = run.tables.difficulties[spec.difficulty]
        needs, colour = portals.stage_needs(run, stage), COLOURS[difficulty.level - 1]
        control = Control(f"stage:{stage}", box, partial(self._choose, stage))
        edge = palette.MUTED if self.ui.controls.add(control) else palette.EDGE
        canvas.box(chrome.slot, box, edge)
        if stage == self.cursor.at.stage:
            canvas.box(chrome.outline, box, palette.GOLD, 0.07, 3)
        banner = FRect(box.left + 12, box.top + 12, box.w - 24, 46)
        canvas.box(chrome.plate, banner, palette.DISABLED if needs else colour)
        at = (banner.left + 12, banner.centery)
        canvas.heading(difficulty.name, at, 26, palette.WHITE, "midleft", banner.w - 110)
        ink = palette.PINK if run.hero.level < spec.level_req else palette.WHITE
        canvas.heading(f"Level {spec.level_req}", banner.move(-12, 0).midright, 18, ink, "midright")
        scene = FRect(box.left, banner.bottom + 6, box.w, 190)
        self._draw_creatures(canvas, stage, scene, palette.EDGE if needs else colour)
        canvas.paragraph(spec.about, (box.centerx, box.top + 286), box.w - 36, 16, anchor="center")
        self._draw_standing(canvas, stage, (box.centerx, box.top + 331))
        ways = FRect(box.left + 12, box.bottom - 144, box.w - 24, 132)
        if needs:
            self._draw_needs(canvas, stage, needs, ways)
        else:
            self._draw_entrances(canvas, stage, ways)

    def _draw_creatures(self, canvas: Canvas, stage: str, box: FRect, colour: str) -> None:
        look = Look(tint="dim" if portals.stage_needs(self.run, stage) else None)
        boss, ground = boss_of(self.run, stage), box.bottom - 40
        breeds = [boss] if boss else residents(self.run, stage)
        sizes = [BOSS_FIGURE if boss else FIGURES.get(breed.size, BOSS_FIGURE) for breed in breeds]
        canvas.shape(chrome.haze, box.inflate(-24, -20).move(0, -8), colour, opacity=0.45)
        x = box.centerx - sum(sizes) / 2
        for breed, size in zip(breeds, sizes, strict=True):
            shadow = FRect(0, 0, size * 0.7, size * 0.15).move_to(center=(x + size / 2, ground + 3))
            canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.5)
            centre = (x + size / 2, ground - size * FEET)
            canvas.sprite(breed.sprite, centre, size, look)
            name = f"creature:{stage}:{breed.sprite}"
            choose, tip = partial(self._choose, stage), widgets.plain_tip(breed.name)
            self.ui.controls.add(Control(name, widgets.square(centre, size), choose, tip=tip))
            x += size
        if boss:
            at = (box.centerx, box.bottom - 12)
            canvas.heading(f"Boss: {boss.name}", at, 19, fit=box.w - 24)

    def _draw_standing(self, canvas: Canvas, stage: str, centre: tuple[float, float]) -> None:
        if clears := self.run.state.tally.clears.get(stage):
            text = "Cleared" if clears == 1 else f"Cleared {clears:,} times"
            label = canvas.heading(text, (centre[0] + 14, centre[1]), 18, palette.LIME)
            canvas.sprite("check", (label.left - 15, centre[1]), 26)
        elif stage == self._goal:
            draw_tag(canvas, "Your next goal", centre, palette.BLUE)

    def _draw_needs(self, canvas: Canvas, stage: str, needs: str, box: FRect) -> None:
        if stage == self.cursor.at.stage:
            self.cursor.add(self.cursor.at, box)
        canvas.box(chrome.plate, box, palette.PIT, 0.7)
        canvas.sprite("lock", (box.centerx, box.top + 34), 42)
        at = (box.centerx, box.top + 92)
        canvas.paragraph(needs, at, box.w - 24, 16, palette.PINK, "center")

    def _draw_entrances(self, canvas: Canvas, stage: str, box: FRect) -> None:
        names, unlocked = entrance_names(self.run, stage), portals.entrances(self.run, stage)
        pitch = (box.h - DOOR) / (len(names) - 1)
        for portal, name in enumerate(names):
            way, row = Enter(stage, portal), box.move_to(h=DOOR).move(0, portal * pitch)
            is_open = portal in unlocked
            refusal = None if is_open else self.table.refusal(way)
            select = partial(self.cursor.select, way)
            control = Control(f"entrance:{stage}:{portal}", row, select, refusal=refusal)
            colour = palette.BUTTON if self.ui.controls.add(control) else palette.NIGHT
            colour = palette.BLUE if way == self.cursor.at else colour if is_open else palette.PIT
            canvas.box(chrome.plate, row, colour)
            icon = (row.left + 24, row.centery)
            canvas.sprite("portal" if is_open else "lock", icon, 32 if is_open else 24)
            ink = palette.WHITE if is_open else palette.MUTED
            canvas.heading(name, (row.left + 48, row.centery), 19, ink, "midleft")
            if not is_open:
                canvas.text("Not reached yet", row.move(-12, 0).midright, 14, ink, "midright")
            elif stage == self.cursor.at.stage:
                self.cursor.add(way, row)
