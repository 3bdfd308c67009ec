import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shardkeep.engine.content.files import decode_text, visible_files
from shardkeep.engine.errors import BadFile

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
WESTERN = ["", "a = 1\n", "# café", "# ÀÉÎÕÜ\n", "a\xa0=\xa01\n", 'name = "Éowyn’s “axe”, 5€"']
OTHERS = ['name = "Żółta"', 'name = "龙之谷"', "# Привет\n", 'name = "Wolf 🐺"', "# ×→★☆♥♦ ░▒▓\n"]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, mark):
    for text in WESTERN + OTHERS:
        assert decode_text((mark + text).encode(encoding), "a.toml") == text


@pytest.mark.parametrize("text", WESTERN)
def test_windows_1252_is_read(text):
    assert decode_text(text.encode("cp1252"), "a.toml") == text


@given(st.text(st.characters(exclude_categories=["Cc", "Cs"])))
def test_any_text_in_utf_8_is_read_as_utf_8(words):
    text = f'<?xml encoding="windows-1252"?>{words}'
    assert decode_text(text.encode(), "a.svg") == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file_is_read(encoding):
    text = "a = 1\n" * 100_000 + "# é"
    assert decode_text(text.encode(encoding), "a.toml") == text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["#", "{}", "# 龙", 'icon = "😀"', f"# {'龙之谷' * 40}\na = 1"])
def test_a_short_or_mostly_chinese_file_needs_no_byte_order_mark(text, encoding):
    assert decode_text(text.encode(encoding), "a.toml") == text


@pytest.mark.parametrize("text", ["# \xa0", "# Ã©", "# \x1b[0m", "a = 1\n\x1a", "a = 1\n\0\0\0"])
def test_utf_8_is_read_however_odd_its_letters(text):
    assert decode_text(text.encode(), "a.toml") == text


def test_every_kind_of_line_end_is_read():
    assert decode_text(b"a\r\nb\rc\n", "a.toml") == "a\nb\nc\n"


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        random.Random(1).randbytes(3000),
        bytes(64),
        b"\x81\x8d\x8f\x90",
        "a = 1".encode("utf-16")[:-1],
    ],
    ids=["picture", "noise", "zeros", "no letters", "half a letter"],
)
def test_a_binary_file_is_refused(data):
    with pytest.raises(BadFile, match=r"a\.toml: this is not a text file"):
        decode_text(data, "a.toml")


@pytest.mark.slow
def test_the_games_own_files_are_read_without_loading_the_decoder():
    script = """
import sys, shardkeep
from shardkeep.campaigns.story import story
from shardkeep.storage.settings import read_settings
story(), read_settings(), shardkeep.new_game("keeper")
sys.exit("charset_normalizer" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_hidden_files_are_not_listed(tmp_path):
    for name in ("b.toml", "._a.toml", "a.toml", "a.txt"):
        (tmp_path / name).touch()
    assert visible_files(tmp_path, "*.toml") == [tmp_path / "a.toml", tmp_path / "b.toml"]
