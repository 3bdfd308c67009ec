"""Floating text stacks, merges and fades as its style says."""

from dataclasses import replace
from unittest.mock import Mock

from shardkeep.ui.play.floating_text import FloatingText, TextStyle

STYLE = TextStyle(
    1, rise=10, row_height=20, overlap=lambda a, b: (a.anchor, a.row) == (b.anchor, b.row)
)
HERO, SLUG = (0, 100), (300, 100)


def heights(text, now=0, **options):
    canvas = Mock()
    text.draw(canvas, lambda anchor: anchor, now, **options)
    return {call.args[0]: call.args[1][1] for call in canvas.heading.mock_calls}


def saying(words, style=STYLE, **options):
    text = FloatingText(style)
    for word in words:
        text.add(word, HERO, "white", 20, 0, **options)
    return text


def test_texts_on_one_fighter_stack_and_the_oldest_gives_way_to_a_fourth():
    text = saying("abcd")
    text.add("e", SLUG, "white", 20, 0)
    assert heights(text) == {"d": 100, "b": 80, "c": 60, "e": 100}


def test_a_stack_may_grow_downward_or_be_pushed_up():
    assert heights(saying("ab", stacks_down=True)) == {"a": 100, "b": 120}
    pushed = replace(STYLE, overlap=lambda a, b: True, pushes_up=True)
    assert heights(saying("abcd", pushed)) == {"d": 100, "c": 80, "b": 60}


def test_a_quick_run_of_amounts_adds_up_and_a_later_one_starts_afresh():
    style = replace(STYLE, merges=True, stack_seconds=0.5)
    text = saying(["+{amount} gold"] * 2, style, amount=600)
    text.add("+{amount} gold", HERO, "white", 20, 0.6, amount=5)
    assert list(heights(text, 0.6)) == ["+1,200 gold", "+5 gold"]


def test_a_text_rises_unless_motion_is_reduced_and_then_goes():
    text = saying("a")
    assert heights(text, 0.25) == {"a": 95}
    assert heights(text, 0.25, rises=False) == {"a": 100}
    assert heights(text, 1) == {}
