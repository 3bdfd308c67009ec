"""Gives each actor its figure from the animator, and the clip that shows what it is doing."""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.ui.art.parts import MILLISECOND
from shardkeep.ui.art.sprites import Tint
from shardkeep.ui.loop.scene import actors
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.stage import Stage
from shardkeep.ui.play.animator import Animator, Figure
from shardkeep.ui.play.clips import attack_phase
from shardkeep.ui.play.status_marks import status_tint
from shardkeep.ui.toolkit.canvas import Canvas

RANK_GEAR = ((), ("veteran",), ("veteran", "champion"))  # groups that an enemy's drawing may have
BEATEN = -1  # stands for the rank of a boss that is falling, which wears the group "beaten"
RANK_GROWTH = 0.07  # of its size, for each rank
FLASH_SECONDS, FLINCH_SECONDS = 0.1, 0.3
FLASH: Tint = "flash"
MILLISECONDS_EACH, MOST_CLAIMED = 0.03, 1.5  # to draw a figure, and for them all
BOSS_CLIPS = ("entrance", "idle", "strike", "flinch", "slam")


class Act(NamedTuple):
    clip: str
    phase: float
    tint: Tint | None = None


def statuses(actor: Actor) -> tuple[str, ...]:
    if actor.fell_at:
        return ()
    if actor.is_entranced:
        return ("trance", *actor.marks)
    return ("stagger", *actor.marks) if actor.is_stunned else actor.marks


def act_of(actor: Actor, stage: Stage, figure: Figure, is_walking: bool) -> Act:
    now = stage.effects.now
    if actor.fell_at:
        clip = "fall" if actor is stage.hero else "downfall" if actor.is_boss else "die"
        return Act(clip, (now - actor.fell_at) / actor.fall_seconds)
    hurt, marks = now - actor.hurt_at, statuses(actor)
    tint = status_tint(marks) if marks else None
    if hurt < FLASH_SECONDS and not actor.is_entranced:
        tint = FLASH
    if blow := actor.striking(stage.clock):
        phase = attack_phase(stage.clock - blow.lands_at, actors.WINDUP, actors.RECOVERY)
        return Act(blow.clip, phase, tint)
    arrival = actors.ENTRANCE_SECONDS if actor.is_boss else actors.APPEAR_SECONDS
    if now - actor.appeared_at < arrival:
        return Act("entrance" if actor.is_boss else "appear", (now - actor.appeared_at) / arrival)
    if now - actor.blocked_at < FLINCH_SECONDS:
        return Act("block", (now - actor.blocked_at) / FLINCH_SECONDS, tint)
    if hurt < FLINCH_SECONDS:
        return Act("flinch", hurt / FLINCH_SECONDS, tint)
    clip = "walk" if is_walking else "stagger" if actor.is_stunned else "idle"
    return Act(clip, now / figure.seconds(clip) + actor.id * 0.37, tint)


class Figures:
    """The figures of one view. Sizes are those of an ordinary enemy, the hero and a boss."""

    def __init__(
        self, stage: Stage, animator: Animator, canvas: Canvas, sizes: tuple[float, float, float]
    ) -> None:
        self._stage, self._animator, self._canvas = stage, animator, canvas
        self._size, self._hero_size, self._boss_size = sizes
        self._made: dict[tuple[str, int], Figure] = {}
        self._hero: Figure | None = None
        self._prepared: object = None

    def of(self, actor: Actor) -> Figure:
        rank = BEATEN if actor.fell_at and actor.is_boss else actor.rank
        return self._made.get((actor.kind, rank)) or self._figure(actor.kind, rank)

    def claim_time(self, count: int) -> None:
        """Drawing so many leaves less of this frame for making their pictures."""
        self._canvas.load.claim(min(MOST_CLAIMED, count * MILLISECONDS_EACH))

    def prepare(self, everyday: tuple[str, ...], *, faces_either_way: bool) -> None:
        """Queue the pictures that this cycle and the next may need. Call it in every frame."""
        stage, style = self._stage, self._stage.hero_style()
        if self._prepared == (moment := (style, stage.outlook)):
            return
        self._prepared = moment
        ours, theirs = (None, None) if faces_either_way else (False, True)
        self._hero = None
        attacks = (*style.clips, "flinch") if "strike" in everyday else ()
        wanted = [("hero", 0, ("walk", "idle", *attacks), ours)]
        for kind, rank in stage.expected():
            is_boss = stage.run.content.enemies[kind].is_boss
            wanted.append((kind, rank, BOSS_CLIPS if is_boss else everyday, theirs))
            if is_boss:
                wanted.append((kind, BEATEN, ("downfall",), theirs))
        self._animator.jobs.append(self._queue([*wanted, ("soldier", 0, everyday, ours)]))

    def _queue(self, wanted: list[tuple[str, int, tuple[str, ...], bool | None]]) -> Iterator[int]:
        """Queue figures one at a time, as reading a drawing is slow: shading, then clips."""
        figures = []
        for kind, rank, clips, way in wanted:
            is_new = (kind, rank) not in self._made
            figures.append((figure := self._figure(kind, rank), clips, way))
            figure.prepare("still", is_flipped=way)
            yield MILLISECOND if is_new else 0
        self._animator.jobs.append(_queue_clips(figures))

    def _figure(self, kind: str, rank: int) -> Figure:
        make, canvas = self._animator.figure, self._canvas
        if kind == "hero":
            if self._hero is None:
                sprite, wearing, holding, _, _ = self._stage.hero_style()
                self._hero = make(
                    canvas,
                    sprite,
                    self._hero_size,
                    wearing=wearing,
                    holding=holding,
                    is_lead=True,
                    has_shadow=True,
                )
            return self._hero
        spec = self._stage.run.content.enemies.get(kind)
        is_boss = bool(spec and spec.is_boss)
        size = self._boss_size if is_boss else self._size * (1 + RANK_GROWTH * rank)
        gear = ("beaten",) if rank == BEATEN else RANK_GEAR[rank]
        figure = make(canvas, kind, size, wearing=gear, is_lead=is_boss, has_shadow=True)
        self._made[kind, rank] = figure
        return figure


def _queue_clips(wanted: list[tuple[Figure, tuple[str, ...], bool | None]]) -> Iterator[int]:
    for figure, clips, way in wanted:
        _ = figure.height  # which is slow the first time
        for is_flipped in (False, True) if way is None else (way,):
            figure.prepare(*clips, is_flipped=is_flipped)
        yield MILLISECOND
