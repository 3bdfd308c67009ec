"""The screen on which Loop is played. It lays out the parts, and each draws itself."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.state import Card, Item
from shardkeep.ui.loop.context import MAP, LoopContext, hand_area, map_area, sidebar_area
from shardkeep.ui.loop.hud import hand, sidebar, top_bar
from shardkeep.ui.loop.hud.banners import draw_banners
from shardkeep.ui.loop.hud.hints import coach_for, lessons, locate
from shardkeep.ui.loop.hud.item_animations import (
    ICON,
    IconPlaces,
    draw_arrivals,
    draw_payout,
    land_arrivals,
)
from shardkeep.ui.loop.hud.top_bar import draw_goal_bar
from shardkeep.ui.loop.input.game_clock import GameClock, Pause
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.map_view import MapView
from shardkeep.ui.loop.screens.shop import ShopPanel
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.play.screen import GameScreen
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control

HINT_HEIGHT = 48
ENDING_SECONDS = 0.8  # the last blow is seen before the window covers it


class PlayScreen(GameScreen):
    least = COMPACT

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.context = context = LoopContext(host)
        self.clock, self.hints = (
            GameClock(context, is_set_by_viewer=host.takes_keys),
            coach_for(context),
        )
        self._sidebar, self._shop = sidebar.Sidebar(context), ShopPanel(context, self.open_menu)
        self._canvas: Canvas | None = None  # that the maps are made for
        self._maps: dict[bool, MapView] = {}  # by whether it is the close view
        self._is_close = False
        self._since_ending = 0.0
        if context.run.state.ticks and not context.run.state.shop and not context.bot:
            self.clock.pause = Pause("resumed")

    @property
    def map(self) -> MapView:
        canvas = self.ui.canvas
        if canvas is not self._canvas:
            self._canvas, self._maps = canvas, {}
            self._preload_sprites(canvas)
        if self._is_close not in self._maps:
            view = MapView(self.context, canvas, map_area(canvas), is_close=self._is_close)
            self._maps[self._is_close] = view
        return self._maps[self._is_close]

    def update(self, seconds: float) -> None:
        """Hints and the camera run in real time, whatever the game's speed."""
        super().update(seconds)
        self.hints.update(0 if self.context.held else seconds)
        if self._is_close:
            self.map.look(seconds)

    def play(self, seconds: float) -> None:
        context = self.context
        self.clock.update(seconds)
        land_arrivals(context)
        self._sidebar.update(seconds)
        hero = context.run.hero
        if context.held and context.held not in (*hero.hand, *hero.bag, *hero.worn.values()):
            context.put_down()
        has_boss = any(
            actor.is_boss and actor.is_fighting for actor in context.stage.actors.values()
        )
        music = "boss" if has_boss else landscapes()[context.run.world.landscape].music
        self.ui.speaker.play_music(music)
        if context.game.is_over and not context.stage.is_busy:
            self._since_ending += seconds
            if self._since_ending >= ENDING_SECONDS:
                self.host.show_ending(context)

    def topics(self) -> list[Topic]:
        return lessons().topics

    def skip_greeting(self) -> None:
        self.clock.pause = None

    def draw(self, canvas: Canvas) -> None:
        context, controls, area = self.context, self.ui.controls, map_area(canvas)
        below = hand_area(canvas)
        beside = sidebar_area(canvas)
        view, icon_places = self.map, IconPlaces()
        context.update_tooltips(is_running=self.clock.is_running)
        controls.add(Control("table", canvas.area, context.put_down, right_click=context.put_down))
        view.draw(canvas)
        widgets.strip(canvas, below)
        widgets.strip(canvas, beside)
        hand.draw_hand(context, below, icon_places)  # first, so that the focus starts there
        self._draw_top(area)
        self._shop.draw(canvas, area)
        self._sidebar.draw(canvas, beside, icon_places)  # after the shop, which its prompt overlaps
        free_from = draw_banners(context, self.clock, area)
        draw_payout(context, "card", (8, area.bottom - 4))
        place = (area.right - 4, canvas.area.centery + 14)
        if context.run.state.shop:  # below its buttons, and clear of the prompt for the hand
            place = (area.right - 48, area.bottom + 10)
        draw_payout(context, "item", place)
        if not context.held:  # the cells beneath a hint matter more
            bottom = (area.centerx, area.bottom + (24 if context.run.state.shop else 10))
            if context.run.hero.hand and (controls.hovered or "").startswith("card:"):
                bottom = (area.centerx, free_from + HINT_HEIGHT)  # clear of the card's tooltip
            self.hints.draw(bottom, partial(locate, context.run), area.w - 16)
        self.host.draw_status(canvas, (8, 62))
        draw_arrivals(context, view.actor_drawing.locate(context.stage.hero.spot), icon_places)
        if context.held:
            self._draw_held(canvas, context.held)

    def _draw_top(self, area: FRect) -> None:
        buttons = FRect(0, 5, top_bar.SPEED_BAR_WIDTH, 56).move_to(right=area.right - 8)
        draw_goal_bar(self.context, FRect(8, 5, buttons.left - 14, buttons.h))
        top_bar.draw_speed_bar(self.context, self.clock, buttons, self.open_menu)
        if self.map.camera.can_zoom and not self.context.run.state.shop:
            top_bar.draw_zoom(
                self.context, buttons.move(0, 70).topright, self._is_close, self._zoom
            )

    def _zoom(self) -> None:
        self._is_close = not self._is_close
        view = self.map
        view.actor_drawing.align(view.camera.land)
        view.camera.show(view.grid.centre(*self.context.run.hero_cell))

    def _draw_held(self, canvas: Canvas, held: Card | Item) -> None:
        controls, is_card = self.ui.controls, isinstance(held, Card)
        controls.shortcut("put_down", self.context.put_down, pygame.K_ESCAPE)
        if is_card and self.ui.focus.at and (land := controls.find(MAP)):
            controls.lift(land)  # no button hides a cell from the arrows
        elif not (is_card and controls.hovered == MAP):
            canvas.sprite(held.kind, controls.mouse, ICON)

    def _preload_sprites(self, canvas: Canvas) -> None:
        run, area = self.context.run, map_area(canvas)
        for kind in (*run.content.items, *run.content.buildings):
            canvas.sprites.get(kind, canvas.pixels(ICON))
        card = hand.places(run, hand_area(canvas))[0]
        for kind, spec in run.content.buildings.items():
            hand.card_face(canvas, kind, spec, card.size)
        self._shop.preload(canvas, area)
