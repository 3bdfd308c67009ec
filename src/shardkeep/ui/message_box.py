"""The system's own message box, for when neither the game's window nor a console can tell."""

import textwrap
from contextlib import suppress

import pygame

from shardkeep.engine.user_text import printable_lines
from shardkeep.text import tr

MOST_LINES, LONGEST_LINE = 30, 400  # more would push the button off the screen
COLUMNS = 100  # X11's box does not wrap


def show_message(title: str, message: str, *, is_error: bool) -> None:
    """Returns when it has been closed, or at once if there is no display."""
    lines = [line[:LONGEST_LINE] for line in printable_lines(message.strip()).splitlines()]
    wrapper = textwrap.TextWrapper(COLUMNS, break_long_words=False, break_on_hyphens=False)
    lines = [row for line in lines for row in wrapper.wrap(line) or [""]]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : -MOST_LINES // 2] = ["…"]
    with suppress(pygame.error):
        pygame.display.message_box(
            title,
            "\n".join(lines),
            "error" if is_error else "info",
            buttons=[tr("Close")],
            escape_button=0,
        )
