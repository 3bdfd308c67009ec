"""The inventory's first column: the hero, what he wears, and his stats."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from shardkeep.campaigns.realms import view
from shardkeep.campaigns.realms.rules import equipment, inventory
from shardkeep.campaigns.realms.run import Run
from shardkeep.campaigns.realms.text import descriptions
from shardkeep.text import number, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.art.sprites import Look
from shardkeep.ui.realms.hud import tooltips
from shardkeep.ui.realms.hud.icons import item_sprite, status_sprite
from shardkeep.ui.realms.hud.tooltips import grade
from shardkeep.ui.realms.scene.hero_drawing import outfit
from shardkeep.ui.realms.screens.inventory import item_moves
from shardkeep.ui.realms.screens.inventory.item_moves import ItemMoves
from shardkeep.ui.realms.screens.item_slots import ItemSlots
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Tip
from shardkeep.ui.toolkit.screen import Ui
from shardkeep.ui.toolkit.widgets import plain_tip

SLOT, STATUS = 52, 28
GHOSTS = {"head": "helmet", "chest": "armour", "boots": "ba02", "weapon": "sword"}


class _Row(NamedTuple):
    name: str
    sprite: str
    label: str
    value: str
    tip: Callable[[], Tip]
    is_muted: bool = False


def draw_portrait(ui: Ui, run: Run, box: FRect) -> None:
    canvas, kinds, size = ui.canvas, equipment.loadout(run).kinds, box.h * 0.75
    x, y = box.centerx - 6, box.centery + box.h * 0.07
    canvas.box(chrome.slot, box)
    canvas.shape(chrome.glow, widgets.square((box.centerx, y - 8), box.h - 14), palette.VIOLET)
    shadow = FRect(0, 0, size * 0.66, size * 0.14).move_to(center=(x, y + size * 0.42))
    canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.5)
    hand = (x + size * 0.33, y - size * 0.02)
    canvas.sprite(item_sprite(kinds["weapon"]), hand, size * 0.7, Look(tilt=-14))
    canvas.sprite("hero", (x, y), size, Look(outfit(run)))
    level = tr("Level {level}", level=run.hero.level)
    canvas.heading(level, (box.left + 10, box.top + 19), 18, anchor="midleft")
    _draw_statuses(ui, run, box)


def _draw_statuses(ui: Ui, run: Run, box: FRect) -> None:
    """Draw the hero's statuses, where they can be read at leisure and without a mouse."""
    down = int((box.h - 12) // STATUS)
    for index, status in enumerate(view.statuses(run, run.hero)):
        first = FRect(box.right - STATUS - 6, box.top + 8, STATUS, STATUS)
        place = first.move(-(index // down) * STATUS, index % down * STATUS)
        ui.canvas.sprite(status_sprite(status.kind), place.center, STATUS)
        widgets.explain(
            ui, f"status:{status.kind}", place, partial(tooltips.status_tip, run, status)
        )


def draw_worn(
    canvas: Canvas, run: Run, moves: ItemMoves, item_slots: ItemSlots, box: FRect
) -> None:
    pitch = (box.w - SLOT) / (len(inventory.SLOTS) - 1)
    for index, slot in enumerate(inventory.SLOTS):
        place, frame = item_moves.Worn(slot), FRect(box.left + index * pitch, box.top, SLOT, SLOT)
        moves.slot(canvas, place, frame)
        if kind := item_moves.kind_at(run, place):
            item_slots.icon(
                canvas, kind, frame.center, SLOT - 6, "ghost" if moves.lifted == place else None
            )
        else:
            canvas.sprite(GHOSTS[slot], frame.center, SLOT - 12, Look(tint="ghost"))
        below = (frame.centerx, frame.bottom + 3)
        canvas.text(tr(descriptions.SORTS[slot]), below, 14, palette.MUTED, "midtop", fit=pitch - 4)


def draw_stats(ui: Ui, run: Run, box: FRect) -> None:
    canvas, rows = ui.canvas, list(_rows(run))
    canvas.box(chrome.slot, box)
    pitch = (box.h - 14) / len(rows)
    for index, row in enumerate(rows):
        line = FRect(box.left + 8, box.top + 9 + index * pitch, box.w - 18, pitch)
        widgets.explain(ui, f"figure:{row.name}", line, row.tip)
        canvas.sprite(row.sprite, (line.left + 13, line.centery), min(25, pitch))
        colour = palette.MUTED if row.is_muted else palette.WHITE
        value = canvas.heading(row.value, line.midright, 17, colour, "midright")
        left = line.left + 30
        canvas.text(row.label, (left, line.centery), 15, fit=value.left - left - 2)


def _rows(run: Run) -> Iterator[_Row]:
    worn, health = equipment.loadout(run), f"{run.hero.health} / {run.max_health}"
    about = plain_tip(tr("Health"), tr("A hub restores it all."))
    yield _Row("health", "heart", tr("Health"), health, about)
    yield _Row(
        "armour", "shield", tr("Armour"), f"{worn.armour}%", partial(tooltips.armour_tip, run)
    )
    about = plain_tip(tr("Damage"), tr("Of each hit, before the target's armour."))
    yield _Row("damage", "sword", tr("Damage"), number(worn.damage), about)
    rate = tr("{damage} damage a second.", damage=round(worn.damage_per_second, 1))
    about = plain_tip(tr("Attacks a second"), rate)
    yield _Row(
        "attacks", "hourglass", tr("Attacks a second"), number(worn.attacks_per_second), about
    )
    about = plain_tip(tr("Reach"), tr("How many tiles away your weapon strikes."))
    yield _Row("reach", "target", tr("Reach"), number(round(worn.weapon.reach_tiles, 2)), about)
    about = plain_tip(tr("Speed"), tr("How many tiles you walk in a second."))
    yield _Row(
        "speed",
        status_sprite("speed"),
        tr("Tiles a second"),
        number(equipment.hero_speed(run)),
        about,
    )
    for debuff, level in worn.resistances.items():
        yield _Row(
            debuff,
            status_sprite(debuff + descriptions.RESISTANCE),
            tr("{debuff} resist", debuff=run.tables.debuffs[debuff].name),
            grade(level),
            partial(tooltips.resistance_tip, run, debuff),
            is_muted=not level,
        )
