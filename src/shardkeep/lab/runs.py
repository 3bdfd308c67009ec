"""Plays one run of a batch."""

from pathlib import Path
from traceback import extract_tb
from typing import Any, NamedTuple

from shardkeep.engine.core.messages import Command
from shardkeep.engine.core.recorder import Recorder, pack
from shardkeep.engine.errors import BotFailed, IllegalCommand
from shardkeep.lab.batch import Batch, RunSpec
from shardkeep.lab.entry_counts import EntryCounts

Result = dict[str, Any]  # an entry of `results` in `sim --json`


class Run(NamedTuple):
    spec: RunSpec
    result: Result
    replay: bytes | None


def play(batch: Batch, spec: RunSpec) -> Run:
    """Play one run. A crash ends it alone, and is kept as the result's `error`."""
    game = batch.start(spec)
    recorder = Recorder(game) if batch.is_recorded and not spec.is_baseline else None
    if recorder:
        game.listeners.append(recorder.note)
    counts = None
    if batch.new_entries and not spec.is_baseline:
        counts = EntryCounts(game, batch.new_entries)
        game.listeners.append(counts.note)
    steps, crash, in_progress = 0, {}, None  # the command being performed
    try:
        bot = batch.new_bot(spec.seed)
        while game.outcome is None and steps < batch.max_steps:
            command = in_progress = game.parse(bot.choose(game))
            game.step(command)
            in_progress = None
            steps += 1
    except Exception as error:
        crash = {"outcome": None, "error": _describe(error)}
        if isinstance(error, IllegalCommand):  # a refusal leaves the game whole
            in_progress = None
    result = {"seed": spec.seed, "outcome": game.outcome, "steps": steps, "digest": game.digest()}
    replay = _replay(recorder, in_progress) if recorder else None
    entries = {"new_entries": counts.plain()} if counts else {}
    return Run(spec, result | game.public_figures() | entries | crash, replay)


def killed(batch: Batch, spec: RunSpec) -> Run:
    """A run whose process died. Nothing is known of it, so it has the figures of its start."""
    run = play(batch._replace(max_steps=0, bot="idle", own_bot=None), spec)
    cause = "the bot's process died: it was killed, crashed or called os._exit"
    return run._replace(result=run.result | {"error": cause})


def defeats_in(result: Result) -> dict[str, int]:
    """Defeats by cause: a campaign's setbacks if it has them, or else what lost the run."""
    if "defeats" in result:
        return dict(result["defeats"])
    if result["outcome"] == "lost":
        return {result.get("killer") or result.get("ending", "unknown"): 1}
    return {}


def measures_of(result: Result) -> dict[str, float]:
    """The figures that are numbers, and the count of setbacks."""
    measures = {
        name: value
        for name, value in result.items()
        if name not in ("seed", "rank") and type(value) in (int, float)
    }
    if "defeats" in result:
        measures["defeats"] = sum(result["defeats"].values())
    return measures


def _replay(recorder: Recorder, failed: Command | None) -> bytes:
    """The run's replay. It ends with any command that crashed, and so reproduces the bug."""
    if failed is None:
        return recorder.finish()
    recorder.note_failure(failed)
    return pack(recorder.take())


def _describe(error: Exception) -> str:
    """A crash in words that are the same wherever Shardkeep is installed."""
    if isinstance(error, BotFailed):
        return f"the bot {error.cause}"
    frame = extract_tb(error.__traceback__)[-1]
    return f"{error!r:.200} in {Path(frame.filename).name}, line {frame.lineno}"
