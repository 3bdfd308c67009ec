"""A merchant's shop: his stock shelf by shelf, selling, upgrades and the lost and found."""

from functools import partial
from math import ceil

import pygame
from pygame import FRect

from shardkeep.campaigns.realms import advice
from shardkeep.campaigns.realms.commands import Buy, Reclaim, Sell, Upgrade
from shardkeep.campaigns.realms.rules import equipment, inventory
from shardkeep.campaigns.realms.text.descriptions import SORTS
from shardkeep.text import percent, quoted, tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.realms.context import RealmsContext
from shardkeep.ui.realms.hud import tooltips
from shardkeep.ui.realms.screens import upgrades
from shardkeep.ui.realms.screens.detail_card import Card, draw_card
from shardkeep.ui.realms.screens.dialogue import dialogue
from shardkeep.ui.realms.screens.inventory import item_moves
from shardkeep.ui.realms.screens.inventory.item_moves import InBag
from shardkeep.ui.realms.screens.item_slots import (
    ItemSlots,
    draw_arrow,
    draw_arrow_legend,
    draw_locked,
)
from shardkeep.ui.realms.screens.panel import (
    TAB_KEYS,
    WIDE,
    Hint,
    Panel,
    Selection,
    columns,
    draw_purse,
    side_by_side,
)
from shardkeep.ui.realms.screens.shop import shelf, trades
from shardkeep.ui.realms.screens.shop.offers import Offer, OfferList
from shardkeep.ui.realms.screens.shop.shelf import PAGE, shelf_cells
from shardkeep.ui.realms.screens.shop.trades import reclaiming_card
from shardkeep.ui.realms.screens.undo_button import draw_undo_button
from shardkeep.ui.realms.screens.upgrades import upgrade_card
from shardkeep.ui.toolkit import widgets
from shardkeep.ui.toolkit.canvas import Canvas
from shardkeep.ui.toolkit.controls import Line
from shardkeep.ui.toolkit.screen import DOUBLE_CLICK

SELL, UPGRADES, LOST = "sell", "upgrades", "found"
TAB_HEIGHT, LEAST_TAB, FOOTER = 42, 92, 36
TAB_LABELS = {SELL: tr_later("Sell"), UPGRADES: tr_later("Upgrades"), LOST: tr_later("Found")}
PORTRAIT, SPEECH, SLOT, SHELF, PURSE = 248, 118, 51, 84, 46


def draw_merchant_column(
    canvas: Canvas, panel: Panel, item_slots: ItemSlots, merchant: str, box: FRect
) -> None:
    above = box.move_to(h=box.h - PURSE - 2 * SHELF - 8)
    _draw_merchant(panel, merchant, above)
    row = FRect(box.left, box.bottom - PURSE - 8 - SLOT, box.w, SLOT)
    _draw_worn(canvas, panel, item_slots, row.move(0, -SHELF))
    _draw_pouch(canvas, panel, item_slots, row)
    draw_purse(canvas, box.move_to(h=PURSE).move_to(bottom=box.bottom), panel.run.hero.gold)


def _draw_merchant(panel: Panel, merchant: str, box: FRect) -> None:
    """What he says is a tooltip, if there is no room for it."""
    canvas, trade, region = panel.ui.canvas, dialogue().trades[merchant], panel.run.scene.region
    person, frame = trade.regions.get(region, trade.stranger), box.move_to(h=min(PORTRAIT, box.h))
    size, middle = frame.h - 56, (box.centerx, frame.centery - 12)
    canvas.box(chrome.slot, frame)
    canvas.shape(chrome.glow, widgets.square(middle, size + 16), palette.OCHRE)
    shadow = FRect(0, 0, size * 0.8, size * 0.13).move_to(center=middle).move(0, size * 0.43)
    canvas.shape(chrome.disc, shadow, palette.SHADOW, 0.5)
    canvas.sprite(f"{merchant}_{region}", middle, size)
    canvas.heading(person.name, (box.centerx, frame.bottom - 22), 22, fit=frame.w - 16)
    speech = FRect(box.left, frame.bottom + 8, box.w, SPEECH)
    words = quoted(person.line)
    if speech.bottom > box.bottom:
        widgets.explain(panel.ui, "merchant", frame, widgets.plain_tip(person.name, words))
    else:
        canvas.box(chrome.parchment, speech)
        canvas.paragraph(words, speech.center, box.w - 30, 16, palette.INK, "center")


