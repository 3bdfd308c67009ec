import pygame
import pytest
from pygame import K_DOWN, K_PAGEDOWN, K_RETURN

from shardkeep.campaigns.realms.commands import Buy, Upgrade
from shardkeep.campaigns.realms.content.loading import realms_content
from shardkeep.campaigns.realms.rules import inventory
from shardkeep.campaigns.realms.rules.shop import stock
from shardkeep.ui.realms.screens.inventory.item_moves import InBag
from shardkeep.ui.realms.screens.shop.screen import ShopScreen
from tests.ui.reading import words_on
from tests.ui.realms.panel_scenes import bag, context_for, packed, press, show, worn


def shop(driver, merchant="blacksmith", seconds=0.45, **scene):
    return show(driver, ShopScreen(context_for(driver, by=merchant, **scene), merchant), seconds)


def named(driver, prefix):
    return [name for name in driver.ui.controls.names() if name.startswith(prefix)]


def test_r24_the_tabs_hold_the_whole_stock(driver):
    run, shown = shop(driver), []
    for tab in named(driver, "tab:"):
        driver.click(tab)
        shown += [name.removeprefix("stock:") for name in named(driver, "stock:")]
    assert sorted(shown) == sorted(stock(run, "blacksmith"))
    driver.key(pygame.K_e)
    assert not isinstance(driver.screen, ShopScreen)


def test_it_opens_on_the_best_buy_which_enter_buys_and_equips_once(driver):
    run = shop(driver, level=5, gold=200)
    assert "Best buy" in words_on(driver)
    press(driver, K_RETURN, K_RETURN)
    assert (run.tables.weapons[worn(run)["weapon"]].level_req, run.hero.gold) == (4, 120)


def test_it_does_not_recommend_what_a_spare_already_beats(driver):
    shop(driver, level=8, gold=100, carrying="MW03 HA04")
    assert driver.screen.selection.at == Buy("CA03")


def test_a_penniless_hero_is_shown_what_to_save_for(driver):
    run = shop(driver)
    assert driver.screen.selection.at == Buy("MW02")
    assert "You need 80 more gold." in words_on(driver)
    press(driver, K_RETURN, pygame.K_b)
    assert not inventory.owned(run, "MW02")


def test_a_second_tap_of_the_key_that_opened_it_buys_nothing(driver):
    run = shop(driver, seconds=0.1, level=5, gold=200)
    driver.key(K_RETURN)
    assert run.hero.gold == 200


