"""Plays a speech on the full screen. It ends by itself, or at any key."""

from shardkeep.campaigns.keeper.events import Spoke
from shardkeep.terminal.displays.display import Display
from shardkeep.terminal.pages.story import speech_page

LETTERS_PER_SECOND = 30
FRAME_SECONDS = 0.05
DEAF_SECONDS = 0.4  # a key pressed this soon was meant for the page before
CLOSING_SECONDS = 2.5


def deliver(display: Display, speech: Spoke, is_still: bool) -> None:
    start, length = display.clock(), len(speech.text)
    while (elapsed := display.clock() - start) < length / LETTERS_PER_SECOND + CLOSING_SECONDS:
        letters = length if is_still else int(elapsed * LETTERS_PER_SECOND)
        if display.linger(speech_page(speech, letters), FRAME_SECONDS) and elapsed > DEAF_SECONDS:
            return
