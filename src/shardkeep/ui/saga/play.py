"""The screen on which Saga is played: one scene at a time, under the HUD and any offer."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.saga.commands import Pick
from shardkeep.ui.menus.pause import Topic
from shardkeep.ui.play.host import Host
from shardkeep.ui.play.screen import GameScreen
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.saga.scene.gate.view import GateView
from shardkeep.ui.saga.scene.raid.view import RaidView
from shardkeep.ui.saga.scene.road.view import RoadView
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import COMPACT, Canvas

VIEWS: dict[str, type[FieldView]] = {"road": RoadView, "raid": RaidView, "gate": GateView}


class PlayScreen(GameScreen):
    least = COMPACT

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.context = SagaContext(host)
        self._next_view()

    def _next_view(self) -> None:
        context = self.context
        context.field = context.run.field
        self.view = VIEWS[context.field.name](context)
        context.show = self.view.show
        self.view.enter()

    def topics(self) -> list[Topic]:
        return []

    def skip_greeting(self) -> None:
        self.view.skip_greeting()

    def play(self, seconds: float) -> None:
        context = self.context
        self.view.play(seconds)
        view = self.view
        if view.field is not context.run.field and not view.is_busy:
            self._next_view()
        view = self.view
        context.is_offer_up = bool(context.run.state.offers) and not view.is_busy
        self.is_real_time = view.is_real_time and not context.is_offer_up
        self.steers_itself = view.steers_itself and not context.is_offer_up
        if context.is_offer_up and context.bot and seconds:
            context.apply(self.session.bots_command())
        if context.game.is_over and not view.is_busy:
            self.host.show_ending(context)

    def draw(self, canvas: Canvas) -> None:
        context, ui = self.context, self.ui
        self.view.draw(canvas)
        self.view.draw_controls(canvas)
        health, most = self.view.shown_health, context.run.me.max_health
        widgets.bar(canvas, FRect(70, 10, 220, 26), health / most, "#d8434b", str(health))
        ui.controls.shortcut("pause", self.open_menu, pygame.K_ESCAPE)
        if context.is_offer_up and context.run.state.offers:
            for index, option in enumerate(context.run.state.offers[-1].options):
                box = FRect(canvas.area.centerx - 150, 80 + 50 * index, 300, 48)
                pick = partial(context.attempt, Pick(index))
                widgets.button(ui, f"option:{index}", box, option.kind or option.what, pick)
