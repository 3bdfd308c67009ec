"""Announces the day and the dusk, with a line on what to do in each."""

from pygame import FRect

from shardkeep.saga.events import PhaseBegan
from shardkeep.saga.text.descriptions import numeral
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.toolkit.canvas import Canvas

SECONDS, FADE = 3.2, 0.4


class PhaseBanner:
    def __init__(self, context: SagaContext) -> None:
        self._context, self._left = context, 0.0
        self._words = ("", "")
        self._last: tuple[str, int] | None = None  # dusk begins again after each raid

    def greet(self) -> None:
        """A new scene has opened."""
        run, self._left = self._context.run, 0
        began = next(iter(self._context.opening), None)
        if not isinstance(began, PhaseBegan) or (began.phase, began.act) == self._last:
            return
        if began.phase == "day" and run.is_finale:
            words = tr("Your relics march on the Castle. Kill each one to get it back.")
            self._words = (tr("The Keeper has robbed you"), words)
        elif began.phase == "day":
            title = tr("Act {number}: {region}", number=numeral(began.act), region=run.act.name)
            laps = run.rules.day.laps
            self._words = (title, tr_count("{count} lap to dusk.", "{count} laps to dusk.", laps))
        elif began.phase == "dusk":
            words = tr("Raid a lair now, or meet its chief at the Gate.")
            self._words = (tr("Dusk"), words if run.lairs() else tr("You have no lair to raid."))
        else:
            return
        self._last, self._left = (began.phase, began.act), SECONDS

    @property
    def is_up(self) -> bool:
        return self._left > 0

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, canvas: Canvas) -> None:
        if not self.is_up or self._context.held:
            return
        opacity = min(1, self._left / FADE, (SECONDS - self._left) / FADE)
        title = canvas.lettering(self._words[0], 34, palette.GOLD, "heading", is_outlined=True)
        line = canvas.lettering(self._words[1], 17, palette.TEXT)
        width = max(canvas.measure(title)[0], canvas.measure(line)[0]) + 56
        area = self._context.free_area(canvas)

        def paint(box: FRect) -> None:
            canvas.box(chrome.plate, box, palette.SHADOW, 0.72, 16, opacity=opacity)
            canvas.put(title, (box.centerx, box.top + 26), opacity=opacity)
            canvas.put(line, (box.centerx, box.top + 58), opacity=opacity)

        wish = FRect(0, 0, width, 78).move_to(midtop=(canvas.area.centerx, area.top))
        self._context.ui.notices.show("phase", wish, paint)
