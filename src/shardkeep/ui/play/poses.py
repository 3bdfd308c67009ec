"""Turns what a fighter is doing into a `Look` and an offset, for every campaign."""

import math
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple, get_args

from shardkeep.ui.art.sprites import PLAIN, Look

Action = Literal["standing", "sleeping", "walking", "winding_up", "striking", "hit", "dying"]
LOOPING = frozenset({"standing", "sleeping", "walking"})
# An action is worked out at so many moments, and each is remembered. Few keep a crowd quick.
STEPS, LOOP_STEPS = 200, 20

HERO_GEAR = ("helmet", "shield", "sword")
ARM_RAISED = (("weapon-arm", "rotate(-38 64 60)"),)
ARM_SWUNG = (("weapon-arm", "rotate(62 64 60)"),)
FLASH = Look(tint="flash")
IMPACT = 0.5  # how far through a strike the blow lands
EXHALING = 0.45  # the share of a breath for which a fighter is squashed
SLUMP = 5  # percent that a sleeper sinks, beyond an ordinary breath


class Pose(NamedTuple):
    look: Look
    forward: float = 0  # how far it has moved the way that it faces or strikes
    lift: float = 0  # and off the ground
    opacity: float = 1


@dataclass(frozen=True)
class Poses:
    """How one kind of fighter moves. Lengths are in whatever unit its campaign draws in."""

    breath: int  # percent of its height
    strides: tuple[int, ...] = (0,)  # its tilts in degrees, through two steps
    bob: float = 0  # how high a step lifts it
    back_step: float = 0  # while it winds up
    reach: float = 0  # of a strike
    lean: int = 0  # degrees; with a lean it holds still in a strike, and without one it lunges
    swings_arm: bool = False
    recoil: float = 0  # when it is hit
    collapse: tuple[Look, ...] = (PLAIN,)  # the stages of dying; it stays in the last
    fade_delay: float | None = None  # the share of dying before it starts to fade, if it does
    _known: dict[tuple[Action, int, bool], Pose] = field(default_factory=dict, init=False)

    def at(self, action: Action, phase: float = 0, is_flipped: bool = False) -> Pose:
        """`phase` runs from 0 to 1 through the action. Standing, sleeping and walking repeat."""
        if action in LOOPING:
            step = int(phase * LOOP_STEPS) % LOOP_STEPS
        elif phase <= 0:
            step = 0
        else:
            step = int(phase * STEPS) if phase < 1 else STEPS
        try:
            return self._known[action, step, is_flipped]
        except KeyError:
            pose = self._facing_right(action, step / (LOOP_STEPS if action in LOOPING else STEPS))
            if is_flipped:
                pose = pose._replace(look=pose.look._replace(flipped=True, tilt=-pose.look.tilt))
            self._known[action, step, is_flipped] = pose
            return pose

    def looks(self) -> set[Look]:
        """Every look that it can take, so that its pictures can be made before a fight."""
        moments = product(get_args(Action), range(11), (False, True))
        return {self.at(action, tenth / 10, flipped).look for action, tenth, flipped in moments}

    def _facing_right(self, action: Action, phase: float) -> Pose:
        match action:
            case "standing":
                return Pose(Look(squash=self.breath if phase < EXHALING else 0))
            case "sleeping":
                return Pose(Look(squash=self.breath + SLUMP if phase < EXHALING else self.breath))
            case "walking":
                lift = round(self.bob * abs(math.sin(phase * math.tau)), 3)
                return Pose(Look(tilt=self.strides[int(phase * len(self.strides))]), lift=lift)
            case "winding_up":
                return Pose(Look(tilt=self.lean), -self.back_step)
            case "striking" if self.lean:
                return Pose(Look(tilt=-self.lean), self.reach)
            case "striking":
                arm = _arm(phase) if self.swings_arm else ()
                return Pose(Look(pose=arm), self.reach * _lunge(phase))
            case "hit":
                return Pose(FLASH, -self.recoil)
            case "dying":
                look = self.collapse[int(phase * (len(self.collapse) - 1))]
                if self.fade_delay is None:
                    return Pose(look)
                return Pose(look, opacity=min(1, 1 + self.fade_delay - phase))


def _lunge(phase: float) -> float:
    """How far forward a striking fighter is: back a little, then a dash, then home."""
    if phase < 0.3:
        return -0.25 * phase / 0.3
    if phase < IMPACT:
        return -0.25 + 1.25 * (phase - 0.3) / (IMPACT - 0.3)
    return (1 - phase) / (1 - IMPACT)


def _arm(phase: float) -> tuple[tuple[str, str], ...]:
    if phase < 0.35:
        return ARM_RAISED
    return ARM_SWUNG if phase < 0.8 else ()
