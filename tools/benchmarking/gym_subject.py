"""Plays one environment under masked random actions, a turn for each line on standard input.

It also runs in the peers' virtual environment, so it needs only Gymnasium and numpy.
"""

import os
import random
import sys
import time
from contextlib import redirect_stdout
from importlib import import_module

import gymnasium
import numpy as np

STEPS_BETWEEN_LOOKS = 25  # at the clock


def make(source: str) -> gymnasium.Env:
    """An environment from a Gymnasium id, or from the name of a module that has a `make`."""
    return gymnasium.make(source) if ":" in source else import_module(source).make()


def play(env: gymnasium.Env, dice: random.Random, seconds: float) -> tuple[int, float, float]:
    """The steps taken, and how long they took by the wall's clock and by the processor's."""
    everything = np.ones(env.action_space.n, dtype=bool)
    masks = getattr(env.unwrapped, "action_masks", lambda: everything)  # the peers mask nothing
    steps, started, used = 0, time.perf_counter(), time.process_time()
    while time.perf_counter() - started < seconds:
        for _ in range(STEPS_BETWEEN_LOOKS):
            allowed = masks().nonzero()[0]
            _, _, terminated, truncated, _ = env.step(allowed[int(dice.random() * len(allowed))])
            if terminated or truncated:
                env.reset()
        steps += STEPS_BETWEEN_LOOKS
    return steps, time.perf_counter() - started, time.process_time() - used


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    answers, dice = sys.stdout, random.Random(0)
    with redirect_stdout(sys.stderr), make(sys.argv[1]) as env:
        env.reset(seed=0)
        for line in sys.stdin:
            print(*play(env, dice, float(line)), file=answers, flush=True)


if __name__ == "__main__":
    main()
