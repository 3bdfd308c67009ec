"""The tab at home from which each mini-game can be tried, with nothing at stake."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper.rules.turns import MINIGAMES
from shardkeep.campaigns.keeper.view import HomeSight
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.defence import TIMED_ABOUT, practise
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.toolkit import widgets

ABOUT = "A boss's attack starts its mini-game. The better you score, the less it hurts."
COLUMNS, TALLEST = 3, 128


def draw_practice(table: Table, sight: HomeSight, box: FRect) -> None:
    ui, enemies = table.ui, table.tables.enemies
    height = min(TALLEST, (box.h - 96) / 2)
    top = box.centery - height - 6
    ui.canvas.text(ABOUT, (box.centerx, (box.top + top) / 2), 16, anchor="center")
    bosses = {spec.minigame: kind for kind, spec in enemies.items()}
    for index, game in enumerate(MINIGAMES):
        (row, column), boss = divmod(index, COLUMNS), bosses.get(game)
        left, is_next = box.left + column * (box.w + 8) / COLUMNS, boss and boss == sight.boss
        widgets.button(
            ui,
            f"practise:{game}",
            FRect(left, top + row * (height + 8), (box.w - 16) / COLUMNS, height),
            game.title(),
            partial(practise, table, game),
            palette.RED if is_next else palette.BUTTON,
            key=pygame.K_1 + index,
            icon=boss or "target",
            note="Your next battle" if is_next else table.title_of(boss) if boss else "",
        )
    switch = FRect(0, 0, 190, 32).move_to(center=(box.centerx, (top + 2 * height + box.bottom) / 2))
    widgets.switch(ui, switch.move(0, 4), "Timed mini-games", "timed_minigames", TIMED_ABOUT)
