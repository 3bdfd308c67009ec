"""The name, the goal and the options."""

import re
from pathlib import Path

import pygame

from tests.ui.loop.editor.steps import save
from tests.ui.reading import words_on

MANUAL = Path(__file__).parents[4] / "docs" / "worlds.md"


def test_the_name_is_typed_as_text_and_its_keys_are_no_shortcuts(ring):
    ring.click("name")
    for key, letter in zip(b"ter", "Żéж", strict=True):
        ring.key(key)
        ring.write(letter)
    ring.key(pygame.K_LEFT)
    ring.write(" 2\n")
    ring.key(pygame.K_HOME)
    ring.key(pygame.K_DELETE)
    ring.click("landscape:snow")
    assert (ring.screen, ring.editor.state.tool) == (ring.editor, "road")
    ring.fill_in("description", "far " * 80)
    document = save(ring)
    assert (document["name"], document["landscape"]) == ("é 2ж", "snow")
    assert document["description"] == " ".join(["far"] * 50)


def test_typing_is_cancelled_by_escape_and_undone_in_one_step(driver):
    driver.click("name")
    driver.write("Lost")
    driver.key(pygame.K_ESCAPE)
    assert not driver.editor.files.is_changed
    driver.click("name")
    driver.write("Kept")
    driver.write(" twice")
    driver.chord(pygame.K_z)
    assert not driver.editor.files.is_changed
    driver.chord(pygame.K_z, pygame.KMOD_LGUI | pygame.KMOD_LSHIFT)
    assert driver.editor.state.draft.name == "Kept twice"


def test_a_click_places_the_caret_and_a_held_key_repeats(driver):
    driver.click("name")
    box = driver.ui.controls.find("name").box
    driver.click((box.left + 33, box.centery))
    driver.write("!")
    driver.hold(pygame.K_DELETE)
    driver.wait(1, 0.1)
    driver.let_go(pygame.K_DELETE)
    driver.key(pygame.K_RETURN)
    assert driver.editor.state.draft.name == "My!"


def test_text_is_copied_from_one_field_to_another(driver):
    driver.click("name")
    driver.chord(pygame.K_c)
    driver.click("description")
    driver.chord(pygame.K_v)
    driver.key(pygame.K_TAB)
    assert driver.editor.state.draft.description == "My world"


def test_undo_works_on_a_keyboard_without_latin_letters(ring):
    ring.send(pygame.KEYDOWN, key=ord("я"), scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LCTRL)
    assert not ring.editor.state.draft.road


def test_l33_a_nested_goal_is_built_and_read_back(ring):
    ring.click("tab:goal")
    ring.fill_in("goal:quantity", "3")
    ring.click("goal:nest")
    ring.click("goal.1.1:kind")
    ring.click("goal:add")
    ring.click("goal.2:kind")
    ring.fill_in("goal.2:quantity", "lots")
    assert ring.ui.toast.text == "Gold: Expected a number, found 'lots'."
    assert "3 cycles and (2,000 XP or all bosses) and 500 gold" in words_on(ring)
    ring.click("goal.0:remove")
    ring.click("goal:kind")
    inner = [{"goal": "experience", "quantity": 2000}, {"goal": "bosses"}]
    assert save(ring)["goal-condition"] == {
        "goal": "OR",
        "subgoals": [{"goal": "OR", "subgoals": inner}, {"goal": "gold", "quantity": 500}],
    }
    ring.click("goal:remove")
    assert "play is endless" in words_on(ring)


def test_a_long_goal_scrolls(driver):
    driver.click("tab:goal")
    for _ in range(4):
        driver.click("goal:nest")
    assert not driver.sees("goal.4.1:remove")
    driver.hover("goal.1:kind")
    driver.turn_wheel(-9)
    assert driver.sees("goal.4.1:remove")
    assert not driver.sees("goal:remove")


def test_l36_every_option_in_the_manual_can_be_set(ring):
    context = MANUAL.read_text("utf-8").partition("## Options")[2].partition("\n## ")[0]
    options = re.findall(r"^\| `(\w+)`", context, re.MULTILINE)
    switched = {"pickups": True, "ranged": False, "bosses": True}
    for page in ("rules", "loot"):
        ring.click(f"tab:{page}")
        for option in options:
            if ring.sees(name := f"option:{option}"):
                ring.click(name)
                ring.write("1")
    ring.fill_in("bonus_xp:zombie", "15")
    ring.click("rare:tree_stump")
    document = save(ring)
    assert document["rules"] == dict.fromkeys(options, 1) | switched | {"bonus_xp": {"zombie": 15}}
    assert document["rare_items"] == ["tree_stump"]
