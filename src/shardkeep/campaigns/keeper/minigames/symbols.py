"""Shape and Count: the games of recognising symbols."""

import math

from shardkeep.campaigns.keeper.minigames.puzzle import (
    FILLS,
    KEYS,
    SHAPES,
    STOP,
    Answer,
    Puzzle,
    Row,
    Scene,
    Study,
    Tile,
    numbered,
)
from shardkeep.text import in_context, tr, tr_later

SYMBOLS = [Tile(shape, fill) for shape in SHAPES for fill in FILLS]
KINDS = [Tile(shape, fill) for shape, fill in zip(SHAPES, FILLS, strict=True)]
DIGITS = [Answer(str(digit), str(digit)) for digit in range(10)]


QUESTIONS = {
    "circle": tr_later("How many circles?"),
    "square": tr_later("How many squares?"),
    "triangle": tr_later("How many triangles?"),
}


def _differences(one: Tile, other: Tile) -> int:
    return (one.face != other.face) + (one.fill != other.fill)


class TimedShape(Puzzle):
    how = tr_later(
        "Symbols flash by. Stop on the one with the target's shape and fill. Either alone "
        "scores half."
    )
    is_timed = True

    def set_up(self) -> None:
        rules = self.rules.shape
        self.target = self.dice.pick(SYMBOLS)
        length = max(2, math.ceil(self.rules.all.time_limit / rules.change_seconds))
        others = self.shuffled(symbol for symbol in SYMBOLS if symbol != self.target)
        self.reel = [others[index % len(others)] for index in range(length)]
        # One in each stretch of the reel, and never at its start, before the eye has settled.
        stretch = max(2, length // rules.appearances)
        for start in range(0, stretch * rules.appearances, stretch):
            self.reel[(start + self.dice.between(min(2, stretch - 1), stretch - 1)) % length] = (
                self.target
            )

    def showing(self) -> Tile:
        index = int(self.time / self.rules.shape.change_seconds)
        return self.reel[min(index, len(self.reel) - 1)]

    def scene(self) -> Scene:
        label = tr("Now") if self.score is None or not self.time_left else tr("Your pick")
        rows = [Row(tr("Target"), [self.target]), Row(label, [self.showing()])]
        return Scene(tr("Stop on the target."), rows, [STOP])

    def take(self, key: str) -> None:
        self.grade(_differences(self.showing(), self.target), near=1)


class UntimedShape(Study):
    how = tr_later(
        "Study the symbols and hide them. Then say where the target was. The same shape or fill "
        "scores half."
    )

    def set_up(self) -> None:
        symbols = self.shuffled(SYMBOLS)[: self.rules.shape.studied]
        self.tiles = [
            tile._replace(caption=KEYS[index], key=KEYS[index])
            for index, tile in enumerate(symbols)
        ]
        self.target = self.dice.pick(symbols)

    def question(self, tiles: list[Tile]) -> Scene:
        rows = [Row(tr("Target"), [self.target]), Row("", tiles)]
        return Scene(tr("Where was the target?"), rows, numbered(len(tiles)))

    def reply(self, key: str) -> None:
        self.grade(_differences(self.tiles[KEYS.index(key)], self.target), near=1)


class Counting(Puzzle):
    """What the timed and the untimed Count share."""

    tiles: list[Tile]

    def deal(self, count: int) -> None:
        self.wanted = self.dice.pick(KINDS)
        others = [kind for kind in KINDS if kind != self.wanted]
        self.total = self.dice.between(1, min(len(DIGITS) - 1, max(1, count // 2)))
        rest = [others[i] if i < 2 else self.dice.pick(others) for i in range(count - self.total)]
        self.tiles = self.shuffled([self.wanted] * self.total + rest)

    def question(self, tiles: list[Tile]) -> Scene:
        prompt = tr(QUESTIONS[self.wanted.face])
        if self.score is not None:
            prompt += " " + tr("The answer is {answer}.", answer=self.total)
        return Scene(
            prompt,
            [Row(tr(in_context("count this sign", "Count")), [self.wanted]), Row("", tiles)],
            DIGITS,
        )

    def reply(self, key: str) -> None:
        self.grade(abs(int(key) - self.total), near=1)


class TimedCount(Counting):
    how = tr_later("Count the symbols of one kind before time runs out. One off scores half.")
    is_timed = True

    def set_up(self) -> None:
        self.deal(self.rules.count.shown)

    def scene(self) -> Scene:
        return self.question(self.tiles)

    def take(self, key: str) -> None:
        self.reply(key)


class UntimedCount(Counting, Study):
    how = tr_later(
        "Study the symbols and hide them. Then you learn which kind to count. One off scores half."
    )

    def set_up(self) -> None:
        self.deal(self.rules.count.studied)
