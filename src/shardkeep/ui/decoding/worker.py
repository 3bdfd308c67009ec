"""The child process. It reads jobs from standard input, and answers each on standard output."""

import faulthandler
import io
import os
import pickle
import struct
import time
from collections.abc import Callable
from xml.etree.ElementTree import Element

import msgspec
import pygame
import resvg_py

from shardkeep.engine.user_text import printable_lines
from shardkeep.ui.decoding.refusal import Refused

REPLY = struct.Struct("<?dQ")  # whether it worked, its processor seconds, and the length to follow
ABANDONED_SECONDS = 120  # a job ends itself after so long, in case the game has been killed
FONT = "Varela Round"
LONGEST_RESTYLING = 16_000_000  # bytes; a short sheet may give every element a long style


def restyle_svg(root: Element) -> bytes:
    """A `Restyling`, as JSON."""
    from shardkeep.ui.decoding.styles import restyle  # slow to import

    if len(restyling := msgspec.json.encode(restyle(root))) > LONGEST_RESTYLING:
        raise Refused("its styles expand too far")
    return restyling


def draw_svg(document: str, fonts: list[str]) -> bytes:
    """A PNG. Text is set in `fonts` alone, so it is the same on every machine."""
    return resvg_py.svg_to_bytes(
        document,
        dpi=96,
        resources_dir=os.devnull,
        skip_system_fonts=True,
        font_files=fonts,
        font_family=FONT,
        serif_family=FONT,
    )


def decode_sound(data: bytes, rate: int, most_seconds: int) -> bytes:
    """16-bit stereo samples."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(rate, size=-16, channels=2, allowedchanges=0)
    sound = pygame.mixer.Sound(file=io.BytesIO(data))
    if not 0 < sound.get_length() <= most_seconds:
        seconds = round(sound.get_length())
        raise Refused(
            "it lasts {seconds} s, and may last up to {limit}", seconds=seconds, limit=most_seconds
        )
    return sound.get_raw()


def serve() -> int:
    jobs, replies = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)  # so that nothing a library prints is taken for a reply

    def reply(is_done: bool, seconds: float, data: bytes) -> None:
        replies.writelines([REPLY.pack(is_done, seconds, len(data)), data])
        replies.flush()

    reply(True, 0, b"%d" % os.getpid())  # on Windows, a launcher stands between it and the game
    while jobs.peek(1):
        job: Callable[[], bytes] = pickle.load(jobs)
        faulthandler.dump_traceback_later(ABANDONED_SECONDS, file=nowhere, exit=True)
        began = time.process_time()
        try:
            result = job()
            reply(True, time.process_time() - began, result)
        except Refused as refusal:
            reply(False, 0, msgspec.json.encode(refusal.args))
        except Exception as error:
            reply(False, 0, msgspec.json.encode((printable_lines(str(error)), None)))
        faulthandler.cancel_dump_traceback_later()
    return 0
