"""The ending's list of the relics that the Keeper took, and how often he used each."""

from functools import partial

from pygame import FRect

from shardkeep.saga.run import Run
from shardkeep.saga.state import Held
from shardkeep.saga.text.captions import tithe_note
from shardkeep.text import tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.relic_rail import draw_relic
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line, Tip

HEIGHT, MEDAL = 78, 40


def draw_tithes(context: SagaContext, canvas: Canvas, box: FRect) -> None:
    run, used = context.run, context.tithes_used
    canvas.box(chrome.slot, box)
    title = tr("In the Keeper's hands")
    canvas.heading(title, (box.centerx, box.top + 17), 17, palette.WOUND, fit=box.w - 20)
    pitch = (box.w - 12) / len(run.state.tithed)
    for index, held in enumerate(run.state.tithed):
        place = FRect(box.left + 6 + index * pitch, box.top + 30, pitch, MEDAL)
        medal = widgets.square(place.center, MEDAL)
        if used and (count := len(used[held.kind])):
            medal.left = place.left + 2
            words, at = tr_count("{count} use", "{count} uses", count), medal.move(3, 0).midright
            canvas.text(words, at, 14, palette.TEXT, "midleft", pitch - MEDAL - 6)
        draw_relic(canvas, run.tables, held, medal)
        widgets.explain(context.ui, f"tithe:{index}", place, partial(_tip, run, held))


def _tip(run: Run, held: Held) -> Tip:
    return Tip(run.tables.relics[held.kind].name, [Line(tithe_note(run, held).text)])
