"""Where a line may break: at a space, or between Chinese or Japanese letters."""

from unicodedata import east_asian_width

NEVER_FIRST = frozenset(
    "、。，．：；！？）］｝〉》」』】〕〗”’…—～·・"  # noqa: RUF001
    "ー々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ％!?%),.:;]}"  # noqa: RUF001
)
NEVER_LAST = frozenset("（［｛〈《「『【〔〖“‘([{+−")  # noqa: RUF001


def last_break(text: str, end: int) -> int:
    """The latest place, up to `end`, before which the line may stop, or 0 if there is none."""
    return next((at for at in range(end, 0, -1) if may_break(text, at)), 0)


def may_break(text: str, at: int) -> bool:
    before, after = text[at - 1], text[at]
    if after == " ":  # but not between the thousands of a number
        return not (before.isdigit() and len(rest := text[at + 1 : at + 4]) == 3 and rest.isdigit())
    if after in NEVER_FIRST or before in NEVER_LAST:
        return False
    return _needs_no_spaces(before) or _needs_no_spaces(after)


def _needs_no_spaces(letter: str) -> bool:
    """Whether it is Chinese or Japanese. Korean letters are as wide, but form words."""
    return east_asian_width(letter) in "WF" and not "가" <= letter <= "힣"
