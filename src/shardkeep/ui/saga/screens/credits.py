"""The ending's chart of the damage that each weapon, relic and building dealt."""

from msgspec.structs import replace
from pygame import FRect

from shardkeep.saga.content.derived import AEGIS
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.run import Run
from shardkeep.saga.text.descriptions import source_names
from shardkeep.text import number, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.saga.hud.statuses import ICONS
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.screen import Ui

HEADING, LEAST_ROW, TALLEST_ROW = 42, 28, 38


def draw_credits(ui: Ui, run: Run, box: FRect, risen: float) -> None:
    """Draw the chart. Sources beyond its rows share the last, whose tooltip names each."""
    canvas, names, height = ui.canvas, source_names(run.content), box.h - HEADING - 6
    canvas.box(chrome.slot, box)
    canvas.heading(
        tr("What dealt your damage"), (box.centerx, box.top + HEADING / 2), 19, fit=box.w - 20
    )
    dealt = sorted(run.state.tally.dealt.items(), key=lambda credit: -credit[1])
    rows = [(_sprite(run, kind), names.get(kind, kind), amount) for kind, amount in dealt]
    if not rows:
        canvas.text(tr("Not a blow was struck."), box.center, 16, palette.MUTED, "center")
        return
    room = int(height // LEAST_ROW)
    rest = rows[room - 1 :] if len(rows) > room else []
    if rest:
        label = tr("And {count} more", count=len(rest))
        rows[room - 1 :] = [("pouch", label, sum(amount for *_, amount in rest))]
    most, pitch = max(1, *(amount for *_, amount in rows)), min(TALLEST_ROW, height / len(rows))
    for index, (sprite, name, amount) in enumerate(rows):
        row = FRect(box.left + 8, box.top + HEADING + index * pitch, box.w - 20, pitch)
        canvas.sprite(sprite, (row.left + 16, row.centery), 28)
        canvas.text(name, (row.left + 36, row.centery), 15, fit=row.w * 0.62 - 40)
        track = FRect(0, 0, row.w * 0.38, 22).move_to(midright=row.midright)
        widgets.bar(canvas, track, amount / most * risen, palette.OCHRE, number(amount))
    if rest:
        lines = [tr("{word}: {meaning}", word=name, meaning=amount) for _, name, amount in rest]
        widgets.explain(ui, "more_credits", row, widgets.plain_tip("", *lines))


def _sprite(run: Run, source: str) -> str:
    if source in run.tables.weapons:
        return item_sprite(weapon_look(run.content, replace(run.hero.weapon, kind=source)))
    return ICONS["aegis"] if source == AEGIS else source
