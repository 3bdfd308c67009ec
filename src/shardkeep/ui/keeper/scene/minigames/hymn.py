"""Hymn: notes sung at the hero, each of which he must meet from its own side."""

from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect

from shardkeep.campaigns.keeper.minigames import steering
from shardkeep.campaigns.keeper.minigames.puzzle import HIDDEN
from shardkeep.text import tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.scene.minigames.signs import TICK, arrow
from shardkeep.ui.keeper.scene.minigames.staging import (
    CHEST,
    Blow,
    Spot,
    Stage,
    Staging,
    fan,
)

LEFT, RIGHT, HEIGHT, NOTE = 300, 900, 262, 104
RISES = {"up": 20, "down": -20}  # how a note that can be seen sits on the staff
GUARDS = {
    "left": Spot(-80, 100),
    "up": Spot(10, 190),
    "down": Spot(30, 20),
    "right": Spot(110, 100),
}


class Hymn(Staging[steering.Hymn]):
    how = tr_later(
        "Each note of the hymn shows an arrow. Once they are veiled, press the arrows in order, "
        "from the left: each right one parries its note."
    )
    props: ClassVar = {"blow_note": NOTE}
    colour, sound, rush = palette.GOLD, "hymn_note", 0.26

    def outcomes(self) -> list[float]:
        """When time runs out, the notes that are left all strike."""
        puzzle = self.puzzle
        pairs = zip(puzzle.sung, puzzle.tiles, strict=False)
        met = [float(own == due.face) for own, due in pairs]
        return met if puzzle.score is None else met + [0] * (len(puzzle.tiles) - len(met))

    def beat(self) -> object:
        return bool(self.puzzle.scene().answers)

    def impact(self, stopped: float) -> Spot:
        return self.hero + (GUARDS[self.puzzle.sung[-1]] if stopped else CHEST)

    def draw_set(self, stage: Stage) -> None:
        stage.canvas.shape(_staff, stage.box(Spot(620, HEIGHT), 780, 130))

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        puzzle = self.puzzle
        tiles = puzzle.scene().rows[0].tiles
        spots = fan(len(tiles), LEFT, RIGHT, HEIGHT, 0)
        for index, (tile, spot) in enumerate(zip(tiles, spots, strict=True)):
            if index >= len(blows):
                spot = stage.hover(spot + Spot(0, RISES.get(tile.face, 0)), index, 3)
                if index == len(blows) and tile.face == HIDDEN:
                    stage.glow(spot, 170, palette.WHITE)
                stage.sprite("blow_note", spot, NOTE)
                _draw_face(stage, tile.face, spot)
                continue
            blow, due = blows[index], puzzle.tiles[index].face
            end = self.hero + (GUARDS[due] if blow.stopped else CHEST)
            _draw_face(stage, due, spot)
            mark = (TICK, palette.LIME) if blow.stopped else (chrome.CROSS, palette.RED)
            stage.shape(chrome.glyph, spot - Spot(0, 46), 30, *mark)
            if not blow.stopped and index < len(puzzle.sung):
                stage.shape(arrow, spot - Spot(0, 80), 30, puzzle.sung[index])
            if carried := stage.throw("blow_note", NOTE, blow, spot, end):
                _draw_face(stage, due, carried)
        if blows and puzzle.sung and blows[len(puzzle.sung) - 1].since < 0.3:
            guard = self.hero + GUARDS[puzzle.sung[-1]]
            stage.glow(guard, 120, palette.SKY)
            stage.shape(arrow, guard, 60, puzzle.sung[-1])
        return {}


class UntimedHymn(Hymn):
    how = tr_later(
        "Each note of the hymn shows an arrow. Study them and hide them. Then press the arrows "
        "in order, from the left: each right one parries its note."
    )


def _draw_face(stage: Stage, face: str, spot: Spot) -> None:
    if face == HIDDEN:
        stage.label(HIDDEN, spot - Spot(0, 2), 34, palette.CREAM)
    else:
        stage.shape(arrow, spot - Spot(0, 2), 46, face)


def _staff(w: float, h: float) -> str:
    """Five lines of light, which gather at the singer's mouth."""
    return "".join(
        f'<path d="M4 {y + 8} Q{w * 0.2} {y - 12} {w * 0.45} {y} T{w * 0.86} {y} '
        f'Q{w * 0.95} {y} {w - 4} {h - 6}" fill="none" stroke="{palette.CREAM}" '
        f'stroke-width="3" opacity=".5"/>'
        for y in (h * (0.18 + 0.16 * line) for line in range(5))
    )