def test_clicks_on_wares_only_select_and_a_double_click_on_buy_buys_one(driver):
    run = shop(driver, level=8, gold=500)
    for button in (pygame.BUTTON_LEFT, pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
        driver.click("stock:MW03", button)
    assert run.hero.gold == 500
    driver.click("buy")
    driver.click("buy")
    assert (run.hero.gold, inventory.owned(run, "MW03")) == (300, 1)


def test_gear_above_the_heros_level_is_bought_only_after_a_question(driver):
    run = shop(driver, gold=500)
    driver.click("stock:MW03")
    driver.click("buy_and_equip")
    driver.click("buy")
    assert run.hero.gold == 500
    driver.click("Buy for 200")
    assert (run.hero.gold, inventory.owned(run, "MW03")) == (300, 1)


def test_gear_already_owned_is_equipped_and_not_bought_again(driver):
    run = shop(driver, level=4, gold=500, carrying="MW02")
    driver.click("tab:Melee")
    driver.click("stock:MW02")
    driver.key(K_RETURN)
    assert (worn(run)["weapon"], run.hero.gold) == ("MW02", 500)


def test_potions_are_bought_by_one_or_five_and_packed(driver):
    run = shop(driver, "potion_seller", gold=280, size=2)
    press(driver, K_RETURN, pygame.K_b)
    assert (run.hero.pouch[0].count, run.hero.gold) == (9, 100)
    press(driver, K_DOWN, K_DOWN, K_RETURN, pygame.K_p)
    assert packed(run) == ["P07", "P04"]


def test_r24_selling_takes_a_selection_and_a_button(driver):
    run = shop(driver, carrying="MW03 P01 P01")
    driver.click("tab:Sell")
    for place in ("bag:weapon:2", "bag:weapon:2", "bag:weapon:0"):
        driver.click(place)
    driver.click("sell")
    assert (run.hero.gold, driver.ui.toast.text) == (0, "You cannot sell what is equipped.")
    driver.click("bag:weapon:2")
    press(driver, K_RETURN, K_RETURN)
    assert (run.hero.gold, bag(run, "weapon")[:3]) == (50, ["MW01", "RW01", None])
    driver.click("bag:potion:0")
    driver.click("sell_all")
    assert run.hero.gold == 125


def test_r22_keys_alone_buy_an_upgrade(driver):
    run = shop(driver, "potion_seller", level=10, gold=600)
    press(driver, pygame.K_r, K_PAGEDOWN, K_DOWN, K_DOWN, K_DOWN, K_RETURN)
    assert (run.hero.gold, len(run.hero.pouch)) == (0, 2)
    driver.key(pygame.K_q)
    assert driver.screen.tab == "sell"


def test_a_gamepad_alone_buys_packs_and_sells(driver):
    run = shop(driver, "potion_seller", gold=280, size=2, carrying="MW03")
    for name in ("a", "x", "down", "down", "a", "y", "right_shoulder"):
        driver.button(name)
    assert (run.hero.pouch[0].count, packed(run)) == (9, ["P07", "P04"])
    driver.choose("bag:weapon:2", is_on_pad=True)
    assert not inventory.owned(run, "MW03")
    driver.button("b")
    assert not isinstance(driver.screen, ShopScreen)


def test_pressing_a_tab_twice_sells_nothing(driver):
    run = shop(driver, carrying="MW03")
    driver.choose("tab:Sell", is_on_pad=True)
    before = bag(run, "armour"), bag(run, "weapon"), bag(run, "potion")
    driver.button("a")
    assert driver.screen.tab == "sell"
    assert (bag(run, "armour"), bag(run, "weapon"), bag(run, "potion")) == before


def test_a_watcher_buys_nothing(driver):
    run = shop(driver, level=5, gold=200, bot=object())
    press(driver, K_RETURN, pygame.K_b)
    assert run.hero.gold == 200


@pytest.mark.parametrize(
    "undo",
    [
        lambda driver: driver.click("undo"),
        lambda driver: driver.key(pygame.K_z),
        lambda driver: driver.button("left_trigger"),
    ],
    ids=["mouse", "keys", "gamepad"],
)
def test_r38_undo_says_what_it_takes_back_and_does_so(driver, undo):
    run = shop(driver, level=5, gold=200)
    press(driver, K_RETURN)
    bought = worn(run)["weapon"]
    assert f"Undo: return {run.tables.weapons[bought].name}, +80 gold" in words_on(driver)
    undo(driver)
    assert (worn(run)["weapon"], run.hero.gold, inventory.owned(run, bought)) == ("MW01", 200, 0)
    undo(driver)
    assert driver.ui.toast.text == "There is no trade to undo on this visit."


def test_r38_undoing_an_upgrade_with_one_of_its_slots_selected_moves_the_selection(driver):
    run = shop(driver, level=10, gold=500)
    driver.screen.context.attempt(Upgrade("weapon"))
    driver.click("tab:Sell")
    driver.click("bag:weapon:20")
    driver.key(pygame.K_z)
    assert (run.hero.gold, driver.screen.selection.at) == (500, InBag("weapon", 1))


def test_r39_the_best_buy_in_the_dungeon_resists_bleeding(driver):
    run = shop(driver, level=5, gold=60, carrying="MW02 HA02")
    driver.click("tab:Chest")
    driver.key(K_RETURN)
    assert worn(run)["chest"] == "CA03"


def lost_and_found(driver, kinds):
    context = context_for(driver, by="potion_seller")
    context.run.state.lost_and_found |= kinds
    return show(driver, ShopScreen(context, "potion_seller"))


def test_r37_a_gamepad_alone_takes_things_from_the_lost_and_found(driver):
    run = lost_and_found(driver, {"P04": 7, "MW13": 1})
    for name in ("left_shoulder", "a", "a", "right", "x"):
        driver.button(name)
    assert (inventory.owned(run, "MW13"), inventory.owned(run, "P04")) == (1, 7)


def test_r37_every_kind_of_item_can_be_reached_in_the_lost_and_found(driver):
    kinds, shown = list(realms_content().items), set()
    lost_and_found(driver, dict.fromkeys(kinds, 1))
    driver.click("tab:Found")
    for _ in range(8):
        shown |= {name.removeprefix("lost:") for name in named(driver, "lost:")}
        driver.choose("more", is_on_pad=True)
    assert shown == set(kinds)
