"""Where the window opens: as it was left, and always within a desktop that is there now."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from pygame import Rect

from shardkeep.engine.content.files import read_bytes
from shardkeep.engine.errors import BadFile
from shardkeep.storage.disk import write_safely
from shardkeep.storage.folders import settings_folder
from shardkeep.ui.toolkit.canvas import LAYOUT

SMALLEST = (640, 360)
TITLE_BAR, BORDER = 40, 4  # SDL can measure a frame only once its window is on screen
FILE_LIMIT = 4096  # bytes

Coordinate = Annotated[int, msgspec.Meta(gt=-100_000, lt=100_000)]


class Place(msgspec.Struct, frozen=True):
    box: tuple[Coordinate, Coordinate, Coordinate, Coordinate]  # inside its frame, not maximised
    is_maximised: bool = False


def first_box(desktops: list[Rect]) -> Rect:
    """The layout's own size in the middle of the main desktop, or as much as fits, in its shape."""
    room = _room_in(desktops[0])
    box = Rect((0, 0), LAYOUT).move_to(center=room.center)
    return on_screen(box if room.contains(box) else box.fit(room), desktops[:1])


def on_screen(box: Rect, desktops: list[Rect]) -> Rect:
    """Moved and cut down to the desktop that holds most of it, or else to the main one."""
    room = _room_in(max(desktops, key=lambda desktop: box.clip(desktop).w * box.clip(desktop).h))
    width, height = max(SMALLEST[0], min(box.w, room.w)), max(SMALLEST[1], min(box.h, room.h))
    box = box.move_to(size=(width, height)).clamp(room)
    return box.move_to(top=max(box.top, room.top))


def recall_place(desktops: list[Rect]) -> Place:
    try:
        place = msgspec.json.decode(read_bytes(_path(), FILE_LIMIT), type=Place)
    except (BadFile, msgspec.DecodeError):
        return place_of(first_box(desktops))
    return place_of(on_screen(Rect(place.box), desktops), place.is_maximised)


def remember_place(place: Place) -> None:
    with suppress(BadFile):  # not worth a complaint as the game closes
        write_safely(_path(), msgspec.json.encode(place), keep_backup=False)


def place_of(box: Rect, is_maximised: bool = False) -> Place:
    return Place((box.x, box.y, box.w, box.h), is_maximised)


def _room_in(desktop: Rect) -> Rect:
    width, height = desktop.w - 2 * BORDER, desktop.h - TITLE_BAR - BORDER
    return Rect(desktop.x + BORDER, desktop.y + TITLE_BAR, width, height)


def _path() -> Path:
    return settings_folder() / "window.json"
