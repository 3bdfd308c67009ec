"""The last door opens: Keeper's own ending, with Saga's hero in it."""

from shardkeep.ui.keeper.hud.layout import Layout
from shardkeep.ui.keeper.screens.ending import LENGTH, EndScreen
from shardkeep.ui.saga.scene.gate.cast import hero_style
from shardkeep.ui.saga.scene.gate.context import GateContext
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action


class VictoryScene(EndScreen):
    def __init__(self, context: GateContext, show_score: Action) -> None:
        """The score opens over its last picture."""
        super().__init__(context, show_score)
        run = context.saga.run
        self._hero.kind, self._hero.style = run.hero.kind, hero_style(run)

    def update(self, seconds: float) -> None:
        if self._age < LENGTH:
            super().update(seconds)
        elif self.ui.screens[-1] is self:
            self._leave()

    def _draw_words(self, canvas: Canvas, layout: Layout) -> None:
        if self._age < LENGTH:
            super()._draw_words(canvas, layout)
