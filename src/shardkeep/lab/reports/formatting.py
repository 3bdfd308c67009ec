"""Formats numbers, names and shell commands for reports."""

import os
import shlex
from subprocess import list2cmdline

from shardkeep.engine.user_text import printable
from shardkeep.lab.batch import Request
from shardkeep.lab.outputs import replay_path
from shardkeep.text import number


def command_to_watch(request: Request, seed: int) -> str:
    if request.record is not None:
        words = ["replay", str(replay_path(request.record, request.campaign, seed))]
    else:
        words = ["play", request.campaign, "--seed", str(seed), "--watch", str(request.bot)]
        options = [("--world", request.world), ("--mode", request.mode)]
        options += [(f"--{name}", str(choice)) for name, choice in request.choices.items()]
        for option, value in options + [("--mod", folder) for folder in request.mods]:
            words += [] if value is None else [option, value]
    return command_line(words)


def command_line(words: list[str]) -> str:
    return printable((list2cmdline if os.name == "nt" else shlex.join)(["shardkeep", *words]))


def isolated(text: str) -> str:
    """Wrap a name so that, if it runs right to left, it does not reorder the text around it."""
    return f"\N{FIRST STRONG ISOLATE}{printable(text)}\N{POP DIRECTIONAL ISOLATE}"


def amount(value: float) -> str:
    return number(round(value) if abs(value) >= 100 else round(value, 2) + 0)


def change(value: float) -> str:
    return f"+{amount(value)}" if round(value, 2) > 0 else amount(value)


def percent(share: float) -> str:
    return f"{number(round(share * 100, 1))}%"


def points(share: float) -> str:
    """A difference between two percentages."""
    return f"{change(round(share * 100, 1))} pts"
