"""Gives each actor its figure from the animator, and the clip that shows what it is doing."""

from collections.abc import Iterator
from typing import NamedTuple

from shardkeep.campaigns.loop.rules.equipment import known_loadout
from shardkeep.campaigns.loop.run import Run
from shardkeep.ui.art.parts import MILLISECOND
from shardkeep.ui.art.sprites import Tint
from shardkeep.ui.loop.hud.gear_comparison import possible_enemies
from shardkeep.ui.loop.scene import actors
from shardkeep.ui.loop.scene.actors import Actor
from shardkeep.ui.loop.scene.stage import Stage, rank_at
from shardkeep.ui.play.animator import Animator, Figure
from shardkeep.ui.play.clips import attack_phase
from shardkeep.ui.toolkit.canvas import Canvas

RANK_GEAR = ((), ("veteran",), ("veteran", "champion"))  # groups that an enemy's drawing may have
RANK_GROWTH = 0.07  # of its size, for each rank
FLASH_SECONDS, FLINCH_SECONDS = 0.1, 0.3
FLASH: Tint = "flash"
BOSS_CLIPS = ("entrance", "idle", "strike", "flinch", "slam", "downfall")


class Act(NamedTuple):
    clip: str
    phase: float
    tint: Tint | None = None


def wearing(run: Run) -> tuple[str, ...]:
    return tuple(sorted(item.kind for item in run.hero.worn.values()))


def hero_clips(run: Run) -> tuple[str, ...]:
    """The attacks that he makes in turn with the weapon in his hand."""
    weapon = known_loadout(run).weapon
    if weapon.battle_radius:
        return ("bow",)
    return ("staff",) if weapon.entrances else ("sword1", "sword2", "sword3")


def statuses(actor: Actor) -> tuple[str, ...]:
    if actor.fell_at:
        return ()
    return ("trance",) if actor.is_entranced else ("stagger",) if actor.is_stunned else ()


def act_of(actor: Actor, stage: Stage, figure: Figure, is_walking: bool) -> Act:
    now = stage.effects.now
    if actor.fell_at:
        clip = "fall" if actor is stage.hero else "downfall" if actor.is_boss else "die"
        return Act(clip, (now - actor.fell_at) / actor.fall_seconds)
    hurt, tint = now - actor.hurt_at, None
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
    return Act(clip, now / figure.seconds(clip) + actor.id * 0.37)


class Figures:
    """The figures of one view. Sizes are those of an ordinary enemy, the hero and a boss."""

    def __init__(
        self, run: Run, animator: Animator, canvas: Canvas, sizes: tuple[float, float, float]
    ) -> None:
        self._run, self._animator, self._canvas = run, animator, canvas
        self._size, self._hero_size, self._boss_size = sizes
        self._made: dict[tuple[str, int], Figure] = {}
        self._hero: Figure | None = None
        self._prepared: object = None

    def of(self, actor: Actor) -> Figure:
        return self._made.get((actor.kind, actor.rank)) or self._figure(actor.kind, actor.rank)

    def prepare(self, everyday: tuple[str, ...], *, faces_either_way: bool) -> None:
        """Queue the pictures that this cycle and the next may need. Call it in every frame."""
        run, state = self._run, self._run.state
        if self._prepared == (moment := (wearing(run), state.cycles)):
            return
        self._prepared = moment
        ours, theirs = (None, None) if faces_either_way else (False, True)
        self._hero = None
        attacks = (*hero_clips(run), "flinch") if "strike" in everyday else ()
        wanted = [(self._figure("hero", 0), ("walk", "idle", *attacks), ours)]
        for kind in possible_enemies(run):
            if (boss := run.content.enemies[kind].boss) is None:
                ranks = {rank_at(run, kind, state.cycles), rank_at(run, kind, state.cycles + 1)}
                wanted += [(self._figure(kind, rank), everyday, theirs) for rank in sorted(ranks)]
            elif state.cycles + 1 >= boss.cycles and state.bosses.get(kind) != "dead":
                wanted.append((self._figure(kind, 0), BOSS_CLIPS, theirs))
        wanted.append((self._figure("soldier", 0), everyday, ours))
        for figure, _, way in wanted:  # every view's shading comes before any view's clips
            figure.prepare("still", is_flipped=way)
        self._animator.jobs.append(_queue_clips(wanted))

    def _figure(self, kind: str, rank: int) -> Figure:
        make, canvas = self._animator.figure, self._canvas
        if kind == "hero":
            self._hero = self._hero or make(
                canvas,
                kind,
                self._hero_size,
                wearing=wearing(self._run),
                is_lead=True,
                has_shadow=True,
            )
            return self._hero
        spec = self._run.content.enemies.get(kind)
        is_boss = bool(spec and spec.is_boss)
        size = self._boss_size if is_boss else self._size * (1 + RANK_GROWTH * rank)
        figure = make(canvas, kind, size, wearing=RANK_GEAR[rank], is_lead=is_boss, has_shadow=True)
        self._made[kind, rank] = figure
        return figure


def _queue_clips(wanted: list[tuple[Figure, tuple[str, ...], bool | None]]) -> Iterator[int]:
    for figure, clips, way in wanted:
        _ = figure.height  # which is slow the first time
        figure.prepare(*clips, is_flipped=way)
        yield MILLISECOND
