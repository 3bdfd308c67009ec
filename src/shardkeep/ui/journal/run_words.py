"""What the history says of a run."""

from collections.abc import Callable

from shardkeep.engine.content.files import MEGABYTE
from shardkeep.engine.core.campaign import FROM_FILE
from shardkeep.playthrough.history import PastRun
from shardkeep.storage.replay_archive import BUDGET
from shardkeep.text import counted

DOT = "  ·  "
FIGURES: dict[str, Callable[[float], str]] = {
    "cycles": lambda cycles: counted(cycles, "cycle"),
    "experience": "{:,} XP".format,
    "level": "Level {}".format,
    "stages": lambda stages: counted(stages, "stage"),
    "stage": "Stage {}".format,
    "battles": lambda battles: counted(battles, "battle"),
}


def title(past: PastRun) -> str:
    return DOT.join(filter(None, (_place(past), _progress(past))))


def details(past: PastRun) -> str:
    run, day = past.run, past.daily()
    mode = f"Daily of {day}" if day else run.mode.title()
    mods = f", with {', '.join(run.mods)}" if run.mods else ""
    return DOT.join((f"{past.when.astimezone():%Y-%m-%d %H:%M}", f"{mode}, seed {run.seed}{mods}"))


def no_replay(past: PastRun) -> str:
    if past.save:
        return "Nothing of this run has been recorded yet."
    if not past.run.tag:
        return "This run is from before the history kept replays."
    return f"Its replay is gone: only the newest {BUDGET // MEGABYTE} MB are kept."


def _place(past: PastRun) -> str:
    run = past.run
    if run.world_id.startswith(FROM_FILE):
        return run.world_name or "A world from a file"
    return run.world_name or (run.world_id or run.campaign).replace("_", " ").title()


def _progress(past: PastRun) -> str:
    figures = past.run.summary.figures
    if past.save and not figures:
        return past.save.caption.removesuffix(f"{DOT}{past.run.world_name}")
    numbers = {name: value for name, value in figures.items() if isinstance(value, int | float)}
    words = [word(numbers[name]) for name, word in FIGURES.items() if name in numbers]
    if "seconds" in numbers:
        words.append(f"{numbers['seconds'] / 60:.0f} min")
    return ", ".join(words)
