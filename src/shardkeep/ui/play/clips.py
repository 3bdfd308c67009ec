"""Reads the body plans in `sprites/plans`, and gives a clip's pose at any moment."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry
from shardkeep.ui.art.rig import BASIC_PLAN, PLANS, plan_names

WOUND, IMPACT = 0.4, 0.5  # how far through an attack it is fully wound up, and the blow lands
ATTACK_KEYS = (0, 0.24, WOUND, IMPACT, 0.68, 1)  # it rests at the first and the last
SWING_SECONDS = 0.07  # from `WOUND` to `IMPACT`, however long the wind-up

Kind = Literal["loop", "once", "attack"]
Channel = Literal["turn", "x", "y", "grow", "fade", "squash", "glow", "sink", "scatter", "drift"]
Tracks = dict[tuple[str, Channel], Sequence[float]]


class Motion(NamedTuple):
    """How far a bone is from rest (docs/art.md). Only the root uses those after `fade`."""

    turn: float = 0
    x: float = 0
    y: float = 0
    grow: float = 0
    fade: float = 0
    squash: float = 0
    glow: float = 0
    sink: float = 0
    scatter: float = 0
    drift: float = 0


REST = Motion()
Pose = dict[str, Motion]  # by bone


class Clip(NamedTuple):
    name: str
    kind: Kind
    seconds: float
    frames: int
    calm: str  # the clip that stands in for it under reduced motion
    tracks: Tracks

    def pose(self, phase: float) -> Pose:
        values: dict[str, dict[str, float]] = {}
        for (bone, channel), keys in self.tracks.items():
            values.setdefault(bone, {})[channel] = _sample(keys, self.kind, phase)
        pose = {bone: Motion(**channels) for bone, channels in values.items()}
        wing = pose.get("wing", REST)
        return {"off-wing": wing._replace(turn=-wing.turn, x=-wing.x)} | pose


class WrittenClip(Entry, frozen=True):
    like: str | None = None
    kind: Kind | None = None
    seconds: float | None = None
    frames: int | None = None
    calm: str | None = None
    bones: dict[str, dict[Channel, list[float]]] = {}


class WrittenPlan(Entry, frozen=True):
    extends: str | None = None
    turns: dict[str, float] = {}  # multiplies each bone's turns, in the clips that it inherits
    moves: dict[str, str] = {}  # the clip for each move that has none of its own name
    clips: dict[str, WrittenClip] = {}


class Plan(NamedTuple):
    clips: dict[str, Clip]
    moves: dict[str, str]


_NEW_CLIP = Clip("", "attack", 0.7, 20, "", {})


def attack_phase(since_impact: float, windup: float, recovery: float) -> float:
    """The phase of an attack that takes `windup` seconds before its blow, and `recovery` after."""
    if since_impact >= 0:
        return 1 if since_impact >= recovery else IMPACT + (1 - IMPACT) * since_impact / recovery
    if -since_impact >= windup:
        return 0
    swing = min(SWING_SECONDS, windup / 2)
    if -since_impact <= swing:
        return IMPACT + (IMPACT - WOUND) * since_impact / swing
    return WOUND * (windup + since_impact) / (windup - swing)


def clips_of(plan: str) -> dict[str, Clip]:
    """Every clip and move of a plan, by name."""
    clips, moves = _plan(plan if plan in _known_plans() else BASIC_PLAN)
    return {move: clips[name] for move, name in moves.items()} | clips


_known_plans = cache(plan_names)


@cache
def _plan(name: str) -> Plan:
    written = read_table(PLANS / f"{name}.toml", WrittenPlan)
    parent = _plan(written.extends) if written.extends else Plan({}, {})
    clips = {key: _scaled(clip, written.turns) for key, clip in parent.clips.items()}
    for key, own in written.clips.items():
        base = clips[own.like] if own.like else clips.get(key, _NEW_CLIP)
        tracks: Tracks = {
            (bone, channel): keys
            for bone, channels in own.bones.items()
            for channel, keys in channels.items()
        }
        clips[key] = Clip(
            key,
            own.kind or base.kind,
            own.seconds or base.seconds,
            own.frames or base.frames,
            own.calm or base.calm,
            base.tracks | tracks,
        )
    return Plan(clips, parent.moves | written.moves)


def _scaled(clip: Clip, turns: dict[str, float]) -> Clip:
    tracks: Tracks = {
        (bone, channel): [key * turns[bone] for key in keys]
        for (bone, channel), keys in clip.tracks.items()
        if channel == "turn" and bone in turns
    }
    return clip._replace(tracks=clip.tracks | tracks)


def _sample(keys: Sequence[float], kind: Kind, phase: float) -> float:
    """A smooth curve through the keys, which never goes beyond them."""
    if len(keys) == 1:
        return keys[0]
    times: Sequence[float]
    if kind == "attack":
        times, keys = ATTACK_KEYS, [0, *keys, 0]
    elif kind == "loop":
        times = [index / len(keys) for index in range(-1, len(keys) + 2)]
        keys = [keys[-1], *keys, *keys[:2]]
    else:
        times = [index / (len(keys) - 1) for index in range(len(keys))]
    index = min(bisect_right(times, phase), len(times) - 1) - 1
    span = times[index + 1] - times[index]
    start, end, t = keys[index], keys[index + 1], (phase - times[index]) / span
    leaving, arriving = (span * _slope(times, keys, at) for at in (index, index + 1))
    eased = start + (end - start) * t * t * (3 - 2 * t)
    return eased + t * (1 - t) * (leaving * (1 - t) - arriving * t)


def _slope(times: Sequence[float], keys: Sequence[float], index: int) -> float:
    if not 0 < index < len(keys) - 1:
        return 0
    before, after = (
        (keys[at + 1] - keys[at]) / (times[at + 1] - times[at]) for at in (index - 1, index)
    )
    return 2 * before * after / (before + after) if before * after > 0 else 0
