import pygame
import pytest
from driver.focus_routes import out_of_reach, routes
from pygame import K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_SPACE

from shardkeep.campaigns.realms.commands import Enter
from shardkeep.campaigns.realms.view import Status
from shardkeep.ui.art.palette import BAD, GOOD
from shardkeep.ui.realms.hud.tooltips import item_tip, status_tip
from shardkeep.ui.realms.screens.inventory.item_moves import InBag
from shardkeep.ui.realms.screens.inventory.screen import InventoryScreen
from tests.ui.reading import tooltip, words_on
from tests.ui.realms.panel_scenes import bag, context_for, packed, press, show, worn


def inventory(driver, **scene):
    return show(driver, InventoryScreen(context_for(driver, **scene)))


def test_it_closes_by_three_keys_and_a_button(driver):
    for key in (K_ESCAPE, pygame.K_i, pygame.K_TAB, None):
        inventory(driver)
        driver.key(key) if key else driver.click("close")
        assert not isinstance(driver.screen, InventoryScreen)


def test_gear_is_dragged_on_off_and_about(driver):
    run = inventory(driver, level=5, carrying="HA02")
    driver.drag("bag:armour:3", "worn:chest")
    assert driver.ui.toast.text == "That does not go there."
    driver.drag("bag:armour:3", "worn:head")
    assert worn(run)["head"] == "HA02"
    driver.drag("worn:head", "bag:armour:9")
    assert "head" not in worn(run)
    driver.drag("bag:armour:9", "bag:armour:0")
    assert (bag(run, "armour")[0], bag(run, "armour")[9]) == ("HA02", "HA01")
    driver.drag("bag:armour:0", "ground")
    assert [loot.kind for loot in run.scene.loot] == ["HA02"]


def test_gear_let_go_over_nothing_stays_put(driver):
    run = inventory(driver)
    driver.drag("bag:weapon:1", "figure:health")
    driver.click("bag:weapon:5")
    assert bag(run, "weapon")[:2] == ["MW01", "RW01"]


def test_potions_are_dragged_onto_the_pouch_and_off_it(driver):
    run = inventory(driver, size=2)
    driver.drag("bag:potion:0", "pouch:1")
    driver.drag("pouch:1", "pouch:0")
    assert packed(run) == ["P01", "P07"]
    driver.drag("pouch:0", "bag:potion:3")
    driver.drag("pouch:1", "figure:health")
    assert packed(run) == [None, None]
    assert bag(run, "potion")[:2] == ["P01", "P07"]


def test_a_right_click_equips_or_packs_and_a_click_only_selects(driver):
    run = inventory(driver, size=2)
    driver.click("bag:weapon:1")
    assert worn(run)["weapon"] == "MW01"
    assert driver.sees("equip")
    driver.click("bag:weapon:1", pygame.BUTTON_RIGHT)
    driver.click("bag:potion:0", pygame.BUTTON_RIGHT)
    assert worn(run)["weapon"] == "RW01"
    assert packed(run) == ["P07", "P01"]


def test_gear_above_the_heros_level_is_marked_and_refused(driver):
    run = inventory(driver, carrying="MW02")
    assert "Lv 4" in words_on(driver)
    driver.drag("bag:weapon:2", "worn:weapon")
    assert worn(run)["weapon"] == "MW01"
    assert "need level 4" in driver.ui.toast.text


def test_keys_alone_equip_move_and_drop(driver):
    run = inventory(driver, level=4, carrying="MW02")
    assert driver.screen.selection.at == InBag("weapon", 2)
    press(driver, K_RETURN, pygame.K_a, K_SPACE, K_RIGHT, K_RIGHT, K_RETURN)
    assert worn(run)["weapon"] == "MW02"
    assert bag(run, "weapon")[:4] == ["MW01", None, "MW02", "RW01"]
    press(driver, K_SPACE, K_LEFT, K_ESCAPE, K_RIGHT, pygame.K_x)
    assert isinstance(driver.screen, InventoryScreen)
    assert [loot.kind for loot in run.scene.loot] == ["RW01"]


def test_keys_alone_pack_the_pouch(driver):
    run = inventory(driver, level=4, size=2, carrying="MW02")
    driver.steer_to("bag:potion:0")
    driver.key(pygame.K_2)
    assert packed(run) == ["P07", "P01"]


def test_the_arrows_reach_every_slot_button_and_figure(driver):
    inventory(driver, size=2)
    reached = {stop.name for stop, _ in routes(driver.ui)}
    assert {"worn:boots", "pouch:1", "sort:potion", "upgrade:pouch", "figure:armour"} <= reached
    assert sum(name.startswith("bag:") for name in reached) == 32 + 24 + 8
    assert out_of_reach(driver.ui) == []


def test_a_gamepad_alone_equips_moves_drops_and_reads_a_figure(driver):
    run = inventory(driver, level=4, carrying="MW02")
    for name in ("a", "left", "x", "right", "right", "x", "left", "left", "left", "right_trigger"):
        driver.button(name)
    assert worn(run)["weapon"] == "MW02"
    assert bag(run, "weapon")[:4] == [None, None, "MW02", "RW01"]
    driver.steer_to("figure:armour", is_on_pad=True)
    assert "A hit of 20 costs you" in words_on(driver)
    driver.button("y")
    assert not isinstance(driver.screen, InventoryScreen)


def test_at_a_large_scale_large_bags_stand_behind_tabs(driver):
    driver.ui.settings.ui_scale = 125
    run = inventory(driver, size=4)
    driver.button("left_shoulder")
    assert not driver.sees("bag:weapon:0")
    for name in ("right_shoulder", "right", "a"):
        driver.button(name)
    assert worn(run)["weapon"] == "RW01"


