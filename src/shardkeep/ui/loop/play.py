"""The screen on which Loop is played. It lays out the parts, and each draws itself."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.loop.rules.undo import next_to_undo
from shardkeep.ui.loop.close_up.panel import CloseUp
from shardkeep.ui.loop.context import LoopContext, hand_area, map_area, sidebar_area
from shardkeep.ui.loop.hud import hand, sidebar, top_bar
from shardkeep.ui.loop.hud.banners import draw_banners, preload_banners
from shardkeep.ui.loop.hud.hints import coach_for, lessons, locate
from shardkeep.ui.loop.hud.item_animations import (
    ICON,
    IconPlaces,
    draw_arrivals,
    draw_held,
    draw_payout,
    land_arrivals,
)
from shardkeep.ui.loop.hud.top_bar import draw_goal_bar
from shardkeep.ui.loop.input.game_clock import GameClock, Pause
from shardkeep.ui.loop.scene.camera import Camera
from shardkeep.ui.loop.scene.ground import landscapes
from shardkeep.ui.loop.scene.map_view import OUT_OF_SIGHT, MapView
from shardkeep.ui.loop.screens.shop import ShopPanel
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.play.screen import GameScreen
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.draw_cache import OverlayMemo

HINT_BOTTOM = 164  # of a hint that stands above the map, below a banner
HINT_OVERLAP = 24  # the most by which a hint reaches over the hand
HEAD_START = 90  # frames' worth of pictures made as play opens; a replay opens at every seek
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
        self.close_up = CloseUp(context, self.clock)
        self._goal, self._buttons, self._hand = (OverlayMemo(self.ui) for _ in range(3))
        self._canvas: Canvas | None = None  # that the maps are made for
        self._maps: dict[bool, MapView] = {}  # by whether it is the close view
        self._slices = 1  # of its queue, that the animator does after this frame
        self._is_close = False
        self._since_ending = 0.0
        if context.run.state.ticks and not context.run.state.shop and not context.bot:
            self.clock.pause = Pause("resumed")

    @property
    def is_behind_the_rules(self) -> bool:
        return bool(self.context.run.state.battle) or self.context.stage.hero.is_fighting

    @property
    def map(self) -> MapView:
        canvas = self.ui.canvas
        if canvas is not self._canvas:
            self._canvas, self._maps = canvas, {}
            self._preload(canvas)
        if self._is_close not in self._maps:
            world, area = self.context.run.world, map_area(canvas)
            camera = Camera(world, area, canvas.scale, is_close=self._is_close)
            self._maps[self._is_close] = MapView(self.context, canvas, camera)
        return self._maps[self._is_close]

    def update(self, seconds: float) -> None:
        """Hints and the camera run in real time, whatever the game's speed."""
        super().update(seconds)
        self.hints.update(0 if self.context.held else seconds)
        self.map.look(seconds)
        self.close_up.update(seconds)
        if self.context.animator.is_opening and not self.host.takes_keys:
            self._slices = HEAD_START

    def play(self, seconds: float) -> None:
        context, applied = self.context, self.context.commands_applied
        self.clock.update(seconds)
        if context.commands_applied != applied:  # so this frame has no time to make pictures
            context.animator.give_way()
        land_arrivals(context)
        self._sidebar.update(seconds)
        hero = context.run.hero
        if context.held and context.held not in (*hero.hand, *hero.bag, *hero.worn.values()):
            context.put_down()
        landscape = context.run.world.landscape
        music = ["boss"] if context.stage.boss else [landscapes()[landscape].music, landscape]
        self.ui.speaker.play_music(*music)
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
        view, close_up, icon_places = self.map, self.close_up.view, IconPlaces()
        context.update_tooltips(is_running=self.clock.is_running)
        controls.add(Control("table", canvas.area, context.put_down, right_click=context.put_down))
        view.actor_drawing.covered = self._shop.covered
        view.draw(canvas, close_up)
        self.close_up.draw(canvas, area)
        widgets.strip(canvas, below)
        widgets.strip(canvas, beside)
        if context.director.arriving:  # a memo cannot repeat what is faint
            hand.draw_hand(context, below, icon_places)
        else:  # first, so that the focus starts there
            cards = (tuple(context.run.hero.hand), context.held, self.ui.focus.is_on)
            self._hand.draw(cards, partial(hand.draw_hand, context, below, icon_places))
        self._draw_top(area)
        self._shop.draw(canvas, area)
        if context.can_undo_build:  # after the shop, whose key it takes if that has no use for it
            is_key_taken = self._shop.is_open and next_to_undo(context.run)
            hand.draw_undo(context, below, None if is_key_taken else context.verb("zoom"))
        self._sidebar.draw(canvas, beside, icon_places)  # after the shop, which its prompt overlaps
        draw_banners(context, self.clock, area, None if close_up else context.stage.boss)
        self.ui.notices.keep_clear(canvas, beside, below.move(0, HINT_OVERLAP))
        draw_payout(context, "card", (below.centerx, below.top + 10), below.w, "midtop")
        if not context.held:  # the cells beneath a hint matter more
            bottom = (area.centerx, area.bottom + (HINT_OVERLAP if context.run.state.shop else 10))
            if close_up:
                bottom = (area.centerx, min(HINT_BOTTOM, area.bottom - close_up.box.h - 20))
            self.hints.draw(bottom, partial(locate, context.run), area.w - 16)
        self.host.draw_status(canvas, (8, 62))
        if context.director.arriving:
            draw_arrivals(context, view.body(context.director.looted, close_up).feet, icon_places)
        if self._shop.is_open:
            context.stage.effects.text.clear()
        context.stage.effects.text.draw(
            canvas.for_scene(), partial(view.head, close_up), close_up.box if close_up else area
        )
        if context.held:
            draw_held(context, context.held)
        for _ in range(self._slices):
            context.animator.work()
        self._slices = 1

    def _draw_top(self, area: FRect) -> None:
        buttons = FRect(0, 5, top_bar.SPEED_BAR_WIDTH, 56).move_to(right=area.right - 8)
        context, goal = self.context, FRect(8, 5, buttons.left - 14, buttons.h)
        self._goal.draw(context.moment, partial(draw_goal_bar, context, goal))
        pace = (self.clock.speed, self.clock.pause)
        views = (self._is_close, self.ui.settings.battle_close_up)
        keys = (bool(context.run.state.shop), context.can_undo_build)  # which take some over
        self._buttons.draw((pace, views, keys), partial(self._draw_buttons, buttons))

    def _draw_buttons(self, buttons: FRect) -> None:
        top_bar.draw_speed_bar(self.context, self.clock, buttons, self.open_menu)
        if not self.context.run.state.shop:
            corner = buttons.move(0, 70)
            if self.map.camera.can_zoom:
                top_bar.draw_zoom(self.context, corner.topright, self._is_close, self._zoom)
                corner.y += 42
            top_bar.draw_close_up_switch(self.context, corner.topright)

    def _zoom(self) -> None:
        self._is_close = not self._is_close
        view = self.map
        view.actor_drawing.align(view.camera.land)
        view.camera.show(view.grid.centre(*self.context.run.hero_cell))

    def _preload(self, canvas: Canvas) -> None:
        """Make the pictures that play will need now, so that no frame of play has to."""
        run = self.context.run
        card = hand.places(run, hand_area(canvas))[0]
        for kind in (*run.content.items, *run.content.buildings):
            canvas.sprites.get(kind, canvas.pixels(ICON))
        for kind, spec in run.content.buildings.items():
            hand.card_face(canvas, kind, spec, card.size)
            self.map.preload(kind)
        self._shop.preload(canvas, map_area(canvas))
        self.map.draw_dust(canvas, OUT_OF_SIGHT, 1)
        preload_banners(self.context)
        self.ui.bindings.verbs(pygame.K_SPACE)  # the first look-up works out every binding
