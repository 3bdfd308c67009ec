"""The ending's lists: what the run has opened, what dealt its damage, and the tithes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from shardkeep.campaigns.achievements import achievements_in
from shardkeep.saga.content.derived import AEGIS
from shardkeep.saga.content.loading import NAME
from shardkeep.saga.fields.raid import weapon_look
from shardkeep.saga.run import Run
from shardkeep.saga.state import Held
from shardkeep.saga.text.captions import tithe_note
from shardkeep.saga.text.descriptions import describe, source_names
from shardkeep.text import number, tr, tr_count
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.hud.icons import item_sprite
from shardkeep.ui.saga.context import SagaContext
from shardkeep.ui.saga.hud.relic_rail import draw_relic
from shardkeep.ui.saga.hud.statuses import ICONS
from shardkeep.ui.saga.screens.career import Career
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line, Tip
from shardkeep.ui.toolkit.screen import Ui

ROW, ICON, GAP = 30, 36, 3
HEADING, LEAST_ROW, TALLEST_ROW = 42, 28, 38
TITHES_HEIGHT, MEDAL = 78, 40


class Unlock(NamedTuple):
    sprite: str
    title: str
    about: str
    colour: str = palette.GOLD


def unlocks_of(run: Run, career: Career, next_rank: int | None) -> list[Unlock]:
    """What a run has opened, the most important first."""
    tables, earned, unlocks = run.tables, career.newly_earned(), []
    for kind, hero in tables.heroes.items():
        if f"{NAME}.{hero.opened_by}" in earned:
            unlocks.append(Unlock(kind, tr("New hero: {hero}", hero=hero.name), hero.about))
    if next_rank and next_rank > career.top_rank:
        kind, rule = list(tables.ranks.items())[next_rank - 1]
        unlocks.append(Unlock(kind, tr("New rank: {rule}", rule=rule.name), describe(rule)))
    for hero in tables.heroes.values():
        if lock := career.lock(hero):
            title = tr("To open the {hero}", hero=hero.name)
            unlocks.append(Unlock("lock", title, lock.task, palette.SKY))
            break
    for feat in (achievements_in(NAME)[name] for name in earned):
        about = tr("An achievement: {task}", task=feat.task)
        unlocks.append(Unlock(feat.sprite, feat.name, about, palette.VIOLET))
    return unlocks


def draw_unlocks(ui: Ui, unlocks: Sequence[Unlock], box: FRect) -> None:
    """Each has its sentence while there is room, and the last row holds any that are left."""
    canvas, top = ui.canvas, box.top
    for index, unlock in enumerate(unlocks):
        room = box.bottom - top
        is_last = index == len(unlocks) - 1
        if is_crowded := not is_last and room < 2 * ROW + GAP:
            rest = [it.title for it in unlocks[index:]]
            unlock = Unlock("trophy", tr("And {count} more", count=len(rest)), "\n".join(rest))
        about = canvas.wrapped(unlock.about, box.w - ICON - 8, 14, palette.TEXT)
        tall = ROW - 2 + canvas.measure(about)[1]
        is_told = not is_crowded and tall + (0 if is_last else ROW + GAP) <= room
        row = FRect(box.left, top, box.w, tall if is_told else ROW)
        canvas.box(chrome.plate, row, unlock.colour, 0.2)
        canvas.sprite(unlock.sprite, (row.left + ICON / 2 + 1, row.centery), min(ICON - 4, row.h))
        at, colour = (row.left + ICON, top + ROW / 2 - 1), palette.mix(unlock.colour, "white", 0.3)
        canvas.heading(unlock.title, at, 16, colour, "midleft", row.w - ICON - 4)
        if is_told:
            canvas.put(about, (row.left + ICON + 2, top + ROW - 5), "topleft")
        widgets.explain(ui, f"unlock:{index}", row, widgets.plain_tip(unlock.title, unlock.about))
        if is_crowded:
            return
        top = row.bottom + GAP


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
        widgets.explain(context.ui, f"tithe:{index}", place, partial(_tithe_tip, run, held))


def _tithe_tip(run: Run, held: Held) -> Tip:
    return Tip(run.tables.relics[held.kind].name, [Line(tithe_note(run, held).text)])
