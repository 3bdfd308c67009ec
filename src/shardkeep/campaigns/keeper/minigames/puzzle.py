"""What a mini-game offers a front end: rows of tiles to show, and answers to take."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeVar

from shardkeep.campaigns.keeper.content.schema import Minigames
from shardkeep.campaigns.keeper.state import PuzzleAnswer
from shardkeep.engine.core.dice import Dice
from shardkeep.text import tr, tr_later

T = TypeVar("T")
SHAPES = ("circle", "square", "triangle")
FILLS = ("solid", "hollow", "striped")
ARROWS = ("left", "up", "down", "right")
HIDDEN, HERO = "?", "you"
KEYS = "123456789abcdef"  # for the answers 1 to 15
Mark = Literal["best", "near", "danger"]


class Tile(NamedTuple):
    face: str = ""  # a shape, an arrow, HERO, HIDDEN, or text
    fill: str = ""  # of a shape
    mark: Mark | None = None
    caption: str = ""
    key: str = ""  # the answer that pointing at it gives


class Row(NamedTuple):
    label: str
    tiles: Sequence[Tile]


class Answer(NamedTuple):
    key: str  # a character, an arrow's name or "space"
    label: str  # a number, or a message to be passed to `tr`


class Scene(NamedTuple):
    prompt: str
    rows: Sequence[Row]
    answers: Sequence[Answer]


STOP, HIDE = Answer("space", tr_later("Stop")), Answer("space", tr_later("Hide them"))


def numbered(count: int) -> list[Answer]:
    return [Answer(KEYS[index], str(index + 1)) for index in range(count)]


class Puzzle(ABC):
    """A front end calls `pass_time` and `answer` until there is a `score`, then shows the scene."""

    how: str  # the explanation given the first time, to be passed to `tr`
    is_timed = False

    def __init__(self, rules: Minigames, dice: Dice) -> None:
        self.rules, self.dice = rules, dice
        self.time = 0.0
        self.score: float | None = None
        self.given: list[PuzzleAnswer] = []
        self.set_up()

    @property
    def time_left(self) -> float:
        """The time left, as a share of the limit."""
        return max(0, 1 - self.time / self.rules.all.time_limit)

    def pass_time(self, seconds: float) -> None:
        self.run_clock_to(self.time + seconds)

    def run_clock_to(self, time: float) -> None:
        if self.is_timed and self.score is None and time >= self.time:
            self.time = time
            self.tick()
            if self.score is None and not self.time_left:
                self.score = self.score_so_far()

    def answer(self, key: str) -> bool:
        """Returns whether the key was one of the answers on offer."""
        is_offered = self.score is None and any(key == a.key for a in self.scene().answers)
        if is_offered:
            self.given.append(PuzzleAnswer(key, self.time))
            self.take(key)
        return is_offered

    def repeat(self, answers: Iterable[PuzzleAnswer]) -> None:
        """Give answers again, each at the moment when it was first given."""
        for answer in answers:
            self.run_clock_to(answer.seconds)
            self.answer(answer.key)

    def give_up(self) -> None:
        """Score it as it stands."""
        if self.score is None:
            self.score = self.score_so_far()

    def grade(self, miss: int, near: int) -> None:
        self.score = 1.0 if miss == 0 else self.rules.all.near if miss <= near else 0.0

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.dice.below(len(left))) for _ in range(len(left))]

    @abstractmethod
    def set_up(self) -> None: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def take(self, key: str) -> None: ...

    def tick(self) -> None:  # noqa: B027 (few puzzles change without an answer)
        pass

    def score_so_far(self) -> float:
        """Whatever is unanswered when time runs out scores 0 (K25)."""
        return 0.0


class Study(Puzzle):
    """Look for as long as you like, hide the tiles, and only then learn the question."""

    is_hidden = False
    tiles: list[Tile]

    def scene(self) -> Scene:
        if not self.is_hidden:
            return Scene(tr("Study these, then hide them."), [Row("", self.tiles)], [HIDE])
        covered = [Tile(HIDDEN, caption=tile.caption, key=tile.key) for tile in self.tiles]
        return self.question(covered if self.score is None else self.tiles)

    def take(self, key: str) -> None:
        if self.is_hidden:
            self.reply(key)
        self.is_hidden = True

    @abstractmethod
    def question(self, tiles: list[Tile]) -> Scene: ...

    @abstractmethod
    def reply(self, key: str) -> None: ...
