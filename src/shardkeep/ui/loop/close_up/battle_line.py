"""Where one side's fighters stand in the close-up: in rows, which close up as they thin."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from shardkeep.ui.loop.scene.actors import Actor


class Spacing(NamedTuple):
    size: float  # of a figure
    pitch: float  # along a row
    rows: tuple[tuple[float, float], ...]  # how far back each begins, and the height of its feet


ROOMY = Spacing(104, 132, ((0, 234), (60, 180), (112, 272)))
DENSE = Spacing(62, 50, ((0, 236), (25, 198), (25, 274), (0, 160)))
MOST_ROOMY = 6
SPREAD = 2
IN_FILE, FILE_FEET = 0.8, (242, 228)  # the least pitch of one row, in figures, and its heights
ELBOW = 24  # that is left behind the last of one row
STEP_BACK = 20  # for each cell of its gap, of an enemy that is still on its way


class BattleLine:
    def __init__(self, way: int) -> None:
        """`way` leads from the front to the rear: 1 is to the right."""
        self._way = way
        self.spacing = ROOMY
        self._rows: list[list[Actor]] = []
        self._file: list[Actor] = []  # all of them, as they came

    def set_members(self, members: Sequence[Actor], room: float) -> None:
        """Take in newcomers, in order, and close the gaps that others have left."""
        staying = set(members)
        self._rows = [[each for each in row if each in staying] for row in self._rows]
        self._file = [each for each in dict.fromkeys([*self._file, *members]) if each in staying]
        fits = len(members) <= min(MOST_ROOMY, len(ROOMY.rows) * _columns(ROOMY, room))
        if not any(self._rows) or (self.spacing is ROOMY and not fits):
            self.spacing = ROOMY if fits else DENSE
            self._rows = [[] for _ in self.spacing.rows]
        placed = {each for row in self._rows for each in row}
        for member in members:
            if member not in placed:
                min(self._rows, key=len).append(member)

    def places(self, front: float, room: float) -> Iterator[tuple[Actor, Vector2]]:
        """The feet of all those for whom there is room."""
        spacing, pitch = self.spacing, self.spacing.pitch
        if spacing is ROOMY and (len(self._file) - 1) * spacing.size * IN_FILE <= room - ELBOW:
            yield from self._in_file(front, max(0, room - ELBOW))
            return
        if spacing is DENSE:  # a few spread out
            pitch = min(SPREAD * pitch, max(pitch, room / max(1, *map(len, self._rows))))
        for row, (start, y) in zip(self._rows, spacing.rows, strict=False):
            for column, actor in enumerate(row[: _columns(spacing, room)]):
                back = (start / spacing.pitch + column) * pitch
                if spacing is ROOMY and actor.gap > 1:
                    back = min(room, back + (actor.gap - 1) * STEP_BACK)
                yield actor, Vector2(front + self._way * back, y)

    def _in_file(self, front: float, room: float) -> Iterator[tuple[Actor, Vector2]]:
        """One row, in which nobody hides another."""
        last = len(self._file) - 1
        pitch, held_back = min(ROOMY.pitch, room / max(1, last)), 0.0
        for index, actor in enumerate(self._file):
            held_back = min(room - last * pitch, max(held_back, (actor.gap - 1) * STEP_BACK))
            back = index * pitch + held_back
            yield actor, Vector2(front + self._way * back, FILE_FEET[index % 2])


def _columns(spacing: Spacing, room: float) -> int:
    return max(1, int((room - max(start for start, _ in spacing.rows)) / spacing.pitch) + 1)