def _draw_worn(canvas: Canvas, panel: Panel, item_slots: ItemSlots, row: FRect) -> None:
    run, kinds = panel.run, equipment.loadout(panel.run).kinds
    _draw_label(canvas, tr("Your gear, at level {level}", level=run.hero.level), row)
    for slot, frame in zip(
        inventory.SLOTS, side_by_side(row, len(inventory.SLOTS), gap=5), strict=True
    ):
        canvas.box(chrome.slot, frame, palette.GOLD if slot in kinds else palette.EDGE)
        if kind := kinds.get(slot):
            item_slots.icon(canvas, kind, frame.center, SLOT - 6)
            widgets.explain(panel.ui, f"worn:{slot}", frame, partial(tooltips.item_tip, run, kind))


def _draw_pouch(canvas: Canvas, panel: Panel, item_slots: ItemSlots, row: FRect) -> None:
    run, flasks = panel.run, panel.run.hero.pouch
    _draw_label(canvas, tr("Your pouch"), row)
    most = upgrades.slots_at_most(run, upgrades.POUCH)
    for index, frame in enumerate(side_by_side(row, most, gap=5)):
        if index >= len(flasks):
            draw_locked(canvas, frame, has_lock=True)
            continue
        canvas.box(chrome.slot, frame)
        if flask := flasks[index]:
            item_slots.potion(canvas, flask.kind, flask.count, frame)
            tip = partial(tooltips.item_tip, run, flask.kind)
            widgets.explain(panel.ui, f"pouch:{index}", frame, tip)


def _draw_label(canvas: Canvas, text: str, row: FRect) -> None:
    canvas.heading(text, (row.left, row.top - 15), 17, palette.WHITE, "midleft", fit=row.w)


