"""Text of any length is fitted or wrapped in a few steps."""

from unittest.mock import Mock, patch

import pygame
import pytest

from shardkeep.ui.art import lettering

LONG = {
    "sentences": "Slugs are tougher. " * 200,
    "word": "w" * 4000,
    "rows": "a\n" * 2000,
    "book": "Slugs are tougher. " * 200_000,
}


@pytest.fixture
def font():
    """Counts what is asked of the real font."""
    pygame.font.init()
    with patch.object(
        lettering, "font", return_value=Mock(wraps=lettering.font("body", 16))
    ) as spy:
        yield spy.return_value


def letters_handled(font):
    return sum(len(call.args[0]) for call in font.size.mock_calls + font.render.mock_calls)


@pytest.mark.parametrize("kind", ["sentences", "word", "book"])
def test_a_long_line_is_cut_to_fill_its_room(font, kind):
    picture = lettering.fitted(LONG[kind], "body", 16, "#ffffff", 0, 300, 14)
    assert 275 < picture.width <= 300
    assert font.render.call_args.args[0].endswith("…")
    assert letters_handled(font) < 10_000


@pytest.mark.parametrize("kind", LONG)
def test_a_long_paragraph_is_cut_after_eighteen_rows(font, kind):
    picture = lettering.paragraph(LONG[kind], 16, "#ffffff", 300, False)
    assert round(picture.height / font.get_linesize()) == 18
    assert picture.width <= 300
    assert letters_handled(font) <= 2000 + len("…")


def test_a_line_that_is_a_little_too_long_is_squeezed_and_stays_whole(font):
    room = round(font.size("Slugs are tougher.")[0] * 0.8)
    assert lettering.fitted("Slugs are tougher.", "body", 16, "#ffffff", 0, room, 16).width == room
    assert font.render.call_args.args[0] == "Slugs are tougher."


def test_a_paragraph_shrinks_and_is_squeezed_into_its_room():
    pygame.font.init()
    text, row = "Slugs are tougher. " * 4, lettering.font("body", 14).get_linesize()
    assert lettering.paragraph(text, 14, "#ffffff", 220, False).height > 2.5 * row
    picture = lettering.fitted_paragraph(text, 16, "#ffffff", (220, 2 * row + 2), False, 14)
    assert picture.width <= 220
    assert picture.height <= 2 * row + 2


def test_text_that_fits_is_whole_and_is_drawn_once(font):
    lettering.paragraph("Slugs are tougher. " * 10, 16, "#ffffff", 300, False)
    assert [call.args[0] for call in font.render.mock_calls] == ["Slugs are tougher. " * 10]


def test_a_no_break_space_still_parts_two_words():
    assert lettering.printable("Giant\xa0slug\x1b") == "Giant slug"


def test_lines_break_at_newlines_and_between_words():
    pygame.font.init()
    width = lettering.font("body", 16).size("Slugs are")[0]
    lines = lettering.wrap("Slugs are tougher.\n\nRun", "body", 16, width)
    assert lines == ("Slugs are", "tougher.", "", "Run")


def test_a_word_wider_than_a_line_is_divided_except_in_a_heading():
    pygame.font.init()
    lines = lettering.wrap("w" * 30, "body", 16, 100)
    assert "".join(lines) == "w" * 30
    assert max(lettering.font("body", 16).size(line)[0] for line in lines) <= 100
    assert lettering.wrap("Necromancer King", "heading", 16, 40) == ("Necromancer", "King")
