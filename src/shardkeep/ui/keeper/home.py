"""The home screen between battles (K3)."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.keeper import narration
from shardkeep.campaigns.keeper.commands import Challenge, Fight
from shardkeep.campaigns.keeper.rules.turns import MINIGAMES
from shardkeep.campaigns.keeper.run import Stats
from shardkeep.campaigns.keeper.sight import HomeSight
from shardkeep.campaigns.keeper.state import HERO, Report
from shardkeep.campaigns.story import story
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.defence import TIMED_ABOUT, practise
from shardkeep.ui.keeper.figures import draw_figure
from shardkeep.ui.keeper.staging import staging
from shardkeep.ui.keeper.table import Table
from shardkeep.ui.keeper.theatre import Puppet
from shardkeep.ui.keeper.wares import Wares
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import LAYOUT, Canvas
from shardkeep.ui.toolkit.controls import Action, Control

TABS = {  # the label, the icon and the key
    "shop": ("Shop", "shop", pygame.K_s),
    "tokens": ("Token Shop", "token", pygame.K_t),
    "inventory": ("Inventory", "chest", pygame.K_i),
    "practice": ("Practice", "target", pygame.K_p),
    "keeper": ("Keeper", "door", pygame.K_k),
}
STAT_ICONS = (("heart", "HP"), ("sword", "Attack"), ("potion", "Heal"))
QUIET_SECONDS = 0.5  # without input, before the shop opens: a key meant for an enemy buys nothing


class Home:
    def __init__(self, table: Table, leave: Action) -> None:
        self._table, self._leave, self._wares = table, leave, Wares(table)
        self._hero = Puppet(HERO, "hero", "You", None, None)
        self.tab = "shop"
        self._arrived_at = -QUIET_SECONDS

    def arrive(self) -> None:
        self.tab, self._arrived_at = "shop", self._table.ui.time

    def draw(self, canvas: Canvas, field: FRect, sight: HomeSight) -> None:
        ui, left = self._table.ui, field.centerx - LAYOUT[0] / 2
        size = staging().sizes["hero"]
        draw_figure(
            canvas, self._hero, (left + 150, field.bottom - 70), (size, size), 0, ui.ambient_time
        )
        _draw_stats(canvas, FRect(left + 262, field.bottom - 214, 196, 132), sight.stats)
        if sight.report:
            self._draw_report(canvas, FRect(left + 14, field.bottom - 476, 444, 196), sight.report)
        panel = FRect(left + 474, field.bottom - 438, 794, 430)
        canvas.box(chrome.panel, panel)
        self._draw_tabs(sight, panel)
        inner = panel.inflate(-36, -44).move(0, 2)
        if ui.time - self._arrived_at < QUIET_SECONDS:
            digits = tuple(range(pygame.K_1, pygame.K_9 + 1))
            ui.controls.add(Control("quiet", panel, self.arrive, digits))
            return
        {
            "shop": self._wares.draw_shop,
            "tokens": self._wares.draw_token_shop,
            "inventory": self._wares.draw_inventory,
            "practice": self._draw_practice,
            "keeper": self._draw_door,
        }[self.tab](sight, inner)

    def draw_choices(self, sight: HomeSight, box: FRect) -> None:
        table = self._table
        boss = table.tables.enemies[sight.boss].name if sight.boss else None
        widgets.button(
            table.ui,
            "fight",
            FRect(box.left, box.top + 18, box.w - 104, 92),
            "Battle",
            partial(table.attempt, Fight()),
            palette.RED,
            key=pygame.K_RETURN,
            refusal=table.refusal(Fight()),
            icon=sight.boss or "sword",
            note=f"Boss: {boss}" if boss else f"Stage {table.stage}",
        )
        tip = widgets.plain_tip("", "Save, and go to the main menu.")
        widgets.button(
            table.ui,
            "leave",
            FRect(box.right - 98, box.top + 38, 98, 52),
            "Quit",
            self._leave,
            tip=tip,
        )

    def _draw_tabs(self, sight: HomeSight, panel: FRect) -> None:
        locks = {
            "tokens": sight.token_shop_lock,
            "keeper": None if self._table.game.outcome else sight.door_lock,
        }
        x = panel.left + 4
        for (name, (label, icon, key)), width in zip(
            TABS.items(), (130, 184, 166, 156, 150), strict=True
        ):
            lock, colour = locks.get(name), palette.OCHRE if name == self.tab else palette.BUTTON
            widgets.button(
                self._table.ui,
                f"tab:{name}",
                FRect(x, panel.top - 36, width - 2, 44),
                label,
                partial(setattr, self, "tab", name),
                colour,
                key=key,
                icon="lock" if lock else icon,
                tip=widgets.plain_tip("", lock) if lock else None,
            )
            x += width

    def _draw_report(self, canvas: Canvas, box: FRect, report: Report) -> None:
        table = self._table
        news, is_haunted = narration.report_text(report), not table.game.outcome
        rows = [canvas.wrapped(news, box.w - 36, 15, palette.INK)] if news else []
        remark = story().remark(
            "keeper", report.end, table.game.setup.seed + table.state.tally.battles
        )
        quote = canvas.wrapped(f"“{remark}”", box.w - 104, 15, palette.FAINT)
        box.h = 62 + sum(canvas.measure(row)[1] for row in rows) + 58 * is_haunted
        canvas.box(chrome.parchment, box)
        colour = palette.GOOD if report.end == "victory" else palette.BAD
        title = canvas.lettering(
            narration.ending(report.end, report.killer), 23, colour, "heading", fit=box.w - 36
        )
        y = canvas.put(title, (box.left + 18, box.top + 13), "topleft").bottom + 2
        for row in rows:
            y = canvas.put(row, (box.left + 18, y), "topleft").bottom
        if is_haunted:
            middle = (y + box.bottom - 8) / 2
            canvas.sprite("keeper", (box.left + 46, middle), 60)
            canvas.put(quote, (box.left + 84, middle), "midleft")

    def _draw_practice(self, sight: HomeSight, box: FRect) -> None:
        table, canvas = self._table, self._table.ui.canvas
        text = "A boss's attack starts its mini-game. The better you score, the less it hurts."
        canvas.text(text, (box.centerx, box.top + 16), 16, anchor="center")
        bosses = {spec.minigame: kind for kind, spec in table.tables.enemies.items()}
        for index, game in enumerate(MINIGAMES):
            row, column = divmod(index, 3)
            place = FRect(
                box.left + column * (box.w + 8) / 3, box.top + 48 + row * 138, (box.w - 16) / 3, 128
            )
            boss = bosses.get(game)
            widgets.button(
                table.ui,
                f"practise:{game}",
                place,
                game.title(),
                partial(practise, table, game),
                key=pygame.K_1 + index,
                icon=boss or "target",
                note=table.tables.enemies[boss].name if boss else "",
            )
        switch = FRect(box.centerx - 110, box.bottom - 46, 220, 32)
        widgets.switch(table.ui, switch, "Timed mini-games", "timed_minigames", TIMED_ABOUT)

    def _draw_door(self, sight: HomeSight, box: FRect) -> None:
        table, canvas = self._table, self._table.ui.canvas
        left, width = box.left + 310, box.w - 320
        if table.game.outcome:
            canvas.sprite("mystical_crystal", (box.left + 150, box.centery), 240)
            canvas.heading("The Keep is open", (left, box.top + 110), 30, anchor="midleft")
            canvas.paragraph(story().epilogue, (left + 2, box.top + 140), width, 17)
            return
        canvas.sprite("door", (box.left + 150, box.centery), 300)
        canvas.heading("The Keeper's door", (left, box.top + 24), 30, anchor="midleft")
        text = narration.DOOR
        y = canvas.paragraph(text, (left + 2, box.top + 52), width, 16).bottom + 8
        y = (
            canvas.text("You would face him with:", (left + 2, y + 10), 16, palette.CREAM).bottom
            + 22
        )
        for (icon, name), now, bare in zip(STAT_ICONS, sight.stats, sight.bare_stats, strict=True):
            canvas.sprite(icon, (left + 20, y), 32)
            value = canvas.heading(f"{bare:,} {name}", (left + 42, y), 22, palette.WHITE, "midleft")
            canvas.text(f"({now:,} with your items)", (value.right + 8, y), 15, palette.MUTED)
            y += 36
        if sight.door_lock:
            canvas.sprite("lock", (left + 22, y + 34), 44)
            canvas.paragraph(
                sight.door_lock, (left + 52, y + 34), width - 52, 17, palette.PINK, "midleft"
            )
        else:
            enter, refusal = partial(table.attempt, Challenge()), table.refusal(Challenge())
            place = FRect(left, y + 14, 320, 64)
            widgets.button(
                table.ui,
                "challenge",
                place,
                "Open the door",
                enter,
                palette.PLUM,
                key=pygame.K_o,
                refusal=refusal,
            )


def _draw_stats(canvas: Canvas, box: FRect, stats: Stats) -> None:
    canvas.box(chrome.panel, box)
    for row, ((icon, name), amount) in enumerate(zip(STAT_ICONS, stats, strict=True)):
        y = box.top + 29 + row * 35
        canvas.sprite(icon, (box.left + 32, y), 30)
        canvas.text(name, (box.left + 52, y), 16)
        canvas.heading(f"{amount:,}", (box.right - 18, y), 22, palette.WHITE, "midright", fit=76)
