"""Calls out each relic as it acts for the Keeper: whose it was, and what it has done."""

from typing import NamedTuple

from pygame import FRect, Vector2

from shardkeep.engine.core.messages import Event
from shardkeep.saga.events import Fired
from shardkeep.saga.rules.tithed import keepers_relics
from shardkeep.saga.state import HERO, Held
from shardkeep.saga.text.tithe import deed
from shardkeep.text import tr
from shardkeep.text.punctuation import with_stop
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.relic_rail import draw_relic
from shardkeep.ui.saga.scene.field_view import FieldView
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas

SECONDS, THROW_SECONDS, MEDAL_SECONDS = 3.5, 0.3, 1.1
MEDAL, OVERHEAD = 46, 78  # its size, and how far above a body's middle it hangs
WIDTH, PAD, MOST = 300, 8, 3


class Call(NamedTuple):
    held: Held
    words: str
    keeper: int
    target: int
    since: float


class KeepersRelics:
    """It runs on real time."""

    def __init__(self, context: SagaContext) -> None:
        self._context, self._ui = context, context.ui
        self._calls: dict[str, Call] = {}  # by relic

    def show(self, event: Event) -> None:
        if not isinstance(event, Fired) or event.owner == HERO:
            return
        run, now = self._context.run, self._ui.time
        held = next((it for it in keepers_relics(run) if it.kind == event.source), None)
        if not (held and (words := deed(run, held, event))):
            return
        if held in run.state.tithed and self._context.tithes_used is not None:
            self._context.tithes_used[held.kind].add(run.state.tally.ticks)
        last = self._calls.get(held.kind)
        if last is None or now - last.since > MEDAL_SECONDS:
            target = HERO if HERO in event.targets else event.owner
            sentence = with_stop(words[:1].upper() + words[1:])
            self._calls[held.kind] = Call(held, sentence, event.owner, target, now)
            self._ui.speaker.play("relic_fired")

    def clear(self) -> None:
        self._calls.clear()

    def draw(self, canvas: Canvas, view: FieldView) -> None:
        """The plates run down the right, and each relic shows over whom it reached."""
        if not self._calls:
            return
        now, top = self._ui.time, self._context.free_area(canvas).top + view.corner_taken + 4
        self._calls = {kind: it for kind, it in self._calls.items() if now - it.since < SECONDS}
        calls = [*self._calls.values()][-MOST:]
        plates = []
        for call in calls:
            plates.append(box := self._draw_plate(canvas, call, top))
            top = box.bottom + 2
        self._ui.notices.keep_clear(canvas, *plates)
        for index, call in enumerate(calls):
            if now - call.since < MEDAL_SECONDS:
                aside = (index - (len(calls) - 1) / 2) * (MEDAL + 6)
                self._draw_medal(canvas, view, call, aside, plates)

    def _draw_medal(
        self, canvas: Canvas, view: FieldView, call: Call, aside: float, plates: list[FRect]
    ) -> None:
        start, end = view.locate(call.keeper), view.locate(call.target)
        if not (start and end):
            return
        share = min(1, (self._ui.time - call.since) / THROW_SECONDS)
        way = 1 if self._ui.settings.reduced_motion else share
        x, y = Vector2(start).lerp(Vector2(end) + Vector2(aside, -OVERHEAD), way)
        box = widgets.square((x, y), MEDAL)
        if box.collidelist(plates) >= 0:
            return
        canvas.shape(chrome.glow, box.inflate(MEDAL, MEDAL), palette.RED, 0.4)
        draw_relic(canvas, self._context.run.tables, call.held, box)
        self._ui.notices.keep_clear(canvas, box)

    def _draw_plate(self, canvas: Canvas, call: Call, top: float) -> FRect:
        tables, left = self._context.run.tables, MEDAL + 2 * PAD + 2
        room = WIDTH - left - PAD
        heading = tr("He uses your {relic}", relic=tables.relics[call.held.kind].name)
        title = canvas.lettering(heading, 17, palette.GOLD, "heading", is_outlined=True, fit=room)
        words, drop = canvas.wrapped(call.words, room, 16, palette.WHITE), canvas.measure(title)[1]
        box = FRect(canvas.area.w - PAD - WIDTH, top, WIDTH, drop + canvas.measure(words)[1] + 20)
        canvas.box(chrome.panel, box, palette.RED, False)
        medal = widgets.square((box.left + left / 2 + 2, box.centery - 1), MEDAL)
        draw_relic(canvas, tables, call.held, medal)
        canvas.put(title, (box.left + left - 2, top + PAD), "topleft")
        canvas.put(words, (box.left + left, top + PAD + drop), "topleft")
        return box
