"""The player's choices in battle."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.commands import Attack, Flee, Heal
from shardkeep.campaigns.keeper.text.narration import flight_terms
from shardkeep.campaigns.keeper.view import BattleSight
from shardkeep.engine.core.messages import Command
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.context import KeeperContext
from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit import widgets

DIAMOND = "M50 10 L90 50 L50 90 L10 50 Z"


def draw_actions(context: KeeperContext, sight: BattleSight, box: FRect) -> None:
    ui, canvas, target = context.ui, context.ui.canvas, context.target
    x = canvas.heading("Actions", (box.left + 4, box.top + 16), 20, anchor="midleft").right + 16
    for pip in range(max(sight.actions, context.tables.rules.hero.actions)):
        colour = palette.GOLD if pip < sight.actions and not context.is_behind else palette.PIT
        canvas.shape(
            chrome.glyph, widgets.square((x + pip * 27, box.top + 16), 28), DIAMOND, colour
        )
    about = "Play the animations three times as fast."
    widgets.switch(
        ui, FRect(box.right - 216, box.top + 4, 70, 24), "Fast", "fast_battles", about, 15
    )
    colour = palette.OCHRE if sight.is_hopeless else palette.BUTTON
    flee, refusal = partial(_flee, context, sight), context.refusal(Flee())
    place = FRect(box.right - 138, box.top - 3, 138, 40)
    widgets.button(ui, "flee", place, "Flee", flee, colour, key="keeper.flee", refusal=refusal)

    def big(name: str, column: int, command: Command, note: str, icon: str, colour: str) -> None:
        place = FRect(box.left + column * (box.w / 2 + 3), box.top + 40, box.w / 2 - 3, 84)
        action, refusal = partial(context.attempt, command), context.refusal(command)
        widgets.button(
            ui,
            name,
            place,
            name.title(),
            action,
            colour,
            key=f"keeper.{name}",
            refusal=refusal,
            icon=icon,
            note=note,
        )

    if target:
        big("attack", 0, Attack(target.id), f"{target.blow:,} damage", "sword", palette.RED)
        ui.controls.shortcut(
            "attack:enter", partial(context.attempt, Attack(target.id)), pygame.K_RETURN
        )
    is_unhurt = sight.health >= sight.max_health
    big(
        "heal",
        1,
        Heal(),
        "At full HP" if is_unhurt else f"Restore {sight.heal:,}",
        "heart",
        palette.LEAF,
    )


def _flee(context: KeeperContext, sight: BattleSight) -> None:
    flee = partial(context.attempt, Flee())
    if sight.is_hopeless or context.is_behind:
        flee()
        return
    choices = [Choice("Flee", flee, palette.RED), Choice("Stay")]
    context.ui.open(Dialog(context.ui, "Flee?", flight_terms(context.game.run), choices))
