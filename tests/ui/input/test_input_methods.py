"""Text input as a Chinese or Japanese input method meets it."""

import pygame
import pytest

from shardkeep.ui.toolkit.fields import Field, Fields
from shardkeep.ui.toolkit.screen import Screen
from tests.ui.reading import words_on

BOX = pygame.FRect(100, 200, 300, 40)


class Form(Screen):
    def __init__(self, ui):
        super().__init__(ui)
        self.fields, self.value = Fields(ui), "road"

    def draw(self, canvas):
        self.fields.draw(Field("name", BOX, self.value, lambda text: setattr(self, "value", text)))


@pytest.fixture
def asked(monkeypatch):
    """What SDL is asked for: "off", "on" or a box."""
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda box: calls.append(tuple(box)))
    return calls


@pytest.fixture
def form(asked, open_window):
    driver = open_window((640, 360))
    driver.ui.show_only(Form(driver.ui))
    driver.wait(0.5, 0.25)
    return driver


def test_text_input_is_on_only_while_a_field_is_typed_into(form, asked):
    assert set(asked) == {"off"}
    asked.clear()
    form.click("name")
    assert asked == ["on", (50, 100, 150, 20)]
    form.key(pygame.K_RETURN)
    assert asked[2:] == ["off"]


def test_leaving_the_screen_in_mid_word_turns_it_off(form, asked):
    form.click("name")
    form.ui.go_home()
    form.wait(0.02)
    assert asked[-1] == "off"


def test_it_is_turned_off_again_once_the_window_has_the_focus(form, asked):
    asked.clear()
    form.send(pygame.WINDOWFOCUSGAINED)
    assert asked == ["off"]


def test_a_composition_is_shown_at_the_caret_and_keeps_its_keys_until_it_is_chosen(form):
    form.click("name")
    form.key(pygame.K_HOME)
    form.send(pygame.TEXTEDITING, text="dao", start=3, length=0)
    assert "daoroad" in words_on(form)
    form.key(pygame.K_RETURN)
    form.write("道")
    form.key(pygame.K_RETURN)
    assert form.screen.value == "道road"


def test_a_long_composition_that_linux_sends_in_pieces_is_shown_whole(form):
    form.click("name")
    form.key(pygame.K_HOME)
    for start, piece in ((0, "zhong"), (0, "zhong wen"), (9, " dao ")):
        form.send(pygame.TEXTEDITING, text=piece, start=start, length=len(piece))
    assert "zhong wen dao road" in words_on(form)


def test_a_cancelled_composition_leaves_the_text_as_it_was(form):
    form.click("name")
    form.send(pygame.TEXTEDITING, text="dao", start=3, length=0)
    form.send(pygame.TEXTEDITING, text="", start=0, length=0)
    form.key(pygame.K_RETURN)
    assert (form.screen.value, form.ui.controls.text_input) == ("road", None)
