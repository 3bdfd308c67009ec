"""Count: a swarm of mites, which the hero swats if he knows how many of one kind to expect."""

import math
from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect

from shardkeep.campaigns.keeper.minigames import symbols
from shardkeep.campaigns.keeper.minigames.puzzle import HIDDEN
from shardkeep.text import tr_later
from shardkeep.ui.art import palette
from shardkeep.ui.keeper.scene.minigames.staging import (
    Blow,
    Spot,
    Stage,
    Staging,
    fan,
)

MITE, WANTED = 84, Spot(220, 290)
ROWS, LEFT, RIGHT, TOP, PITCH = 3, 420, 900, 290, 104
STAGGER = 0.3  # the share of the dive by which the last mite follows the first


class Count(Staging[symbols.Counting]):
    how = tr_later(
        "A swarm gathers. Count the mites of the kind shown over your head before they dive, and "
        "you swat most of them. One off stops half as much."
    )
    props: ClassVar = dict.fromkeys(
        ("mite_circle", "mite_square", "mite_triangle", "mite_veil"), MITE
    )
    colour, sound, clip, rush = palette.VIOLET, "swarm", "summon", 0.5
    tells_answer = True

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        puzzle = self.puzzle
        *question, swarm = puzzle.scene().rows
        if question:
            stage.canvas.shape(_bubble, stage.box(WANTED - Spot(0, 8), 170, 124))
            stage.sprite(f"mite_{puzzle.wanted.face}", WANTED - Spot(30, 0), MITE)
            answer = puzzle.given[-1].key if blows and puzzle.given else HIDDEN
            stage.label(answer, WANTED + Spot(42, 0), 46, palette.GOLD)
        counted = 0
        for index, (tile, spot) in enumerate(zip(swarm.tiles, self._spots(stage), strict=True)):
            name = "mite_veil" if tile.face == HIDDEN else f"mite_{tile.face}"
            if not blows:
                stage.sprite(name, stage.hover(spot, index), MITE)
                continue
            if tile == puzzle.wanted:
                counted += 1
                stage.sprite(name, spot, MITE, fade=0.45)
                stage.label(str(counted), spot + Spot(30, -30), 26, palette.GOLD)
            self._draw_dive(stage, name, index, spot, blows[0])
        return {}

    def _spots(self, stage: Stage) -> list[Spot]:
        """The mites' places, in loose rows that creep towards the hero as time runs out."""
        count = len(self.puzzle.tiles)
        columns = fan(math.ceil(count / ROWS), LEFT, RIGHT, TOP, 0)
        creep = 70 * (1 - self.puzzle.time_left) if stage.time else 0
        return [
            columns[index % len(columns)]
            + Spot(
                index * 37 % 25 - 12 - creep, index * 17 % 21 - 10 - index // len(columns) * PITCH
            )
            for index in range(count)
        ]

    def _draw_dive(self, stage: Stage, name: str, index: int, spot: Spot, blow: Blow) -> None:
        """Draw the mites diving in turn. Swatted ones scatter."""
        scatter = Spot(index * 53 % 90 - 45, index * 29 % 120 - 60)
        late = STAGGER * (index * 0.618 % 1)
        own = blow._replace(flown=max(0, (blow.flown - late) / (1 - late)))
        if flight := stage.flight(own, spot, self.impact(blow.stopped) + scatter * 0.6):
            place, fade = flight
            stage.sprite(name, place + scatter * 5 * fade, MITE, 700 * max(0, blow.since), fade)


class UntimedCount(Count):
    how = tr_later(
        "Study the swarm and hide it. Then you learn which kind of mite to count. Get it right, "
        "and you swat most of them. One off stops half as much."
    )


def _bubble(w: float, h: float) -> str:
    path = (
        f"M22 3 H{w - 22} Q{w - 3} 3 {w - 3} 22 V{h - 38} Q{w - 3} {h - 19} {w - 22} {h - 19} "
        f"H{w / 2 + 14} L{w / 2} {h - 3} L{w / 2 - 14} {h - 19} "
        f"H22 Q3 {h - 19} 3 {h - 38} V22 Q3 3 22 3Z"
    )
    return f'<path d="{path}" fill="{palette.PARCHMENT}" stroke="{palette.INK}" stroke-width="4"/>'
