"""Keeps text to the characters that a terminal can show."""

import re

from shardkeep.campaigns.keeper.text.narration import COIN, TOKEN

CURRENCIES = {COIN: "coin", TOKEN: "token"}
AMOUNT = re.compile(rf"([\d,]+) ([{COIN}{TOKEN}])")
# Each stand-in is as wide as what it replaces, so a finished layout survives the swap.
STAND_INS = {
    glyph: stand_in
    for glyphs, stand_in in [
        ("█■", "#"), ("━≡", "="), ("─·–", "-"), ("│", "|"), ("┌┐└┘╭╮╰╯", "+"), ("●◆", "*"),
        ("○◇", "o"), ("←", "<"), ("↑", "^"), ("↓", "v"), ("→", ">"), ("░…", "."), ("×", "x"),
        ("“”", '"'), ("’", "'"), ("\xa0\u202f", " "),
    ]
    for glyph in glyphs
}  # fmt: skip


def can_encode(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def money_in_words(text: str) -> str:
    return AMOUNT.sub(_amount_in_words, text)


def _amount_in_words(amount: re.Match[str]) -> str:
    number, currency = amount[1], CURRENCIES[amount[2]]
    return f"{number} {currency}" if number == "1" else f"{number} {currency}s"


def showable(text: str, encoding: str) -> str:
    """Replace what the terminal cannot show, and control characters, which a mod could abuse."""
    if text.isprintable() and can_encode(text, encoding):
        return text
    return "".join(
        char if char.isprintable() and can_encode(char, encoding) else STAND_INS.get(char, "?")
        for char in text
    )
