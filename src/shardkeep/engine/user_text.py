"""Makes text from a mod, a world or a file name safe to show."""

import re

# Controls, overrides of the direction of text, and what XML or UTF-8 cannot hold.
_UNSHOWABLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def printable(text: str) -> str:
    """One line that cannot steer a terminal. Each code is spelt out, as TOML and JSON spell it."""
    return re.sub(_UNSHOWABLE, lambda code: f"\\u{ord(code[0]):04x}", text.replace("\t", " "))


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def clipped(text: str, most: int) -> str:
    """Cut text to `most` characters, ending in an ellipsis if anything was cut."""
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
