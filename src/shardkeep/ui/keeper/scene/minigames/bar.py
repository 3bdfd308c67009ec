"""Bar: a scythe whirls along a bar of bone, and can be parried only right over the hero."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from pygame import FRect

from shardkeep.campaigns.keeper.minigames import aiming
from shardkeep.campaigns.keeper.minigames.puzzle import KEYS
from shardkeep.text import tr, tr_count, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.scene.minigames.signs import STAR
from shardkeep.ui.keeper.scene.minigames.staging import (
    CHEST,
    Blow,
    Spot,
    Stage,
    Staging,
)

B = TypeVar("B", aiming.TimedBar, aiming.UntimedBar)
LEFT, WIDTH, HEIGHT = 70, 850, 232
SCYTHE, SPIN = 124, 1100  # units, and degrees a second
ARC = 46
CELLS = {"best": palette.GOLD, "near": palette.TEAL, None: palette.PIT}


class _Scythe(Staging[B]):
    props: ClassVar = {"blow_scythe": SCYTHE, "skull": 64}
    colour, sound, clip = palette.TEAL, "scythe", "sweep"

    @property
    def hero(self) -> Spot:
        return Spot(self.cell(self.puzzle.rules.bar.bullseye).x, 0)

    def cell(self, number: int) -> Spot:
        return Spot(LEFT + (number - 0.5) * WIDTH / self.puzzle.rules.bar.cells, HEIGHT)

    def impact(self, stopped: float) -> Spot:
        return self.hero + Spot(40, 150) if stopped else self.hero + CHEST

    def draw_set(self, stage: Stage) -> None:
        marks = tuple(tile.mark for tile in self.puzzle.bar(0).tiles)
        star = self.cell(self.puzzle.rules.bar.bullseye)
        stage.canvas.shape(_beam, stage.box(Spot(star.x, HEIGHT / 2 - 10), 190, HEIGHT))
        self.draw_bar(stage, stage.box(Spot(LEFT + WIDTH / 2, HEIGHT), WIDTH, 52), marks)
        for x in (LEFT - 22, LEFT + WIDTH + 22):
            stage.sprite("skull", Spot(x, HEIGHT), 64)
        stage.shape(chrome.glyph, star, 50, STAR, palette.WHITE, 10)

    def draw_bar(self, stage: Stage, box: FRect, marks: tuple[str | None, ...]) -> None:
        stage.canvas.shape(bone_bar, box, marks)

    def draw_scythe(self, stage: Stage, cell: int, blows: Sequence[Blow], spin: float) -> None:
        spot = self.cell(cell)
        stage.glow(spot, 110, palette.WHITE)
        stage.shape(chrome.glyph, spot + Spot(0, 16), 40, chrome.DOWN, palette.RED)
        start = spot + Spot(0, 76)
        if blows:
            stage.throw("blow_scythe", SCYTHE, blows[0], start, self.impact(blows[0].stopped), SPIN)
        else:
            stage.sprite("blow_scythe", start, SCYTHE, spin * stage.time)


class TimedBar(_Scythe[aiming.TimedBar]):
    how = tr_later(
        "The scythe whirls along the bar. Stop it on the star, right over your head, to parry it. "
        "The dotted cells stop half as much."
    )

    def prompt(self) -> str:
        return tr("Stop the scythe on the star.")

    def beat(self) -> object:
        return self.puzzle.marker >= self.puzzle.rules.bar.bullseye

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        marker = self.puzzle.marker
        for lag in (2, 1) if stage.time and not blows else ():
            if marker > lag:
                spot, tilt = self.cell(marker - lag) + Spot(0, 76), SPIN * stage.time - 60 * lag
                stage.sprite("blow_scythe", spot, SCYTHE, tilt, fade=0.55 + 0.15 * lag)
        self.draw_scythe(stage, marker, blows, SPIN)
        return {}


class UntimedBar(_Scythe[aiming.UntimedBar]):
    how = tr_later(
        "The scythe jumps along the bar, always as far, and wraps round. Choose how many jumps "
        "bring it to the star, where you can parry it. The dotted cells stop half as much."
    )
    rush, tells_answer = 1.1, True
    JUMPING = 0.72  # the share of that time for which it is still on the bar

    def prompt(self) -> str:
        if self.puzzle.score is None:
            return tr_count(
                "Each jump is {count} cell. How many reach the star?",
                "Each jump is {count} cells. How many reach the star?",
                self.puzzle.stride,
            )
        return tr_count(
            "The star was {count} jump away.", "The star was {count} jumps away.", self.puzzle.jumps
        )

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        puzzle, cells = self.puzzle, self.puzzle.rules.bar.cells
        made = 0
        if blows:
            jumps = KEYS.index(puzzle.given[0].key) + 1
            made = (
                min(jumps, 1 + int(jumps * blows[0].flown / self.JUMPING)) if stage.time else jumps
            )
            falling = (blows[0].flown - self.JUMPING) / (1 - self.JUMPING)
            blows = [blows[0]._replace(flown=falling)] if falling >= 0 else []
        path = [(puzzle.start - 1 + jump * puzzle.stride) % cells for jump in range(made + 1)]
        strip = stage.box(Spot(LEFT + WIDTH / 2, HEIGHT + 26 + ARC / 2), WIDTH, ARC)
        stage.canvas.shape(_jump, strip, path[max(0, made - 1)], puzzle.stride, cells)
        for jump, cell in enumerate(path[1:], 1):
            stage.label(str(jump), self.cell(cell + 1) - Spot(0, 40), 20, palette.CREAM)
        self.draw_scythe(stage, path[-1] + 1, blows, 0)
        return {}


def bone_bar(w: float, h: float, marks: tuple[str | None, ...]) -> str:
    """A spine, with a socket in each joint. A near cell has a dot as well as its colour."""
    pitch, ink = w / len(marks), f'stroke="{palette.INK}" stroke-width="3"'
    body = f'<rect y="{h * 0.3}" width="{w}" height="{h * 0.4}" fill="#b8a98c" {ink}/>'
    for index, mark in enumerate(marks):
        x, y = (index + 0.5) * pitch, h / 2
        body += (
            f'<path d="M{x - pitch * 0.44} 3 Q{x} {h * 0.2} {x + pitch * 0.44} 3 '
            f"Q{x + pitch * 0.36} {y} {x + pitch * 0.44} {h - 3} Q{x} {h * 0.8} "
            f'{x - pitch * 0.44} {h - 3} Q{x - pitch * 0.36} {y} {x - pitch * 0.44} 3Z" '
            f'fill="{CELLS[mark] if mark else "#efe6cf"}" {ink}/>'
        )
        if mark == "near":
            body += f'<circle cx="{x}" cy="{y}" r="{h * 0.16}" fill="{palette.WHITE}" {ink}/>'
    return body


def _beam(w: float, h: float) -> str:
    return "".join(
        f'<path d="M{w * 0.42} 0 H{w * 0.58} L{w * (0.5 + spread)} {h * 0.94} '
        f'Q{w / 2} {h * 1.05} {w * (0.5 - spread)} {h * 0.94}Z" '
        f'fill="{palette.GOLD}" opacity=".13"/>'
        for spread in (0.5, 0.36)
    )


def _jump(w: float, h: float, start: int, stride: int, cells: int) -> str:
    """A dashed arc, which comes back in on the left if it leaves on the right."""
    pitch = w / cells
    curve = f"{h - 2} q{stride * pitch / 2} {10 - 2 * h} {stride * pitch} 0"
    path = " ".join(f"M{(start + 0.5) * pitch - lap} {curve}" for lap in (0, w))
    end = ((start + stride) % cells + 0.5) * pitch
    stroke = f'stroke="{palette.CREAM}" stroke-width="4" stroke-dasharray="9 8"'
    head = f'<circle cx="{end}" cy="{h - 8}" r="7" fill="{palette.CREAM}"/>'
    return f'<path d="{path}" fill="none" {stroke}/>{head}'
