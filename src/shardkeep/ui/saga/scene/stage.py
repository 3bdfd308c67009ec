"""Keeps the scene of the run's field on screen, in the hour's light, and hands off to the next."""

from pygame import FRect

from shardkeep.saga.combat.field import Field
from shardkeep.saga.fields.raid import RaidField
from shardkeep.saga.state import Cell, Phase
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.scene import light
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.saga.scene.gate.view import GateView
from shardkeep.ui.saga.scene.hand_off import HandOff, Shot
from shardkeep.ui.saga.scene.preloading import Preloader
from shardkeep.ui.saga.scene.raid.view import RaidView
from shardkeep.ui.saga.scene.road.view import RoadView
from shardkeep.ui.toolkit.canvas import Canvas

VIEWS: dict[str, type[FieldView]] = {"road": RoadView, "raid": RaidView, "gate": GateView}
SOUNDS = {("road", "raid"): "dive", ("raid", "road"): "rise", ("road", "gate"): "gate_opens"}
LONGEST_STEP = 1 / 20  # seconds of a hand-off, so that a slow first frame skips none of it
HOURS_A_SECOND = 0.12


class Stage:
    def __init__(self, context: SagaContext) -> None:
        self._context, self.hour = context, light.hour_of(context.run)
        self._hand_off: HandOff | None = None
        self._leaving: tuple[Shot, Cell] | None = None  # for one frame, before the next is drawn
        self._canvas_size = context.ui.canvas.size  # of a hand-off's pictures
        self._open_view()
        self.view.enter()

    def _open_view(self) -> None:
        context = self._context
        context.field, context.held = context.run.field, None
        self.view: FieldView = VIEWS[context.field.name](context)
        self.phase: Phase = context.run.state.phase
        context.show = self.view.show
        self._preloader = Preloader(context)  # it holds what it shades, so it goes with the scene

    def update(self, seconds: float) -> None:
        """Let real time pass. A hand-off's work is spread over frames, so that none is long."""
        context = self._context
        if self._leaving:
            self._begin_hand_off(*self._leaving)
        elif self._hand_off:
            self._hand_off.update(min(LONGEST_STEP, seconds))
            if self._hand_off.is_over or self._canvas_size != context.ui.canvas.size:
                self._hand_off, context.is_handing_off = None, False
                self.view.enter()
        elif self.view.field is not context.run.field and not self.view.is_busy:
            self._leave()
        if self.view.field is context.run.field:
            gap, step = light.hour_of(context.run) - self.hour, HOURS_A_SECOND * seconds
            self.hour += min(step, max(-step, gap))

    def _leave(self) -> None:
        context, old = self._context, self.view.field
        cell = _centre(context.run.field) or _centre(old) or context.run.state.land.road[0]
        self._leaving, context.is_handing_off = (self._shoot(cell), cell), True
        self._canvas_size = context.ui.canvas.size
        if sound := SOUNDS.get((old.name, context.run.field.name)):
            context.ui.speaker.play(sound)
        if old.name == "gate":
            self.hour = light.hour_of(context.run)
        self._open_view()
        context.ui.needs_collection = True  # of the old scene, while its picture stands still

    def _begin_hand_off(self, old: Shot, cell: Cell) -> None:
        context = self._context
        self.view.play(0)
        reach, is_plain = context.run.rules.day.reach, context.ui.settings.reduced_motion
        self._hand_off = HandOff(old, self._shoot(cell), reach, is_plain=is_plain)
        self._leaving = None

    def _shoot(self, cell: Cell) -> Shot:
        canvas = self._context.ui.canvas
        self._draw_view(canvas)
        box = self.view.cell_box(cell)
        pixels = FRect([side * canvas.scale for side in box]) if box else None
        return Shot(self.view.field.name, canvas.surface.copy(), pixels)

    def draw(self, canvas: Canvas) -> None:
        if self._leaving:
            canvas.surface.blit(self._leaving[0].picture)
        elif self._hand_off:
            self._hand_off.draw(canvas.surface)
        else:
            self._draw_view(canvas)
            if self.view.field is self._context.run.field:
                self._preloader.look_ahead(canvas)

    def _draw_view(self, canvas: Canvas) -> None:
        """The Gate has its own night, and an arena lights only its ground."""
        self.view.draw(canvas)
        if self.view.field.name == "road":
            light.lay_light(canvas, self.hour)


def _centre(field: Field) -> Cell | None:
    return field.raid.centre if isinstance(field, RaidField) else None
