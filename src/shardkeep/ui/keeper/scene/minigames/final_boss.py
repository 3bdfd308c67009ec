"""The Keeper's stagings of all six mini-games: before his door, with the things that he keeps."""

import math
from typing import Any, ClassVar

from pygame import FRect

from shardkeep.text import tr, tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.scene.minigames import bar, count, hymn, lanes, numbers, shape
from shardkeep.ui.keeper.scene.minigames.staging import Spot, Stage, Staging

DOOR, DOOR_SIZE = Spot(1100, 215), 440
SHARD, SHARDS, ORBIT = 52, 6, Spot(170, 205)


class _AtTheDoor(Staging[Any]):
    @classmethod
    def sprites(cls) -> dict[str, int]:
        return {**super().sprites(), "door": DOOR_SIZE, "shard": SHARD}

    def draw_back(self, stage: Stage) -> None:
        stage.sprite("door", DOOR, DOOR_SIZE, fade=0.55)
        for index in range(SHARDS):
            angle = math.tau * index / SHARDS + 0.5 * stage.time
            spot = DOOR + Spot(ORBIT.x * math.cos(angle), ORBIT.y * math.sin(angle))
            stage.glow(spot, 90, palette.TEAL)
            stage.sprite("shard", spot, SHARD)


class _Locks(_AtTheDoor):
    swaps: ClassVar = {"blow_glitch": "kept_lock"}
    colour, sound = palette.GOLD, "hymn_note"
    pixels: ClassVar = (palette.GOLD, palette.VIOLET, palette.TEAL)


class TimedLock(_Locks, shape.TimedShape):
    how = tr_later(
        "The lock changes its keyhole as it comes. Stop it when it matches your ward. "
        "The same shape or the same fill stops half as much."
    )

    def prompt(self) -> str:
        return tr("Stop the lock when it matches your ward.")


class UntimedLocks(_Locks, shape.UntimedShape):
    how = tr_later(
        "Study the locks, then hide them. Your ward shows one: say where it was. "
        "The same shape or the same fill stops half as much."
    )

    def prompt(self) -> str:
        return tr("Which lock matches your ward?") if self.puzzle.is_hidden else super().prompt()


class _Key(_AtTheDoor):
    swaps: ClassVar = {"blow_scythe": "kept_key", "skull": "lock"}
    colour, clip = palette.GOLD, "cast"

    def draw_bar(self, stage: Stage, box: FRect, marks: tuple[str | None, ...]) -> None:
        stage.canvas.shape(_chain, box, marks)


class TimedKey(_Key, bar.TimedBar):
    how = tr_later(
        "His key whirls along the chain. Stop it on the star, right over your head, to parry it. "
        "The dotted cells stop half as much."
    )

    def prompt(self) -> str:
        return tr("Stop the key on the star.")


class UntimedKey(_Key, bar.UntimedBar):
    how = tr_later(
        "His key jumps along the chain, always as far, and wraps round. Choose how many jumps "
        "bring it to the star, where you can parry it. The dotted cells stop half as much."
    )


class _Hour(_AtTheDoor):
    swaps: ClassVar = {"blow_fire": "kept_hour"}
    colour, sound, clip = palette.VIOLET, "hymn_note", "cast"


class TimedHour(_Hour, numbers.TimedNumbers):
    how = tr_later(
        "His watch and your ward rise and fall. Stop them on the same number, and the ward "
        "blocks the watch. A near miss stops half as much."
    )

    def prompt(self) -> str:
        return tr("Stop your ward and his watch on the same number.")


class UntimedHour(_Hour, numbers.UntimedNumbers):
    how = tr_later(
        "Raise the two wards whose numbers add up to the one on his watch. "
        "A near miss stops half as much."
    )


class _Names(_AtTheDoor):
    swaps: ClassVar = {"blow_note": "kept_page"}
    colour = palette.CREAM

    def draw_set(self, stage: Stage) -> None:
        stage.canvas.shape(_ribbon, stage.box(Spot(620, hymn.HEIGHT), 780, 130))


class TimedNames(_Names, hymn.Hymn):
    how = tr_later(
        "Each page of his poem shows an arrow. Once they are veiled, press the arrows in order, "
        "from the left: each right one parries its page."
    )


class UntimedNames(_Names, hymn.UntimedHymn):
    how = tr_later(
        "Each page of his poem shows an arrow. Study them and hide them. Then press the arrows "
        "in order, from the left: each right one parries its page."
    )


class _Stones(_AtTheDoor):
    swaps: ClassVar = {"blow_lava": "kept_stone", "lava_splash": "kept_rubble"}
    colour, sound, clip = palette.TEAL, "slam", "cast"


class TimedStones(_Stones, lanes.TimedLanes):
    how = tr_later(
        "He hurls headstones in waves, and marks the lanes where they will land. "
        "Hop left or right to a clear lane. Every wave that misses you counts."
    )


class UntimedStones(_Stones, lanes.UntimedLanes):
    how = tr_later(
        "Every wave of headstones hangs over the lanes, and the lowest falls first. Before each, "
        "hop left, hop right or stay, to end on a clear lane."
    )


class _Hoard(_AtTheDoor):
    swaps: ClassVar = {
        "mite_circle": "kept_circle",
        "mite_square": "kept_square",
        "mite_triangle": "kept_triangle",
        "mite_veil": "kept_drawer",
    }
    colour, sound, clip = palette.TEAL, "hymn_note", "cast"


class TimedHoard(_Hoard, count.Count):
    how = tr_later(
        "He empties his drawers. Count the jewels of the kind shown over your head before they "
        "fly, and you parry most of them. One off stops half as much."
    )


class UntimedHoard(_Hoard, count.UntimedCount):
    how = tr_later(
        "Study his jewels and hide them. Then you learn which kind to count. Get it right, "
        "and you parry most of them. One off stops half as much."
    )


def _chain(w: float, h: float, marks: tuple[str | None, ...]) -> str:
    """A link for each cell. A near one has a dot as well as its colour."""
    pitch, ink = w / len(marks), f'stroke="{palette.INK}" stroke-width="3"'
    links = pins = ""
    for index, mark in enumerate(marks):
        left, fill = index * pitch, bar.CELLS[mark] if mark else "#7d8aa8"
        links += (
            f'<rect x="{left + 3}" y="5" width="{pitch - 6}" height="{h - 10}" rx="{h * 0.3}" '
            f'fill="{fill}" {ink}/><circle cx="{left + pitch / 2}" cy="{h / 2}" r="{h * 0.17}" '
            f'fill="{palette.WHITE if mark == "near" else palette.NIGHT}" {ink}/>'
        )
        if index:
            pins += (
                f'<rect x="{left - pitch * 0.22}" y="{h * 0.4}" width="{pitch * 0.44}" '
                f'height="{h * 0.2}" rx="{h * 0.1}" fill="#c3d0e0" {ink}/>'
            )
    return links + pins


def _ribbon(w: float, h: float) -> str:
    """The bookmark along which his pages hang, which runs back to his hand."""
    path = f"M8 {h * 0.55} Q{w * 0.2} {h * 0.2} {w * 0.45} {h / 2} T{w * 0.86} {h / 2} "
    path += f"Q{w * 0.95} {h / 2} {w - 14} {h - 12}"
    return "".join(
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'
        for colour, width in ((palette.INK, 24), (palette.GOLD, 18), (palette.WINE, 13))
    )
