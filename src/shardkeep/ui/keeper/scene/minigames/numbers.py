"""Numbers: a ball of hellfire with a number, and a ward that must have the same."""

from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect

from shardkeep.campaigns.keeper.minigames import aiming
from shardkeep.campaigns.keeper.minigames.puzzle import KEYS
from shardkeep.text import tr, tr_later
from shardkeep.ui.art import chrome, palette
from shardkeep.ui.keeper.scene.minigames.staging import CHEST, Blow, P, Spot, Stage, Staging, fan

WARD_X, FIRE_X, LOWEST, HIGHEST = 420, 830, 40, 310
FIRE, WARD = 136, 96


class _Hellfire(Staging[P]):
    props: ClassVar = {"blow_fire": FIRE, "ward": WARD}
    colour, sound, clip = palette.FIRE, "hellfire", "shoot"

    def draw_fire(self, stage: Stage, number: int, spot: Spot, blows: Sequence[Blow]) -> None:
        carried: Spot | None = spot
        if blows:
            carried = stage.throw("blow_fire", FIRE, blows[0], spot, self.impact(blows[0].stopped))
        else:
            stage.glow(spot, 200, self.colour)
            _draw_embers(stage, spot, self.colour)
            stage.sprite("blow_fire", spot, FIRE)
        stage.label(str(number), carried or spot, 36, palette.WHITE if carried else self.colour)


class TimedNumbers(_Hellfire[aiming.TimedNumbers]):
    how = tr_later(
        "The fire and your ward rise and fall. Stop them on the same number, and the ward "
        "blocks the fire. A near miss stops half as much."
    )

    def prompt(self) -> str:
        return tr("Stop your ward and the fire on the same number.")

    def beat(self) -> object:
        return self.puzzle.counters()

    def height(self, number: int) -> float:
        return LOWEST + (HIGHEST - LOWEST) * number / self.puzzle.rules.numbers.highest

    def impact(self, stopped: float) -> Spot:
        if stopped:
            return Spot(WARD_X + 50, self.height(self.puzzle.counters()[0]))
        return self.hero + CHEST

    def draw_set(self, stage: Stage) -> None:
        for number in range(self.puzzle.rules.numbers.highest + 1):
            y = self.height(number)
            rung = stage.box(Spot((WARD_X + FIRE_X) / 2, y), FIRE_X - WARD_X, 3)
            stage.canvas.shape(chrome.plate, rung, palette.CREAM, 0.22, 1)
            for x, colour in ((WARD_X, palette.BLUE), (FIRE_X, palette.WINE)):
                stage.shape(chrome.disc, Spot(x, y), 20, colour, 0.9, 3)
            stage.label(str(number), Spot((WARD_X + FIRE_X) / 2, y), 18, palette.CREAM)

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        own, his = self.puzzle.counters()
        if own == his:
            beam = stage.box(Spot((WARD_X + FIRE_X) / 2, self.height(own)), FIRE_X - WARD_X, 12)
            stage.canvas.shape(chrome.plate, beam, palette.GOLD, 0.7, 5)
        _draw_ward(stage, str(own), Spot(WARD_X, self.height(own)))
        self.draw_fire(stage, his, Spot(FIRE_X, self.height(his)), blows)
        return {}


class UntimedNumbers(_Hellfire[aiming.UntimedNumbers]):
    how = tr_later(
        "Raise the two wards whose numbers add up to the fire's. A near miss stops half as much."
    )

    tells_answer = True

    def prompt(self) -> str:
        if self.puzzle.score is None:
            return tr("Pick two wards that make {total}.", total=self.puzzle.total)
        made = sum(self.puzzle.numbers[index] for index in self.puzzle.picked)
        return tr("Your wards make {made}, against {total}.", made=made, total=self.puzzle.total)

    def impact(self, stopped: float) -> Spot:
        return Spot(WARD_X + 30, 105) if stopped else self.hero + CHEST

    def draw(self, stage: Stage, blows: Sequence[Blow]) -> dict[str, FRect]:
        puzzle, places = self.puzzle, {}
        for index, spot in enumerate(fan(len(puzzle.numbers), 260, 880, 310, 24)):
            places[KEYS[index]], number = stage.box(spot, WARD), str(puzzle.numbers[index])
            stage.label(KEYS[index], spot - Spot(0, 60), 20)
            if index in puzzle.picked:
                stage.sprite("ward", spot, WARD, fade=0.7)
                _draw_ward(stage, number, Spot(WARD_X - 30, 145 - 84 * puzzle.picked.index(index)))
            else:
                _draw_ward(stage, number, stage.hover(spot, index, 3))
        self.draw_fire(stage, puzzle.total, stage.hover(Spot(FIRE_X, 105)), blows)
        return places


def _draw_ward(stage: Stage, number: str, spot: Spot) -> None:
    stage.sprite("ward", spot, WARD)
    stage.label(number, spot + Spot(0, 3), 34)


def _draw_embers(stage: Stage, fire: Spot, colour: str) -> None:
    for index, spot in stage.trail(9, 1.6, lambda n: fire + Spot(50, n * 23 % 60 - 30)):
        stage.shape(chrome.disc, spot, 8 + index % 3 * 4, palette.GOLD if index % 2 else colour)
