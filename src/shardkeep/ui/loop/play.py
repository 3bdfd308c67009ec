"""The screen on which Loop is played. It lays out the parts, and each draws itself."""

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.state import Card
from shardkeep.engine.game import Bot
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.loop import hand, sidebar
from shardkeep.ui.loop.belongings import ICON, Homes, draw_arrivals, land_arrivals
from shardkeep.ui.loop.ending import EndScreen
from shardkeep.ui.loop.hints import Hints, lessons
from shardkeep.ui.loop.landscape import landscapes
from shardkeep.ui.loop.map_view import MapView
from shardkeep.ui.loop.pace import Pace
from shardkeep.ui.loop.shop import ShopPanel
from shardkeep.ui.loop.table import Table
from shardkeep.ui.loop.top_bar import draw_top_bar
from shardkeep.ui.menus.pause import PauseMenu
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Screen, Ui

ENDING_SECONDS = 0.8  # the last blow is seen before the window covers it


class PlayScreen(Screen):
    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None, leave: Action) -> None:
        super().__init__(ui)
        self.table = table = Table(ui, playthrough, bot)
        self.pace, self.hints = Pace(table), Hints(table)
        self._sidebar, self._shop, self._leave = sidebar.Sidebar(table), ShopPanel(table), leave
        self._map: tuple[Canvas, MapView] | None = None
        self._since_ending = 0.0
        if table.run.state.ticks and not table.run.state.shop and not bot:
            self.pace.pause_reason = "Welcome back"

    @property
    def map(self) -> MapView:
        canvas = self.ui.canvas
        if self._map is None or self._map[0] is not canvas:
            self._map = (canvas, MapView(self.table, canvas, _map_area(canvas)))
            self._shade_ahead(canvas)
        return self._map[1]

    def update(self, seconds: float) -> None:
        table = self.table
        self.pace.update(seconds)
        land_arrivals(table)
        self.hints.update(seconds)
        self._sidebar.update(seconds)
        table.playthrough.pass_time(seconds)
        hero = table.run.hero
        if table.held and table.held not in (*hero.hand, *hero.bag, *hero.worn.values()):
            table.put_down()
        has_boss = any(actor.is_boss and actor.is_fighting for actor in table.stage.actors.values())
        music = "boss" if has_boss else landscapes()[table.run.world.landscape].music
        self.ui.speaker.play_music(music)
        if table.game.outcome and not table.stage.is_busy:
            self._since_ending += seconds
            if self._since_ending >= ENDING_SECONDS:
                self.ui.open(EndScreen(table, self._leave))

    def unsaved(self) -> str | None:
        return self.table.playthrough.flush()

    def closed(self) -> None:
        self.table.playthrough.close()

    def draw(self, canvas: Canvas) -> None:
        table, controls, area = self.table, self.ui.controls, _map_area(canvas)
        below = FRect(0, area.bottom, area.w, hand.HEIGHT)
        beside = FRect(area.right, 0, sidebar.WIDTH, canvas.area.h)
        controls.add(Control("table", canvas.area, table.put_down, right_click=table.put_down))
        self.map.draw(canvas, self.pace.is_running)
        _draw_frame(canvas, below, beside)
        draw_top_bar(table, self.pace, area, self._open_menu)
        homes: Homes = {}
        self._sidebar.draw(canvas, beside, homes)
        self._draw_banner(canvas, area)
        self._shop.draw(canvas, area)
        hand.draw_hand(table, below, homes)
        self.hints.draw(canvas, area)
        draw_arrivals(table, self.map.figures.locate(table.stage.hero.spot), homes)
        if table.held:
            controls.shortcut("put_down", table.put_down, pygame.K_ESCAPE)
            if not (isinstance(table.held, Card) and controls.hovered == "map"):
                canvas.sprite(table.held.kind, controls.mouse, ICON)

    def _draw_banner(self, canvas: Canvas, area: FRect) -> None:
        """Why time stands still, or what else the player must know."""
        table, reason, key = self.table, self.pace.pause_reason, None
        if table.playthrough.problem:
            self._draw_saving_problem(canvas, area, table.playthrough.problem)
        if table.run.state.shop or table.game.outcome:
            return
        if reason:
            text, key = reason, pygame.K_SPACE
        elif table.bot:
            text = "Watching a bot"
        else:
            return
        label = canvas.lettering(text, 20, palette.CREAM, "heading", is_outlined=True)
        box = FRect(0, 0, canvas.measure(label)[0] + (108 if key else 40), 48)
        box.midtop = (area.centerx, 62)
        is_in_the_way = box.inflate(40, 60).collidepoint(self.ui.controls.mouse)
        if not (table.held and is_in_the_way):
            canvas.box(chrome.panel, box, palette.GOLD, False)
            canvas.put(label, (box.left + 20, box.centery - 2), "midleft")
            if key and not table.held:
                self.ui.controls.add(Control("banner", box, self.pace.toggle_pause))
            if key:
                widgets.keycap(canvas, key, (box.right - 18, box.centery - 2))

    def _draw_saving_problem(self, canvas: Canvas, area: FRect, problem: str) -> None:
        box = FRect(8, 62, 196, 48)
        tip = widgets.plain_tip("Saving failed", problem, "It will be tried again in a moment.")
        widgets.explain(self.ui, "saving_failed", box, tip)
        canvas.box(chrome.panel, box, palette.RED, False)
        canvas.sprite("warning", (box.left + 28, box.centery - 2), 30)
        canvas.heading(
            "Saving failed", (box.left + 48, box.centery - 2), 20, palette.PINK, "midleft"
        )

    def _open_menu(self) -> None:
        table = self.table
        table.playthrough.save()
        saving = (
            "The game saves itself." if table.playthrough.is_kept else "A bot's game is not saved."
        )
        footnote = f"{table.run.mode.name} mode, seed {table.game.setup.seed}\n{saving}"
        topics = [(topic.sprite, topic.heading, topic.text) for topic in lessons().topics]
        self.ui.open(PauseMenu(self.ui, footnote, topics, self._leave))

    def _shade_ahead(self, canvas: Canvas) -> None:
        content = self.table.run.content
        for kind in (*content.items, *content.buildings):
            canvas.sprites.get(kind, canvas.pixels(ICON))
        for kind, spec in content.buildings.items():
            hand.card_face(canvas, kind, spec)


def _map_area(canvas: Canvas) -> FRect:
    return FRect(0, 0, canvas.area.w - sidebar.WIDTH, canvas.area.h - hand.HEIGHT)


def _draw_frame(canvas: Canvas, below: FRect, beside: FRect) -> None:
    canvas.fill(below, palette.PANEL)
    canvas.fill(FRect(below.topleft, (below.w, 6)), palette.INK)
    canvas.fill(FRect(below.left, below.top + 2, below.w, 2), palette.TRIM)
    canvas.fill(beside, palette.PANEL)
    canvas.fill(FRect(beside.topleft, (6, beside.h)), palette.INK)
    canvas.fill(FRect(beside.left + 2, beside.top, 2, beside.h), palette.TRIM)
