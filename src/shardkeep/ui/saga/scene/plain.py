"""A field as a row of buttons, until it has a scene of its own."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from shardkeep.campaigns.loop.commands import Advance
from shardkeep.engine.core.messages import Event
from shardkeep.ui.art import palette
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas, Point


class PlainView(FieldView):
    def play(self, seconds: float) -> None:
        context = self.context
        if seconds and not context.is_waiting:
            if context.bot:
                context.apply(context.session.bots_command())
            elif not context.refusal(Advance()):
                context.apply(Advance())

    def show(self, events: Sequence[Event]) -> None:
        for event in events:
            self.context.reveal(event)

    def locate(self, body: int) -> Point | None:
        return self.context.ui.canvas.area.center

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.area, palette.PINE)

    def draw_controls(self, canvas: Canvas) -> None:
        context = self.context
        for index, command in enumerate(context.game.choices_but_ticks()[:6]):
            box = FRect(70 + 155 * index, canvas.area.h - 60, 150, 50)
            name = str(command.__struct_config__.tag)
            widgets.button(
                context.ui, f"{name}:{index}", box, name, partial(context.attempt, command)
            )
