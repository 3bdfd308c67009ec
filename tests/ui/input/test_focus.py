"""Keys and gamepads work a screen by moving the pointer from control to control."""

import pygame
import pytest
from driver.focus_routes import out_of_reach
from pygame import FRect

from shardkeep.ui.menus.dialog import Choice, Dialog
from shardkeep.ui.toolkit.controls import Control
from shardkeep.ui.toolkit.fields import Field, Fields
from shardkeep.ui.toolkit.screen import Screen
from tests.ui.reading import words_on

ON_BOTH = pytest.mark.parametrize("is_on_pad", [False, True], ids=["keys", "pad"])


class Bench(Screen):
    def __init__(self, driver, *controls):
        super().__init__(driver.ui)
        self.controls = list(controls)
        driver.ui.open(self)
        driver.wait(0)

    def draw(self, canvas):
        for control in self.controls:
            self.ui.controls.add(control)


def row(count, **details):
    return [
        Control(str(n), FRect(100 + 60 * n, 100, 50, 50), print, **details) for n in range(count)
    ]


@ON_BOTH
def test_a_switch_a_stepper_and_a_slider_need_no_mouse(options, is_on_pad):
    options.choose("reduced_motion", is_on_pad=is_on_pad)
    options.choose("game_speed:less", is_on_pad=is_on_pad)
    options.choose("music_volume", is_on_pad=is_on_pad)
    options.button("left") if is_on_pad else options.key(pygame.K_LEFT)
    settings = options.ui.settings
    assert (settings.reduced_motion, settings.game_speed, settings.music_volume) == (True, 75, 55)


def test_the_focus_shows_a_tooltip(options):
    options.steer_to("auto_equip")
    assert "Wear new gear that fills a slot" in words_on(options)


@ON_BOTH
def test_enter_takes_the_default_until_the_focus_has_moved(driver, is_on_pad):
    taken = []
    choices = [Choice(name, lambda name=name: taken.append(name)) for name in ("Yes", "No")]
    driver.ui.open(Dialog(driver.ui, "Well?", [], choices))
    driver.wait(0)
    driver.button("a") if is_on_pad else driver.key(pygame.K_RETURN)
    driver.ui.open(Dialog(driver.ui, "Well?", [], choices))
    driver.wait(0)
    driver.choose("No", is_on_pad=is_on_pad)
    assert taken == ["Yes", "No"]


def test_back_closes_a_dialog_only_by_a_choice_that_does_nothing(driver):
    for choices, is_closed in (([Choice("Go", print)], False), ([Choice("Stay")], True)):
        driver.ui.open(dialog := Dialog(driver.ui, "Well?", [], choices))
        driver.wait(0)
        driver.button("b")
        assert (driver.screen is not dialog) is is_closed


def test_the_focus_comes_back_to_where_it_left_a_screen(options):
    options.choose("controls", is_on_pad=True)
    options.button("b")
    assert options.ui.focus.is_at("controls")


def test_a_held_arrow_repeats_and_tab_goes_round(driver):
    Bench(driver, *row(6))
    driver.key(pygame.K_RIGHT)
    driver.hold(pygame.K_RIGHT)
    assert driver.ui.focus.is_at("1")
    driver.wait(1, 0.05)
    assert driver.ui.focus.is_at("5")
    driver.let_go(pygame.K_RIGHT)
    driver.key(pygame.K_TAB)
    assert driver.ui.focus.is_at("0")
    driver.chord(pygame.K_TAB, pygame.KMOD_LSHIFT)
    assert driver.ui.focus.is_at("5")


def test_it_passes_over_what_is_covered_and_leaves_what_has_gone(driver):
    controls = row(4)
    bench = Bench(driver, *controls, Control("lid", controls[1].box))
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_RIGHT)
    assert driver.ui.focus.is_at("2")
    del bench.controls[2]
    driver.wait(0)
    assert driver.ui.focus.is_at("3")


def test_holding_the_button_drags_and_the_other_button_is_a_right_click(driver):
    seen = []
    source, target = row(2)
    source.drag_end, source.right_click = lambda: seen.append("end"), lambda: seen.append("other")
    target.drop = lambda: seen.append("drop")
    Bench(driver, source, target)
    driver.steer_to("0", is_on_pad=True)
    driver.button("x")
    driver.chord(pygame.K_RETURN, pygame.KMOD_LSHIFT)
    driver.set_button("a", True)
    driver.button("right")
    driver.set_button("a", False)
    assert seen == ["other", "other", "drop", "end"]


def test_a_knock_does_not_hand_the_pointer_back_to_the_mouse_but_a_move_does(options):
    options.hover((300, 20))
    options.steer_to("hints")
    options.hover((302, 21))
    assert options.ui.controls.hovered == "hints"
    options.hover((350, 20))
    assert (options.ui.focus.is_on, options.ui.controls.hovered) == (False, None)


def test_the_left_stick_steps_and_the_right_one_points(driver):
    clicked = []
    Bench(driver, *row(2), Control("far", FRect(900, 0, 380, 720), lambda: clicked.append(1)))
    for _ in range(2):
        driver.tilt("left", 1, 0)
        driver.tilt("left", 0, 0)
    assert driver.ui.focus.is_at("1")
    driver.tilt("right", 1, 0)
    driver.wait(1, 0.1)
    driver.tilt("right", 0, 0)
    driver.button("a")
    assert clicked == [1]


def test_a_gamepad_types_on_a_keyboard_on_the_screen(driver):
    typed, fields = [], Fields(driver.ui)
    bench = Bench(driver)
    bench.draw = lambda canvas: fields.draw(Field("name", FRect(9, 9, 99, 30), "ab", typed.append))
    driver.wait(0)
    driver.choose("name", is_on_pad=True)
    driver.button("x")
    driver.button("left_shoulder")
    driver.choose("letter:2:1", is_on_pad=True)
    driver.button("start")
    assert typed == ["aE"]


def test_the_check_for_reach_names_a_button_that_no_arrow_leads_to(driver):
    Bench(driver, *row(2), Control("taken", FRect(), print, (pygame.K_RIGHT,)))
    assert out_of_reach(driver.ui) == ["no gamepad can press '1'"]


def test_a_field_takes_its_letters_from_text_events_and_not_from_keys(driver):
    typed, fields = [], Fields(driver.ui)
    bench = Bench(driver)
    bench.draw = lambda canvas: fields.draw(Field("name", FRect(9, 9, 99, 30), "", typed.append))
    driver.wait(0)
    driver.choose("name")
    for letter, place in (("é", pygame.KSCAN_2), ("ц", pygame.KSCAN_W)):
        driver.send(pygame.KEYDOWN, key=ord(letter), scancode=place)
        driver.write(letter)
    driver.key(pygame.K_RETURN)
    assert typed == ["éц"]
