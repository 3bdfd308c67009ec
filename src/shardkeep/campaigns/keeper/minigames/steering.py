"""Hymn and Lanes: the games played with the arrows."""

from shardkeep.campaigns.keeper.minigames.puzzle import (
    ARROWS,
    HERO,
    HIDDEN,
    Answer,
    Puzzle,
    Row,
    Scene,
    Study,
    Tile,
)
from shardkeep.text import in_context, tr, tr_later

LEFT, RIGHT = Answer("left", tr_later("Left")), Answer("right", tr_later("Right"))
STAY = Answer("down", in_context("keep to the same lane", "Stay"))
ARROW_ANSWERS = [LEFT, Answer("up", tr_later("Up")), Answer("down", tr_later("Down")), RIGHT]
STEPS = {LEFT.key: -1, STAY.key: 0, RIGHT.key: 1}


class Hymn(Puzzle):
    tiles: list[Tile]

    def compose(self, length: int) -> None:
        self.tiles = [Tile(self.dice.pick(ARROWS)) for _ in range(length)]
        self.sung: list[str] = []

    def question(self, tiles: list[Tile]) -> Scene:
        sung = [Tile(arrow) for arrow in self.sung]
        if self.score is not None:
            pairs = zip(sung, self.tiles, strict=False)
            sung = [own._replace(mark="best" if own == due else "danger") for own, due in pairs]
        sung += [Tile()] * (len(tiles) - len(sung))
        return Scene(
            tr("Repeat the arrows."),
            [
                Row(tr("Hymn"), tiles),
                Row(tr(in_context("the notes that you have sung", "Yours")), sung),
            ],
            ARROW_ANSWERS,
        )

    def reply(self, key: str) -> None:
        self.sung.append(key)
        if len(self.sung) == len(self.tiles):
            self.score = self.score_so_far()

    def score_so_far(self) -> float:
        pairs = zip(self.sung, self.tiles, strict=False)
        return sum(arrow == tile.face for arrow, tile in pairs) / len(self.tiles)


class TimedHymn(Hymn):
    how = tr_later(
        "Arrows show for a moment. When they vanish, repeat them. Each one in its place scores."
    )
    is_timed = True

    def set_up(self) -> None:
        self.compose(self.rules.hymn.shown)

    def scene(self) -> Scene:
        if self.time < self.rules.hymn.show_seconds:
            return self.question(self.tiles)._replace(prompt=tr("Remember these..."), answers=[])
        return self.question([Tile(HIDDEN)] * len(self.tiles) if self.score is None else self.tiles)

    def take(self, key: str) -> None:
        self.reply(key)


class UntimedHymn(Hymn, Study):
    how = tr_later(
        "Study the arrows and hide them. Then repeat them. Each one in its place scores."
    )

    def set_up(self) -> None:
        self.compose(self.rules.hymn.studied)


class Lanes(Puzzle):
    def set_up(self) -> None:
        """The waves leave a path of single steps, which never lets the hero stand still."""
        rules = self.rules.lanes
        self.lane = safe = rules.lanes // 2
        self.waves: list[list[int]] = []
        self.landed: list[int] = []  # the hero's lane under each wave so far
        for _ in range(rules.waves):
            left, safe = (
                safe,
                self.dice.pick([n for n in (safe - 1, safe + 1) if 0 <= n < rules.lanes]),
            )
            others = self.shuffled(lane for lane in range(rules.lanes) if lane not in (left, safe))
            self.waves.append([left, *others][: rules.marked])

    def row(self, label: str, marked: list[int], lane: int | None) -> Row:
        tiles = [
            Tile(HERO if n == lane else "", mark="danger" if n in marked else None)
            for n in range(self.rules.lanes.lanes)
        ]
        return Row(label, tiles)

    def history(self) -> list[Row]:
        lanes: list[int | None] = [*self.landed, *[None] * len(self.waves)]
        return [
            self.row(tr("Wave {wave}", wave=i + 1), wave, lanes[i])
            for i, wave in enumerate(self.waves)
        ]

    def step(self, key: str) -> None:
        self.lane = min(self.rules.lanes.lanes - 1, max(0, self.lane + STEPS[key]))

    def land(self) -> None:
        self.landed.append(self.lane)
        if len(self.landed) == len(self.waves):
            self.score = self.score_so_far()

    def score_so_far(self) -> float:
        pairs = zip(self.landed, self.waves, strict=False)
        return sum(lane not in wave for lane, wave in pairs) / len(self.waves)


class TimedLanes(Lanes):
    how = tr_later(
        "Each wave marks lanes, and lands a moment later. Step left or right to a clear lane."
    )
    is_timed = True

    def scene(self) -> Scene:
        if self.score is not None:
            return Scene(tr("The waves have passed."), self.history(), [])
        wave = len(self.landed)
        prompt = tr(
            "Wave {wave} of {waves}: get out of the marked lanes!",
            wave=wave + 1,
            waves=len(self.waves),
        )
        return Scene(prompt, [self.row("", self.waves[wave], self.lane)], [LEFT, RIGHT])

    def take(self, key: str) -> None:
        self.step(key)

    def tick(self) -> None:
        while (
            self.score is None
            and self.time >= (len(self.landed) + 1) * self.rules.lanes.warning_seconds
        ):
            self.land()


class UntimedLanes(Lanes):
    how = tr_later(
        "You see every wave in advance. Before each, step left, step right or stay, to end in a "
        "clear lane."
    )

    def scene(self) -> Scene:
        start = self.row(
            tr(in_context("where the hero begins", "Start")), [], self.rules.lanes.lanes // 2
        )
        wave = min(len(self.landed) + 1, len(self.waves))
        return Scene(
            tr("Your step before wave {wave}?", wave=wave),
            [start, *self.history()],
            [LEFT, STAY, RIGHT],
        )

    def take(self, key: str) -> None:
        self.step(key)
        self.land()
