"""The bottom of the screen: gold, the weapon, its special, the dodge, the pouch and the menus."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.commands import Drink
from shardkeep.campaigns.realms.rules import pouch
from shardkeep.campaigns.realms.text.descriptions import NUMERALS
from shardkeep.text import number, tr
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.input.codes import START
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud.ability_slots import (
    GAP,
    SLOT,
    AbilitySlots,
    draw_cooldown,
    draw_key,
    draw_slot,
)
from shardkeep.ui.realms.hud.icons import countdown, draw_item
from shardkeep.ui.realms.hud.tooltips import item_tip
from shardkeep.ui.realms.input.interactions import Interactions
from shardkeep.ui.realms.input.player_input import POTIONS
from shardkeep.ui.realms.scene.hero_drawing import HeldWeapon
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Action, Control
from shardkeep.ui.toolkit.draw_cache import OverlayMemo

BUTTONS = (208, 66)  # with the key above them


class ActionBar:
    def __init__(
        self, context: RealmsContext, interactions: Interactions, special: Action, open_menu: Action
    ) -> None:
        self._context, self._ui, self._run = context, context.ui, context.run
        self._interactions, self._open_menu = interactions, open_menu
        self._memo, self._gold_memo = OverlayMemo(context.ui), OverlayMemo(context.ui)
        self._abilities = AbilitySlots(context.ui, context.run, special)
        self._held = HeldWeapon(context.run)

    def draw(self, canvas: Canvas, area: FRect) -> list[FRect]:
        """Returns what it covers: the row of slots, the gold and the buttons."""
        run, hero, now = self._run, self._run.hero, self._run.state.tick
        width = (len(hero.pouch) + 3) * (SLOT + GAP) + 32
        box = FRect(0, 0, width, SLOT + 26).move_to(midbottom=area.midbottom)
        weapon = FRect(box.left + 14, box.top + 12, SLOT, SLOT)
        special, dodge = weapon.move(SLOT + GAP, 0), weapon.move(2 * (SLOT + GAP), 0)
        held = self._held.now()

        gold = FRect(0, 0, 140, 50).move_to(bottomleft=area.bottomleft)

        def paint() -> None:
            self._draw_buttons(canvas, area)
            canvas.box(chrome.panel, box)
            tip = partial(item_tip, run, held.kinds["weapon"])
            draw_slot(
                self._ui,
                Control("weapon", weapon, self._interactions.swap_weapon, tip=tip),
                is_ready=True,
            )
            draw_item(canvas, run, held.kinds["weapon"], weapon.center, 46)
            draw_key(self._ui, weapon, "realms.swap")
            for index in range(len(hero.pouch)):
                self._draw_flask(canvas, dodge.move((index + 1) * (SLOT + GAP) + 12, 0), index)

        flasks = [
            f and (f.kind, f.count, countdown(pouch.locked_for(run, f.kind))) for f in hero.pouch
        ]
        self._gold_memo.draw(hero.gold, partial(self._draw_gold, canvas, gold))
        self._memo.draw((held.kinds["weapon"], flasks), paint)
        rest = max(1, hero.attack_ready - hero.attacked)
        draw_cooldown(canvas, weapon, (hero.attack_ready - now) / rest)
        self._abilities.draw(canvas, special, run.tables.families[held.family])
        return [box, gold, FRect((0, 0), BUTTONS).move_to(bottomright=area.bottomright)]

    def _draw_flask(self, canvas: Canvas, slot: FRect, index: int) -> None:
        run, flask = self._run, self._run.hero.pouch[index]
        drink = partial(self._context.attempt, Drink(index))
        tip = partial(item_tip, run, flask.kind) if flask else None
        wait = pouch.locked_for(run, flask.kind) if flask else 0
        is_ready = bool(flask and flask.count and not wait)
        draw_slot(self._ui, Control(f"flask:{index}", slot, drink, tip=tip), is_ready)
        if flask:
            draw_item(canvas, run, flask.kind, slot.center, 46, None if is_ready else "dim")
            corner = (slot.right - 3, slot.bottom - 11)
            canvas.heading(f"×{flask.count}", corner, 15, palette.WHITE, "midright")
            grade = NUMERALS[run.tables.potions[flask.kind].level]
            canvas.heading(grade, (slot.left + 3, corner[1]), 14, palette.CREAM, "midleft")
        if wait:
            canvas.heading(countdown(wait), (slot.centerx, slot.centery - 4), 19, palette.WHITE)
        if index < len(POTIONS):
            draw_key(self._ui, slot, POTIONS[index])

    def _draw_gold(self, canvas: Canvas, box: FRect) -> None:
        canvas.box(chrome.panel, box)
        canvas.sprite("coin", (box.left + 28, box.centery - 2), 28)
        gold = number(self._run.hero.gold)
        canvas.heading(gold, (box.left + 46, box.centery - 2), 22, anchor="midleft", fit=box.w - 58)

    def _draw_buttons(self, canvas: Canvas, area: FRect) -> None:
        ui, box = self._ui, FRect(0, 0, 46, 44).move_to(bottomright=area.bottomright)
        tip = widgets.plain_tip("", tr("Pause, help and options"))
        widgets.button(ui, "menu", box, "", self._open_menu, tip=tip, glyph=chrome.MENU)
        ui.controls.shortcut("pause", self._open_menu, pygame.K_ESCAPE)
        if ui.prompts.device == "pad":  # in the field, B is no way back
            widgets.pad_button(ui, START, box.move(2, -8).topright)
        else:
            widgets.keycap(
                canvas, ui.prompts.name(pygame.K_ESCAPE), box.move(0, -8).midtop, "center"
            )
        box = FRect(0, 0, 156, 44).move_to(bottomright=(box.left - 6, box.bottom))
        widgets.button(ui, "inventory", box, "", self._interactions.open_inventory)
        cap = widgets.prompt(ui, "realms.inventory", (box.right - 10, box.centery - 2))
        middle = ((box.left + cap.left) / 2 + 3, box.centery - 2)
        canvas.heading(tr("Inventory"), middle, 20, palette.WHITE, fit=cap.left - box.left - 12)
