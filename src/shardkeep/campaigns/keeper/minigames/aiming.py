"""Bar and Numbers: the games of landing on a value."""

from shardkeep.campaigns.keeper.minigames.puzzle import (
    HERO,
    KEYS,
    STOP,
    Mark,
    Puzzle,
    Row,
    Scene,
    Tile,
    numbered,
)
from shardkeep.text import tr, tr_later


class _Bar(Puzzle):
    def bar(self, marker: int) -> Row:
        """The bar as a row of tiles. Cells count from 1."""
        rules = self.rules.bar
        tiles = []
        for cell in range(1, rules.cells + 1):
            gap = abs(cell - rules.bullseye)
            mark: Mark | None = "best" if gap == 0 else "near" if gap <= rules.near_cells else None
            tiles.append(Tile(HERO if cell == marker else "", mark=mark, caption=str(cell)))
        return Row("", tiles)

    def land(self, cell: int) -> None:
        self.grade(abs(cell - self.rules.bar.bullseye), self.rules.bar.near_cells)


class TimedBar(_Bar):
    how = tr_later(
        "You race along the bar. Stop on the starred cell; the cells near it score half."
    )
    is_timed = True

    def set_up(self) -> None:
        pass

    @property
    def marker(self) -> int:
        return int(self.time / self.rules.bar.cell_seconds) % self.rules.bar.cells + 1

    def scene(self) -> Scene:
        return Scene(
            tr("Stop on cell {bullseye}.", bullseye=self.rules.bar.bullseye),
            [self.bar(self.marker)],
            [STOP],
        )

    def take(self, key: str) -> None:
        self.land(self.marker)


class UntimedBar(_Bar):
    how = tr_later(
        "Leap to the star! Every jump is as long as the first, and the bar wraps round. Choose "
        "how many to make; landing near the star scores half."
    )

    def set_up(self) -> None:
        rules = self.rules.bar
        self.stride = self.dice.pick(rules.strides)
        self.jumps = jumps = self.dice.between(2, rules.cells - 1)
        self.start = self.marker = (rules.bullseye - 1 - jumps * self.stride) % rules.cells + 1

    def scene(self) -> Scene:
        rules = self.rules.bar
        question = tr(
            "From cell {start}, how many jumps of {stride} land on {goal}?",
            start=self.start,
            stride=self.stride,
            goal=rules.bullseye,
        )
        if self.score is None:
            note = tr("After {last} comes 1.", last=rules.cells)
        else:
            note = tr("The answer is {answer}.", answer=self.jumps)
        return Scene(f"{question} {note}", [self.bar(self.marker)], numbered(rules.cells))

    def take(self, key: str) -> None:
        jumps = KEYS.index(key) + 1
        self.marker = (self.start - 1 + jumps * self.stride) % self.rules.bar.cells + 1
        self.land(self.marker)


class TimedNumbers(Puzzle):
    how = tr_later(
        "Two counters run from side to side. Stop them when they are equal; close scores half."
    )
    is_timed = True

    def set_up(self) -> None:
        """The lower one rises, so that neither starts by bouncing and follows the other."""
        self.starts = sorted(self.shuffled(range(0, self.rules.numbers.highest + 1, 2))[:2])

    def counters(self) -> list[int]:
        rules = self.rules.numbers
        steps, period = int(self.time / rules.step_seconds), 2 * rules.highest
        phases = ((self.starts[0] + steps) % period, (self.starts[1] - steps) % period)
        return [min(phase, period - phase) for phase in phases]

    def scene(self) -> Scene:
        values = range(self.rules.numbers.highest + 1)
        rows = [
            Row("", [Tile(str(value), mark="near") if value == at else Tile() for value in values])
            for at in self.counters()
        ]
        return Scene(tr("Stop the counters when they are equal."), rows, [STOP])

    def take(self, key: str) -> None:
        one, other = self.counters()
        self.grade(abs(one - other), self.rules.numbers.near_gap)


class UntimedNumbers(Puzzle):
    how = tr_later("Pick the two numbers that add up to the total. Close scores half.")

    def set_up(self) -> None:
        rules = self.rules.numbers
        self.numbers: list[int] = []
        while len(self.numbers) < rules.offered:
            number = self.dice.between(rules.least, max(rules.most, rules.least + rules.offered))
            if number not in self.numbers:
                self.numbers.append(number)
        self.total = sum(self.shuffled(self.numbers)[:2])
        self.picked: list[int] = []

    def scene(self) -> Scene:
        tiles = [
            Tile(
                str(number),
                mark="near" if index in self.picked else None,
                caption=KEYS[index],
                key=KEYS[index],
            )
            for index, number in enumerate(self.numbers)
        ]
        answers = [
            answer._replace(label=str(self.numbers[index]))
            for index, answer in enumerate(numbered(len(tiles)))
            if index not in self.picked
        ]
        return Scene(tr("Pick two that make {total}.", total=self.total), [Row("", tiles)], answers)

    def take(self, key: str) -> None:
        self.picked.append(KEYS.index(key))
        if len(self.picked) == 2:
            made = sum(self.numbers[index] for index in self.picked)
            self.grade(abs(made - self.total), self.rules.numbers.near_gap)
