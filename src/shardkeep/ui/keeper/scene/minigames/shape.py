"""Shape: a glitch that keeps changing, and a ward that stops only one form of it."""

from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect

from shardkeep.campaigns.keeper.minigames import symbols
from shardkeep.campaigns.keeper.minigames.puzzle import HIDDEN, Tile
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.scene.minigames.signs import symbol
from shardkeep.ui.keeper.scene.minigames.staging import CHEST, Blow, P, Spot, Stage, Staging, fan

WARD = Spot(390, 110)
LARGE, SMALL, WARD_SIZE = 140, 84, 156


class _Glitches(Staging[P]):
    props: ClassVar = {"blow_glitch": LARGE, "ward": WARD_SIZE}
    colour, sound = palette.LIME, "glitch"
    pixels: ClassVar = ("#e0559c", palette.LIME, palette.TEAL)  # that it trails

    def impact(self, stopped: float) -> Spot:
        return WARD + Spot(70, 0) if stopped else self.hero + CHEST

    def draw_set(self, stage: Stage) -> None:
        stage.glow(WARD, 230, palette.SKY)
        stage.sprite("ward", WARD, WARD_SIZE)


class TimedShape(_Glitches[symbols.TimedShape]):
    how = tr_later(
        "The glitch changes form as it comes. Stop it when it matches your ward. "
        "The same shape or the same fill stops half as much."
    )

    def prompt(self) -> str:
        return tr("Stop the glitch when it matches your ward.")

    def beat(self) -> object:
        return self.puzzle.showing()

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        puzzle, showing = self.puzzle, self.puzzle.showing()
        _draw_symbol(stage, puzzle.target, WARD + Spot(0, 5), 74)
        spot = Spot(560 + 330 * (puzzle.time_left if stage.time else 0.5), WARD.y + 5)
        if not blows:
            _draw_trail(stage, spot, self.pixels)
            stage.sprite("blow_glitch", spot, LARGE)
            _draw_symbol(stage, showing, spot, 74)
            return {}
        end = self.impact(blows[0].stopped)
        if carried := stage.throw("blow_glitch", LARGE, blows[0], spot, end):
            _draw_symbol(stage, showing, carried, 74)
        elif puzzle.given:
            _draw_pick(stage, showing, Spot(640, 270))
        return {}


class UntimedShape(_Glitches[symbols.UntimedShape]):
    how = tr_later(
        "Study the glitches, then hide them. Your ward shows one: say where it was. "
        "The same shape or the same fill stops half as much."
    )
    props: ClassVar = {"blow_glitch": SMALL, "ward": WARD_SIZE}

    def prompt(self) -> str:
        if self.puzzle.is_hidden:
            return tr("Which glitch matches your ward?")
        return super().prompt()

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        puzzle = self.puzzle
        tiles = puzzle.scene().rows[-1].tiles
        picked = puzzle.given[-1].key if blows else None
        spots = fan(len(tiles), 250, 900, 310, 30)
        if puzzle.is_hidden:
            _draw_symbol(stage, puzzle.target, WARD + Spot(0, 5), 74)
        for index, (tile, spot) in enumerate(zip(tiles, spots, strict=True)):
            if tile.key == picked:
                end = self.impact(blows[0].stopped)
                if carried := stage.throw("blow_glitch", SMALL, blows[0], spot, end):
                    _draw_symbol(stage, tile, carried, 46)
                else:
                    _draw_pick(stage, tile, spot)
                continue
            stage.sprite("blow_glitch", stage.hover(spot, index, 3), SMALL)
            _draw_symbol(stage, tile, stage.hover(spot, index, 3), 46)
            stage.label(tile.caption, spot - Spot(0, 56), 20)
        return {tile.key: stage.box(spot, SMALL) for tile, spot in zip(tiles, spots, strict=True)}


def _draw_symbol(stage: Stage, tile: Tile, spot: Spot, size: int) -> None:
    if tile.face == HIDDEN:
        stage.label(HIDDEN, spot, size * 0.8, palette.LIME)
    else:
        stage.shape(symbol, spot, size, tile.face, tile.fill)


def _draw_pick(stage: Stage, tile: Tile, spot: Spot) -> None:
    stage.shape(chrome.disc, spot, 76, palette.PIT, 0.85)
    _draw_symbol(stage, tile, spot, 46)
    stage.label(tr("Your pick"), spot - Spot(0, 56), 18, palette.CREAM)


def _draw_trail(stage: Stage, head: Spot, colours: Sequence[str]) -> None:
    """Stray pixels, streaming back to the boss."""
    for index, spot in stage.trail(14, 0.9, lambda n: head + Spot(60, n * 37 % 90 - 45)):
        box = stage.box(spot, 10 + index % 3 * 9, 9)
        stage.canvas.shape(chrome.plate, box, colours[index % 3], 0.9, 0)
