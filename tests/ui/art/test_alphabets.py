"""No letter vanishes, and Chinese and Japanese wrap between their letters."""

import pygame
import pytest

from shardkeep.ui.art import lettering, typefaces

BUNDLED = [
    "Żółta ścieżka",
    "Příliš žluťoučký",
    "İğüşı",
    "Đường rừng Việt ặ",
    "Μονοπάτι",
    "Жёлтая її",
]
CJK = ["黄色的小路", "きいろいミチ", "노란길"]
FACES = ["heading", "body"]


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


@pytest.fixture
def cjk_fonts():
    if not typefaces.can_draw("".join(CJK)):
        pytest.skip("this system has no Chinese, Japanese or Korean font")


def pixels(text, face):
    return pygame.image.tobytes(lettering.line(text, face, 24, "#ffffff", 0), "RGBA")


def assert_each_letter_has_its_own_shape(text, face):
    letters = set(text) - {" "}
    shapes = {pixels(letter, face) for letter in letters}
    assert len(shapes - {pixels("\U000f0000", face)}) == len(letters)
    assert all(any(shape[3::4]) for shape in shapes)


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("text", BUNDLED)
def test_the_bundled_fonts_draw_european_and_vietnamese_letters(text, face):
    assert {typefaces.typeface_for(letter, face) for letter in text} <= {*typefaces.bundled(face)}
    assert_each_letter_has_its_own_shape(text, face)


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("text", CJK)
def test_the_systems_fonts_draw_the_rest(cjk_fonts, text, face):
    assert_each_letter_has_its_own_shape(text, face)


def test_an_accent_stored_apart_joins_its_letter():
    assert pixels("Z\u0307o\u0301", "body") == pixels("Żó", "body")


@pytest.mark.parametrize("face", FACES)
def test_chinese_wraps_anywhere_but_before_a_stop_or_after_an_opening_quote(cjk_fonts, face):
    text = "守护者把水晶打成六块，退回了城堡。他说：“来吧！”" * 3  # noqa: RUF001
    for width in range(70, 200, 13):
        lines = lettering.wrap(text, face, 16, width)
        assert "".join(lines) == text
        assert all(lettering.width_of(line, face, 16) <= width for line in lines)
        assert not [line for line in lines if line[0] in "，。：！”" or line[-1] == "“"]  # noqa: RUF001


def test_korean_wraps_between_words(cjk_fonts):
    width = lettering.width_of("노란 길을 따", "body", 16)
    assert lettering.wrap("노란 길을 따라서", "body", 16, width) == ("노란 길을", "따라서")