class ShopScreen(Panel):
    def __init__(self, context: RealmsContext, merchant: str) -> None:
        super().__init__(context)
        self._merchant, self._title = merchant, dialogue().trades[merchant].title
        self._pages: dict[str, list[str]] = {}  # by tab
        self._labels = {tab: tr(label) for tab, label in TAB_LABELS.items()}
        for sort, kinds in shelf.shelves(self.run, merchant).items():
            for page, start in enumerate(range(0, len(kinds), PAGE), 1):  # a mod may overfill one
                tab, label = sort, tr(SORTS[sort])
                if page > 1:
                    tab, label = f"{sort} {page}", tr("{shelf} {page}", shelf=label, page=page)
                self._pages[tab], self._labels[tab] = kinds[start : start + PAGE], label
        self._tabs = [*self._pages, SELL, UPGRADES]
        # The latest first. The list is fixed, so that nothing shifts as things are taken.
        self._lost, self._lost_from = list(reversed(self.run.state.lost_and_found)), 0
        if self._lost:
            self._tabs.append(LOST)
        self._advice: tuple[object, dict[str, str | None]] = (None, {})
        pick = shelf.first_pick(self.run, self._pages)
        self.tab = next((tab for tab, kinds in self._pages.items() if pick in kinds), SELL)
        first = Buy(pick) if pick else self._first_on(SELL)
        self.selection: Selection[Offer] = Selection(self.ui, first)
        self._item_slots = ItemSlots(self.run)
        self._offers = OfferList(self, self.selection, self._item_slots)

    def draw(self, canvas: Canvas) -> None:
        window = self.window(canvas, WIDE, self._title, palette.OCHRE)
        self.close_button(window, "realms.leave")
        self.selection.begin()
        at = self.selection.at
        if isinstance(at, InBag) and at.index >= len(self.run.hero.bags[at.section]):
            self.selection.at = self._first_on(SELL)  # its upgrade has been undone
        self._item_slots.begin()
        left, middle, right = columns(window)
        tabs, offers = middle.move_to(h=TAB_HEIGHT), _below_tabs(middle)
        if tabs.w < LEAST_TAB * len(self._tabs):
            tabs, left = tabs.union(left.move_to(h=TAB_HEIGHT)), _below_tabs(left)
        self._draw_footer(FRect(middle.left, middle.bottom + 3, middle.w, FOOTER))
        draw_merchant_column(canvas, self, self._item_slots, self._merchant, left)
        if self.tab == SELL:
            self._offers.draw_belongings(canvas, offers)
        elif self.tab == UPGRADES:
            self._offers.draw_upgrades(canvas, offers)
        elif self.tab == LOST:
            self._draw_lost_and_found(canvas, offers)
        else:
            best = self._best_buys()[self.tab]
            self._offers.draw_wares(canvas, offers, self._pages[self.tab], best)
        self._draw_tabs(canvas, tabs)  # after any of the counter's own, whose keys it takes
        draw_card(canvas, self, self._card(), right)
        self.selection.finish(canvas)
        draw_arrow_legend(canvas, window)
        if self.age < DOUBLE_CLICK:  # Enter or A opens the shop too, and a second tap must not buy
            self.ui.controls.shortcut("settling", lambda: None, pygame.K_RETURN)

    def _draw_footer(self, row: FRect) -> None:
        """Draw the undo button, and whichever key hints fit beside it."""
        hints: list[Hint] = [
            (TAB_KEYS, tr("Switch tab")),
            (("realms.leave", pygame.K_ESCAPE), tr("Leave")),
        ]
        self.draw_hints(row, draw_undo_button(self, row).right, hints)

    def _draw_lost_and_found(self, canvas: Canvas, box: FRect) -> None:
        """If it overfills the shelf, the last place holds a button that turns the page."""
        cells = shelf_cells(box)
        if len(self._lost) > PAGE:
            page, pages = self._lost_from // (PAGE - 1) + 1, ceil(len(self._lost) / (PAGE - 1))
            label = tr("Page {page} of {pages}", page=page, pages=pages)
            widgets.button(self.ui, "more", cells.pop(), label, self._turn_page)
        self._offers.draw_lost_and_found(canvas, cells, self._lost[self._lost_from :][: len(cells)])

    def _turn_page(self) -> None:
        self._lost_from += PAGE - 1
        if self._lost_from >= len(self._lost):
            self._lost_from = 0
        self.selection.at = self._first_on(LOST)

    def _best_buys(self) -> dict[str, str | None]:
        """By tab. They change only with the gold, the bags or what is worn."""
        hero = self.run.hero
        key = (hero.gold, [*hero.worn.values()], [item.id for item in inventory.carried(self.run)])
        if key != self._advice[0]:
            best = {tab: advice.best_buy(self.run, kinds) for tab, kinds in self._pages.items()}
            self._advice = (key, best)
        return self._advice[1]

    def _first_on(self, tab: str) -> Offer:
        run = self.run
        if tab == UPGRADES:
            offers = [Upgrade(section) for section in run.hero.upgrades]
            return min(offers, key=lambda offer: bool(self.context.refusal(offer)))
        if tab == LOST:
            return Reclaim(self._lost[self._lost_from])
        if tab == SELL:
            slots = [
                InBag(it, i) for it in inventory.SECTIONS for i in range(len(run.hero.bags[it]))
            ]
            return next(filter(self._can_sell, slots), slots[0])
        return Buy(shelf.first_pick(run, {tab: self._pages[tab]}) or self._pages[tab][0])

    def _can_sell(self, place: InBag) -> bool:
        item = item_moves.item_at(self.run, place)
        return item is not None and not self.context.refusal(Sell(item.id))

    def _open_tab(self, index: int) -> None:
        self.tab, self.ui.toast = self._tabs[index], None
        self.selection.at = self._first_on(self.tab)

    def _draw_tabs(self, canvas: Canvas, row: FRect) -> None:
        labels, controls = [self._labels[tab] for tab in self._tabs], self.ui.controls
        names, shown = [f"tab:{label}" for label in labels], labels[:]
        if row.w < LEAST_TAB * len(labels):  # too narrow for the longest label
            shown[self._tabs.index(UPGRADES)] = tr("Slots")
        widgets.tabs(self.ui, row, shown, self._tabs.index(self.tab), self._open_tab, names=names)
        self.offer_tab_keys()
        for index, (tab, label) in enumerate(zip(self._tabs, labels, strict=True)):
            if button := controls.find(f"tab:{label}"):
                button.keys = (pygame.K_1 + index,)
                if self._best_buys().get(tab):
                    draw_arrow(canvas, (button.box.right - 10, row.top + 6), 21)

    def _card(self) -> Card:
        offer = self.selection.at
        if isinstance(offer, Buy):
            return trades.buying_card(self, offer.kind)
        if isinstance(offer, Upgrade):
            return upgrade_card(self, offer.section)
        if isinstance(offer, Reclaim):
            return reclaiming_card(self, offer.kind)
        if item := item_moves.item_at(self.run, offer):
            return trades.selling_card(self, item)
        share = percent(self.run.rules.items.sale_share)
        terms = tr("Merchants pay {share} of an item's price.", share=share)
        return Card("coin", tr("Sell"), [Line(tr("Choose something to sell.")), Line(terms)])


def _below_tabs(column: FRect) -> FRect:
    return column.move(0, TAB_HEIGHT + 10).move_to(h=column.h - TAB_HEIGHT - 10)
