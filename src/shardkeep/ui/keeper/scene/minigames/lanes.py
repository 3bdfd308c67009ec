"""Lanes: lava lobbed in waves, and the hero hopping out from under it."""

from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect

from shardkeep.campaigns.keeper.minigames import steering
from shardkeep.text import tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.scene.minigames.staging import (
    HAND,
    Blow,
    Spot,
    Stage,
    Staging,
)

LEFT, WIDTH = 110, 780
GLOB, SPLASH, SPLASH_SECONDS = 76, 130, 0.4
LOWEST_WAVE, HIGHEST_WAVE = 170, 340


class _Lava(Staging[steering.Lanes]):
    props: ClassVar = {"blow_lava": GLOB, "lava_splash": SPLASH, "warning": 40}
    colour, sound, clip = palette.FIRE, "lava", "slam"
    hero_scale, is_dodged = 0.68, True

    @property
    def hero(self) -> Spot:
        return self.lane(self.puzzle.lane)

    @property
    def pitch(self) -> float:
        return WIDTH / self.puzzle.rules.lanes.lanes

    def lane(self, number: int) -> Spot:
        return Spot(LEFT + (number + 0.5) * self.pitch, 0)

    def outcomes(self) -> list[float]:
        pairs = zip(self.puzzle.landed, self.puzzle.waves, strict=False)
        return [float(lane not in wave) for lane, wave in pairs]

    def impact(self, stopped: float) -> Spot:
        return self.hero + Spot(0, 60)

    def draw_set(self, stage: Stage) -> None:
        for lane in range(self.puzzle.rules.lanes.lanes):
            stage.canvas.shape(_slab, stage.box(self.lane(lane) - Spot(0, 6), self.pitch - 10, 52))

    def draw_marks(self, stage: Stage, wave: list[int]) -> None:
        for lane in wave:
            spot = self.lane(lane)
            column = stage.box(spot + Spot(0, 70), self.pitch - 34, 140)
            stage.canvas.shape(_heat, column)
            pool = stage.box(spot, self.pitch - 26, 32)
            stage.canvas.shape(chrome.ring, pool, palette.RED, 4, 0.55)
            stage.sprite("warning", spot - Spot(0, 6), 40)

    def draw_splashes(self, stage: Stage, blows: Sequence[Blow]) -> None:
        for blow, wave in zip(blows, self.puzzle.waves, strict=False):
            if 0 <= (age := blow.since / SPLASH_SECONDS) < 1:
                for lane in wave:
                    stage.sprite("lava_splash", self.lane(lane) + Spot(0, 44), SPLASH, fade=age**2)


class TimedLanes(_Lava):
    how = tr_later(
        "Lava is lobbed in waves, and marks the stones where it will land. "
        "Hop left or right to a clear stone. Every wave that misses you counts."
    )
    rush = 0  # its lava is in the air while the clock runs

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        puzzle = self.puzzle
        self.draw_splashes(stage, blows)
        if puzzle.score is not None:
            return {}
        wave = puzzle.waves[len(puzzle.landed)]
        flown = min(1, puzzle.time / puzzle.rules.lanes.warning_seconds - len(puzzle.landed))
        self.draw_marks(stage, wave)
        for lane in wave:
            end = self.lane(lane) + Spot(0, 30)
            if stage.time:
                across = HAND.lerp(end, 1 - (1 - max(0, flown)) ** 3).x
                height = HAND.y + (end.y - HAND.y) * flown + 860 * flown * (1 - flown)
                stage.sprite("blow_lava", Spot(across, height), GLOB)
            else:
                stage.sprite("blow_lava", Spot(end.x, LOWEST_WAVE), GLOB)
        return {}


class UntimedLanes(_Lava):
    how = tr_later(
        "Every wave of lava hangs over the stones, and the lowest falls first. Before each, hop "
        "left, hop right or stay, to end on a clear stone."
    )
    props: ClassVar = {**_Lava.props, "blow_lava": 56}

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        waves = self.puzzle.waves
        pitch = min(70, (HIGHEST_WAVE - LOWEST_WAVE) / max(1, len(waves) - 1))
        sunk = sum(blow.flown**2 if stage.time else 1 for blow in blows)
        self.draw_splashes(stage, blows)
        if len(blows) < len(waves) and all(blow.since > 0 for blow in blows):
            self.draw_marks(stage, waves[len(blows)])
        for index, wave in enumerate(waves):
            height = LOWEST_WAVE + (index - sunk) * pitch
            if index >= len(blows):
                row = stage.box(Spot(LEFT + WIDTH / 2, height - 4), WIDTH, 34)
                stage.canvas.shape(chrome.plate, row, palette.SHADOW, 0.3, 14)
                stage.label(str(index + 1), Spot(LEFT + 16, height - 4), 22, palette.CREAM)
            elif blows[index].since < 0 and stage.time:
                height = LOWEST_WAVE + (30 - LOWEST_WAVE) * blows[index].flown ** 2
            else:
                continue
            for lane in wave:
                stage.sprite("blow_lava", Spot(self.lane(lane).x, height), 56)
        return {}


def _heat(w: float, h: float) -> str:
    """A glow that thins as it rises from a marked stone."""
    return "".join(
        f'<ellipse cx="{w / 2}" cy="{h}" rx="{w / 2}" ry="{h * step / 6}" '
        f'fill="{palette.RED}" opacity=".07"/>'
        for step in range(1, 7)
    )


def _slab(w: float, h: float) -> str:
    ink = f'stroke="{palette.INK}" stroke-width="3"'
    return (
        f'<path d="M3 {h * 0.38} V{h * 0.62} Q{w * 0.1} {h - 2} {w / 2} {h - 2} Q{w * 0.9} {h - 2} '
        f'{w - 3} {h * 0.62} V{h * 0.38}Z" fill="#5b4d80" {ink}/>'
        f'<ellipse cx="{w / 2}" cy="{h * 0.38}" rx="{w / 2 - 3}" ry="{h * 0.34}" '
        f'fill="#b0a9b5" {ink}/>'
        f'<path d="M{w * 0.2} {h * 0.3} l{w * 0.1} {h * 0.1} l{w * 0.08} {-h * 0.06} M{w * 0.7} '
        f'{h * 0.55} l{w * 0.1} {-h * 0.14}" fill="none" stroke="#7d8aa8" stroke-width="2"/>'
    )
