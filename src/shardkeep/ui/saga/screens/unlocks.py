"""The ending's list of what a run has opened and earned, and of a hero who is still locked."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.achievements import achievements_in
from shardkeep.saga.content.loading import NAME
from shardkeep.saga.run import Run
from shardkeep.saga.text.descriptions import describe
from shardkeep.text import tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.saga.screens.career import Career
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.screen import Ui

ROW, ICON, GAP = 30, 36, 3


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
