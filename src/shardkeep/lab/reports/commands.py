"""Commands for the player to paste into a shell."""

import os
import shlex
from subprocess import list2cmdline

from shardkeep.engine.user_text import legible
from shardkeep.lab.batch import Order
from shardkeep.lab.outputs import replay_path


def command_to_watch(order: Order, seed: int) -> str:
    if order.record is not None:
        words = ["replay", str(replay_path(order.record, order.campaign, seed))]
    else:
        words = ["play", order.campaign, "--seed", str(seed), "--watch", order.bot]
        options = [("--world", order.world), ("--mode", order.mode)]
        for option, value in options + [("--mod", folder) for folder in order.mods]:
            words += [] if value is None else [option, value]
    return command_line(words)


def command_line(words: list[str]) -> str:
    return legible((list2cmdline if os.name == "nt" else shlex.join)(["shardkeep", *words]))
