"""No words are cut short, overlap or leave their sheet, whatever is shown."""

from itertools import combinations
from unittest.mock import patch

import pygame
import pytest

from shardkeep.campaigns.realms.commands import Buy, Sell
from shardkeep.campaigns.realms.events import Defeated
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.state import Cause, CauseCount
from shardkeep.campaigns.realms.text.names import name_of
from shardkeep.ui.art import lettering
from shardkeep.ui.art.cache import PictureCache
from shardkeep.ui.art.sprites import Sprites
from shardkeep.ui.realms.screens.defeat import DefeatScreen
from shardkeep.ui.realms.screens.inventory.item_moves import InBag
from shardkeep.ui.realms.screens.inventory.screen import InventoryScreen
from shardkeep.ui.realms.screens.portal import PortalScreen
from shardkeep.ui.realms.screens.shop.screen import ShopScreen
from shardkeep.ui.toolkit.canvas import Canvas
from tests.ui.realms.panel_scenes import context_for, show


@pytest.fixture(params=[(1280, 720), (1024, 576)], ids=["usual", "compact"])
def driver(open_window, request):
    """A window at each size, scaled so that a unit is a pixel."""
    driver = open_window(request.param)
    driver.ui.settings.ui_scale = 100 * 1280 // request.param[0]
    return driver


@pytest.fixture
def proofread(driver):
    """Returns a check of the top screen. Sprites are left blank, which saves shading them all."""
    texts, placed, put = {}, [], Canvas.put

    def noting(make):
        def make_and_note(text, *style):
            texts[picture := make(text, *style)] = text
            return picture

        return make_and_note

    def put_and_note(canvas, picture, *where, **how):
        box = put(canvas, picture, *where, **how)
        if picture in texts:
            placed.append((texts[picture], picture.get_bounding_rect().move(box.topleft)))
        return box

    def check(card_ends_at=None):
        placed.clear()
        driver.screen.draw(driver.ui.canvas)
        assert driver.ui.canvas.scale == pytest.approx(1)
        assert placed
        assert not [text for text, _ in placed if text.endswith("…")]
        cores = [(text, box.inflate(-3, -3)) for text, box in placed]  # outlines may touch
        assert not [(a[0], b[0]) for a, b in combinations(cores, 2) if a[1].colliderect(b[1])]
        if card_ends_at:
            rim = driver.ui.controls.find(card_ends_at).box.move_to(h=12).move(0, -12)
            assert not [text for text, box in placed if rim.colliderect(box)]

    driver.ui.canvas.cache = PictureCache()
    with (
        patch.object(lettering, "line", noting(lettering.line)),
        patch.object(lettering, "paragraph", noting(lettering.paragraph)),
        patch.object(Canvas, "put", put_and_note),
        patch.object(Sprites, "get", lambda *_: pygame.Surface((1, 1))),
    ):
        yield check


def hoarder(driver, **scene):
    """Every bag is full, and he wears the gear with the longest names and the most to lose."""
    context = context_for(driver, level=23, gold=987_654, size=4, **scene)
    run = context.run
    run.state.lost_and_found = dict.fromkeys(run.content.items, 1234)
    for kind in [*run.content.items] * 2:
        if room := inventory.room_for(run, kind):
            item = inventory.store(run, kind, min(room, 99) if kind in run.tables.potions else 1)
            if kind in ("MW26", "HA03", "CA11", "BA12"):
                run.hero.worn[inventory.slot_of(run.content.items[kind])] = item.id
    return context


def test_the_inventory_with_its_wordiest_cards(driver, proofread):
    run = show(driver, InventoryScreen(hoarder(driver)))
    driver.hover((9, 9))  # with the mouse, the card has less room
    for kind in ("RW14", "RW17", "MW28", "HA15", "CA16", "BA17", "P13"):
        section = inventory.section_of(run.content.items[kind])
        index = [item.kind for item in run.hero.bags[section]].index(kind)
        driver.screen.selection.at = InBag(section, index)
        proofread("pack" if section == "potion" else "equip")


@pytest.mark.parametrize("region", ["dungeon", "forest", "fantasy"])
def test_every_tab_of_every_shop(driver, proofread, region):
    for merchant in ("blacksmith", "potion_seller"):
        show(driver, ShopScreen(hoarder(driver, by=merchant, region=region), merchant))
        for tab in [name for name in driver.ui.controls.names() if name.startswith("tab:")]:
            driver.ui.controls.find(tab).click()
            proofread()


def test_the_wordiest_undo_button(driver, proofread):
    context = hoarder(driver, by="potion_seller")
    stack = next(item for item in context.run.hero.bags["potion"] if item.kind == "P15")
    context.attempt(Sell(stack.id, 99))
    for screen in (ShopScreen(context, "potion_seller"), InventoryScreen(context)):
        show(driver, screen)
        proofread()


def test_the_wordiest_wares_that_cannot_be_bought(driver, proofread):
    context = hoarder(driver, by="blacksmith", region="fantasy")
    context.run.hero.gold = 0
    show(driver, ShopScreen(context, "blacksmith"))
    for kind in ("RW14", "RW17", "MW28", "HA15", "CA16", "BA17"):
        driver.screen.selection.at = Buy(kind)
        proofread("equip" if inventory.owned(context.run, kind) else "buy_and_equip")


def test_every_portal(driver, proofread):
    context = context_for(driver)
    for name in context.run.tables.maps:
        show(driver, PortalScreen(context, name))
        proofread()


def test_defeat_by_the_longest_names(driver, proofread):
    context = context_for(driver)
    content = context.run.content
    casts = content.tables.casts.items()
    mobs = [Cause("mobs", kind, region, "stormcalling") for region, cast in casts for kind in cast]
    longest = sorted(mobs, key=lambda mob: len(name_of(content, mob)))[-8:]
    wounds = [CauseCount(mob, 12_345) for mob in longest]
    event = Defeated("fantasy_1_nightmare", longest[-1], 123_456, wounds)
    show(driver, DefeatScreen(context, event))
    proofread()
