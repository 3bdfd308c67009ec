"""A merchant's shop: his stock shelf by shelf, selling, and the upgrades (R22, R24)."""

from functools import partial

import pygame
from pygame import FRect

from shardkeep.campaigns.realms.commands import Buy, Sell, Upgrade
from shardkeep.campaigns.realms.rules import bags
from shardkeep.ui.art import palette
from shardkeep.ui.realms.panels import deals, places, shelves
from shardkeep.ui.realms.panels.card import Card, draw_card
from shardkeep.ui.realms.panels.counter import PAGE, Counter, Offer
from shardkeep.ui.realms.panels.cursor import Cursor
from shardkeep.ui.realms.panels.easel import Easel, draw_arrow, draw_arrow_legend
from shardkeep.ui.realms.panels.panel import CHOOSE, WIDE, Panel, columns, draw_hints
from shardkeep.ui.realms.panels.places import InBag
from shardkeep.ui.realms.panels.script import script
from shardkeep.ui.realms.panels.stall import draw_stall
from shardkeep.ui.realms.panels.upgrades import upgrade_card
from shardkeep.ui.realms.table import Table
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line
from shardkeep.ui.toolkit.screen import DOUBLE_CLICK

SELL, UPGRADES = "sell", "upgrades"
TAB_HEIGHT, WIDEST_TAB = 44, 170
HINTS = [CHOOSE, ((pygame.K_q, pygame.K_TAB), "Switch tab"), ((pygame.K_e,), "Leave")]


class ShopScreen(Panel):
    def __init__(self, table: Table, merchant: str) -> None:
        super().__init__(table)
        self._merchant, self._title = merchant, script().trades[merchant].title
        self._pages = {  # by tab; a shelf that a mod has overfilled runs on to further tabs
            name if start == 0 else f"{name} {start // PAGE + 1}": kinds[start : start + PAGE]
            for name, kinds in shelves.shelves(self.run, merchant).items()
            for start in range(0, len(kinds), PAGE)
        }
        self._tabs = [*self._pages, SELL, UPGRADES]
        self._advice: tuple[object, dict[str, str | None]] = (None, {})
        pick = shelves.first_pick(self.run, self._pages)
        self.tab = next((tab for tab, kinds in self._pages.items() if pick in kinds), SELL)
        self.cursor: Cursor[Offer] = Cursor(self.ui, Buy(pick) if pick else self._first_on(SELL))
        self._easel = Easel(self.run)
        self._counter = Counter(self, self.cursor, self._easel)

    def update(self, seconds: float) -> None:
        self.cursor.repeat()

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, WIDE, self._title, palette.OCHRE)
        self.close_button(window, pygame.K_e)
        self.cursor.begin()
        self._easel.begin()
        left, middle, right = columns(window)
        draw_stall(canvas, self, self._easel, self._merchant, left)
        self._draw_tabs(canvas, middle.move_to(h=TAB_HEIGHT))
        counter = middle.move(0, TAB_HEIGHT + 8).move_to(h=middle.h - TAB_HEIGHT - 8)
        if self.tab == SELL:
            self._counter.draw_belongings(canvas, counter)
        elif self.tab == UPGRADES:
            self._counter.draw_upgrades(canvas, counter)
        else:
            best = self._best_buys()[self.tab]
            self._counter.draw_wares(canvas, counter, self._pages[self.tab], best)
        draw_card(canvas, self, self._card(), right)
        self.cursor.draw(canvas)
        draw_hints(canvas, window, HINTS)
        draw_arrow_legend(canvas, window)
        if self.age < DOUBLE_CLICK:  # Enter opens the shop too, and a second tap must not buy
            self.ui.controls.shortcut("settling", lambda: None, pygame.K_RETURN)

    def _best_buys(self) -> dict[str, str | None]:
        """By tab. They change only with the gold, the bags or what is worn."""
        hero = self.run.hero
        key = (hero.gold, [*hero.worn.values()], [item.id for item in bags.carried(self.run)])
        if key != self._advice[0]:
            best = {tab: shelves.best_buy(self.run, kinds) for tab, kinds in self._pages.items()}
            self._advice = (key, best)
        return self._advice[1]

    def _first_on(self, tab: str) -> Offer:
        run = self.run
        if tab == UPGRADES:
            offers = [Upgrade(section) for section in run.hero.upgrades]
            return min(offers, key=lambda offer: bool(self.table.refusal(offer)))
        if tab == SELL:
            slots = [InBag(it, i) for it in bags.SECTIONS for i in range(len(run.hero.bags[it]))]
            return next(filter(self._can_sell, slots), slots[0])
        return Buy(shelves.first_pick(run, {tab: self._pages[tab]}) or self._pages[tab][0])

    def _can_sell(self, place: InBag) -> bool:
        item = places.item_at(self.run, place)
        return item is not None and not self.table.refusal(Sell(item.id))

    def _open_tab(self, tab: str) -> None:
        self.tab, self.cursor.at, self.ui.toast = tab, self._first_on(tab), None

    def _turn(self, by: int) -> None:
        self.ui.speaker.play("click")
        self._open_tab(self._tabs[(self._tabs.index(self.tab) + by) % len(self._tabs)])

    def _draw_tabs(self, canvas: Canvas, box: FRect) -> None:
        width = min(WIDEST_TAB, box.w / len(self._tabs))
        for index, tab in enumerate(self._tabs):
            place = FRect(box.left + index * width, box.top, width - 2, box.h)
            colour = palette.OCHRE if tab == self.tab else palette.BUTTON
            action, key = partial(self._open_tab, tab), pygame.K_1 + index
            name, label = f"tab:{tab}", tab.capitalize()
            widgets.button(self.ui, name, place, label, action, colour, key=key, shows_key=False)
            if self._best_buys().get(tab):
                draw_arrow(canvas, (place.right - 10, place.top + 6), 21)
        self.ui.controls.shortcut("next_tab", partial(self._turn, 1), pygame.K_TAB)
        self.ui.controls.shortcut("previous_tab", partial(self._turn, -1), pygame.K_q)

    def _card(self) -> Card:
        offer = self.cursor.at
        if isinstance(offer, Buy):
            return deals.buying_card(self, offer.kind)
        if isinstance(offer, Upgrade):
            return upgrade_card(self, offer.section)
        if item := places.item_at(self.run, offer):
            return deals.selling_card(self, item)
        terms = f"Merchants pay {self.run.rules.items.sale_share:.0%} of an item's price."
        return Card("coin", "Sell", [Line("Choose something to sell."), Line(terms)])
