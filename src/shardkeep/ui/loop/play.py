"""The screen on which Loop is played. It lays out the parts, and each draws itself."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.state import Card
from shardkeep.engine.game import Bot
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.ui.loop import hand, sidebar
from shardkeep.ui.loop.banners import draw_banners
from shardkeep.ui.loop.belongings import ICON, Homes, draw_arrivals, draw_loss, land_arrivals
from shardkeep.ui.loop.ending import EndScreen
from shardkeep.ui.loop.hints import coach_for, lessons, locate
from shardkeep.ui.loop.landscape import landscapes
from shardkeep.ui.loop.map_view import MapView
from shardkeep.ui.loop.pace import Pace
from shardkeep.ui.loop.shop import ShopPanel
from shardkeep.ui.loop.table import Table
from shardkeep.ui.loop.top_bar import draw_top_bar
from shardkeep.ui.menus.game_screen import GameScreen
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.screen import Ui

ENDING_SECONDS = 0.8  # the last blow is seen before the window covers it


class PlayScreen(GameScreen):
    def __init__(self, ui: Ui, playthrough: Playthrough, bot: Bot | None, leave: Action) -> None:
        super().__init__(ui, playthrough, bot, leave)
        self.table = table = Table(ui, playthrough, bot)
        self.pace, self.hints = Pace(table, is_set=self.is_replay), coach_for(table)
        self._sidebar, self._shop = sidebar.Sidebar(table), ShopPanel(table)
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

    def play(self, seconds: float) -> None:
        table = self.table
        self.pace.update(seconds)
        land_arrivals(table)
        self.hints.update(0 if table.held else seconds)
        self._sidebar.update(seconds)
        hero = table.run.hero
        if table.held and table.held not in (*hero.hand, *hero.bag, *hero.worn.values()):
            table.put_down()
        has_boss = any(actor.is_boss and actor.is_fighting for actor in table.stage.actors.values())
        music = "boss" if has_boss else landscapes()[table.run.world.landscape].music
        self.ui.speaker.play_music(music)
        if table.game.outcome and not table.stage.is_busy and not self.is_replay:
            self._since_ending += seconds
            if self._since_ending >= ENDING_SECONDS:
                self.ui.open(self.ending())

    def ending(self) -> EndScreen:
        return EndScreen(self.table, self.leave)

    def topics(self) -> list[Topic]:
        return lessons().topics

    def pose(self) -> None:
        self.pace.pause_reason = None

    def draw(self, canvas: Canvas) -> None:
        table, controls, area = self.table, self.ui.controls, _map_area(canvas)
        below = FRect(0, area.bottom, area.w, hand.HEIGHT)
        beside = FRect(area.right, 0, sidebar.WIDTH, canvas.area.h)
        view = self.map
        controls.add(Control("table", canvas.area, table.put_down, right_click=table.put_down))
        view.draw(canvas, self.pace.is_running)
        widgets.strip(canvas, below)
        widgets.strip(canvas, beside)
        draw_top_bar(table, self.pace, area, self.open_menu)
        homes: Homes = {}
        self._sidebar.draw(canvas, beside, homes)
        draw_banners(table, self.pace, area)
        self._shop.draw(canvas, area)
        hand.draw_hand(table, below, homes)
        draw_loss(table, "card", (8, area.bottom - 4))
        draw_loss(table, "item", (area.right - 4, 374))
        if not table.held:  # the cells beneath a hint matter more
            bottom = (area.centerx, area.bottom + (24 if table.run.state.shop else 10))
            self.hints.draw(bottom, partial(locate, table.run))
        self.draw_status(canvas, (8, 62))
        draw_arrivals(table, view.figures.locate(table.stage.hero.spot), homes)
        if table.held:
            controls.shortcut("put_down", table.put_down, pygame.K_ESCAPE)
            if not (isinstance(table.held, Card) and controls.hovered == "map"):
                canvas.sprite(table.held.kind, controls.mouse, ICON)

    def _shade_ahead(self, canvas: Canvas) -> None:
        content = self.table.run.content
        for kind in (*content.items, *content.buildings):
            canvas.sprites.get(kind, canvas.pixels(ICON))
        for kind, spec in content.buildings.items():
            hand.card_face(canvas, kind, spec)
        self._shop.rehearse(canvas)


def _map_area(canvas: Canvas) -> FRect:
    return FRect(0, 0, canvas.area.w - sidebar.WIDTH, canvas.area.h - hand.HEIGHT)
