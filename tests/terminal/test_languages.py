"""The terminal game in other languages."""

import re

import pytest
from rich.cells import cell_len
from translating import pseudo

from shardkeep.campaigns import new_bot, new_game
from shardkeep.campaigns.keeper.text.names import COIN
from shardkeep.engine.translation import use_catalogue
from shardkeep.playthrough.session import Session
from shardkeep.terminal.context import TerminalContext
from shardkeep.terminal.displays.display import money_in_words
from shardkeep.terminal.launch import watch
from shardkeep.text import number
from shardkeep.text.languages import SHIPPED, use_language
from tests.terminal.players import AtLines, AtScreen, at_home, facing
from tests.terminal.test_minigames import BOSSES, UNTIMED_KEYS, under_attack

TYPED = {"back", "left", "right", "up", "down"}  # what the player types is the same everywhere
TOUR = ["s", "escape", "t", "escape", "i", "escape", "b", "?", "escape", "1", "h", "f", "y"]


def english_in(output):
    return set(pseudo.english_in(re.sub(r"\x1b\[[\d;?]*\w", "", output))) - TYPED


def screens():
    yield from AtScreen(*TOUR).play(new_game("keeper", seed=1))
    yield from AtScreen("k", "escape", "i").play(at_home(coins=12345))
    yield from AtScreen("1", "2", "3").play(facing("giant", "ogre", "demon_lord", stage=9))
    for name in BOSSES:
        yield from AtScreen("u", "enter", *UNTIMED_KEYS[name]).play(under_attack(name))


def test_the_full_screen_has_no_untranslated_word():
    use_catalogue(pseudo.catalogue())
    assert english_in("\n".join(screens())) == set()


def test_a_whole_campaign_in_plain_lines_has_no_untranslated_word():
    use_catalogue(pseudo.catalogue())
    game, player = new_game("keeper", seed=1), AtLines(["nonsense", "look", *TOUR])
    player.play(new_game("keeper", seed=2))
    watch(TerminalContext(player.display, Session(game)), new_bot("keeper", "smart"))
    assert game.outcome == "won"
    assert english_in(player.output) == set()


@pytest.mark.parametrize("code", SHIPPED)
def test_no_row_is_wider_than_the_terminal(code):
    use_language(code)
    rows = "\n".join(AtScreen(*TOUR).play(new_game("keeper", seed=1))).splitlines()
    assert max(map(cell_len, rows)) <= 80


@pytest.mark.parametrize("code", ["en", "it", "fr"])
def test_money_is_read_out_whole_however_its_thousands_are_parted(code):
    use_language(code)
    assert money_in_words(f"{number(2001)} {COIN}") == f"{number(2001)} coins"