def test_an_inventory_key_that_the_menus_need_does_not_close_it(driver):
    driver.ui.bindings.bind("realms.inventory", pygame.KSCAN_I, pygame.KSCAN_LEFT)
    inventory(driver, level=4, carrying="MW02")
    driver.key(K_LEFT)
    assert driver.screen.selection.at == InBag("weapon", 1)


def test_a_held_key_goes_on_moving_the_selection(driver):
    inventory(driver)
    driver.steer_to("bag:armour:0")
    driver.hold(pygame.K_d)
    driver.wait(0.6, 0.1)
    driver.let_go(pygame.K_d)
    driver.wait(0.3, 0.1)
    assert driver.screen.selection.at == InBag("armour", 4)


def test_r22_a_double_click_buys_one_upgrade(driver):
    run = inventory(driver, level=16, gold=2000, carrying="CA02")
    driver.click("upgrade:pouch")
    driver.click("upgrade:pouch")
    assert (run.hero.gold, len(run.hero.pouch)) == (1400, 2)
    driver.click("sort:armour")
    assert bag(run, "armour")[:3] == ["HA01", "CA02", "CA01"]


def test_a_refused_upgrade_and_a_locked_slot_are_explained(driver):
    inventory(driver)
    assert "needs level 10" in tooltip(driver, "upgrade:armour")
    assert "750 gold from level 15" in tooltip(driver, "locked:armour:40")


def test_r20_the_pouch_is_not_packed_in_a_stage(driver):
    context = context_for(driver, by="dungeon_1")
    context.apply(Enter("dungeon_1_normal"))
    run = show(driver, InventoryScreen(context))
    driver.drag("bag:potion:0", "pouch:0")
    assert packed(run) == ["P07"]
    assert driver.ui.toast.text == "You can change what is in your pouch only in a hub."


def test_a_watcher_changes_nothing(driver):
    run = inventory(driver, bot=object())
    driver.drag("bag:weapon:1", "worn:weapon")
    assert worn(run)["weapon"] == "MW01"
    assert "You can only watch." in driver.ui.toast.text


def test_a_tooltip_compares_with_what_is_worn(driver):
    run = context_for(driver).run
    colours = {line.text.split(" (")[0]: line.colour for line in item_tip(run, "MW03").lines}
    assert colours["+8  Damage"] == GOOD
    assert [colour for text, colour in colours.items() if "Attacks" in text] == [BAD]
    assert not any("Against" in line.text for line in item_tip(run, "MW01").lines)


@pytest.mark.parametrize(
    ("subject", "expected"),
    [
        ("MW14", "Bleeding III: Drains 3 health a second. Slows by 20%. Lasts 20 s."),
        ("MW08", "Knockback II: Pushes 25% further."),
        ("CA09", "Stops Bleeding I and II. Bleeding III counts as I."),
        ("P08", "Restores 90 health at once."),
        (Status("element", 2, 61, 600, True), "2 health a second. Weakens hits by 10%"),
        (Status("speed", 3, 61, 3600, False), "You walk 20% faster. 2 s left."),
    ],
)
def test_r8_r18_tooltips_give_the_true_numbers(driver, subject, expected):
    tip = (item_tip if isinstance(subject, str) else status_tip)(context_for(driver).run, subject)
    assert expected in " ".join(line.text for line in tip.lines)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_down_from_a_bags_first_slot_stays_among_the_bags(driver, size):
    inventory(driver, size=size)
    driver.steer_to("bag:weapon:0", is_on_pad=True)
    driver.button("down")
    assert driver.ui.focus.at.name.startswith("bag:")


@pytest.mark.parametrize(
    "undo",
    [
        lambda driver: driver.click("undo"),
        lambda driver: driver.key(pygame.K_z),
        lambda driver: driver.button("left_trigger"),
    ],
    ids=["mouse", "keys", "gamepad"],
)
def test_r38_an_upgrade_bought_here_is_undone_here(driver, undo):
    run = inventory(driver, level=10, gold=500)
    driver.click("upgrade:armour")
    assert "Undo: Armour upgrade, +500 gold" in words_on(driver)
    undo(driver)
    assert (run.hero.gold, len(bag(run, "armour"))) == (500, 16)


@pytest.mark.parametrize(
    ("section", "source", "opened"),
    [("weapon", "bag:weapon:1", "bag:weapon:20"), ("pouch", "bag:potion:0", "pouch:1")],
)
def test_r38_undoing_an_upgrade_puts_down_what_was_lifted_from_its_slots(
    driver, section, source, opened
):
    run = inventory(driver, level=10, gold=5000, carrying="P02")
    driver.click(f"upgrade:{section}")
    driver.drag(source, opened)
    driver.click("move")
    assert driver.sees("put")
    driver.key(pygame.K_z)
    assert (run.hero.gold, driver.sees(opened), driver.sees("put")) == (5000, False, False)


@pytest.mark.parametrize(
    ("size", "scale", "across"),
    [((1280, 720), 100, 16), ((1024, 576), 100, 16), ((1024, 576), 125, 11)],
)
def test_r21_a_row_has_sixteen_slots_where_they_fit(open_window, size, scale, across):
    driver = open_window(size)
    driver.ui.settings.ui_scale = scale
    inventory(driver, size=4)
    driver.screen.selection.at = InBag("armour", 0)
    driver.wait(0.1, 0.1)
    tops = [driver.ui.controls.find(f"bag:armour:{index}").box.top for index in range(64)]
    assert tops.count(tops[0]) == across
