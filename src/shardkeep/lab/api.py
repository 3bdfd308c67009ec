"""`simulate` and `record` of the public API. The rest of the lab is imported on first use."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from shardkeep.campaigns import choices_of, mod_paths
from shardkeep.engine.core.dice import checked_seed
from shardkeep.engine.core.game import Bot, Game
from shardkeep.engine.errors import BadSetup, shown

if TYPE_CHECKING:
    from shardkeep.lab.batch import Request

AnyPath = str | os.PathLike[str]


def simulate(
    campaign: str,
    bot: str | Callable[..., Bot] = "smart",
    *,
    runs: int | None = None,
    seed: int = 0,
    max_steps: int | None = None,
    mods: Iterable[AnyPath] = (),
    world: AnyPath | None = None,
    mode: str | None = None,
    hero: str | None = None,
    rank: int | None = None,
    record: AnyPath | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> dict[str, Any]:
    """Play a batch, and return what `shardkeep sim --json` prints.

    It is played in this process, unless `jobs` or `scheduler` asks for workers.
    """
    from shardkeep.lab.batch import Request
    from shardkeep.lab.bot_files import unload

    for name, count in {"runs": runs, "max_steps": max_steps, "jobs": jobs}.items():
        if count is not None and (type(count) is not int or not 1 <= count <= 10**9):
            raise BadSetup(f"{name} is a whole number from 1 to a billion, not {shown(count)}")
    if not isinstance(scheduler, str | None):
        raise BadSetup(f"scheduler is an address, not {shown(scheduler)}")
    request = Request(
        campaign,
        bot,
        checked_seed(seed),
        runs,
        max_steps,
        os.fspath(world) if isinstance(world, os.PathLike) else world,
        mode,
        [str(path) for path in mod_paths(mods)],
        None if record is None else _path("record", record),
        choices_of(hero=hero, rank=rank),
    )
    try:
        return _report(request, jobs, scheduler)
    finally:
        unload()


def _report(request: "Request", jobs: int | None, scheduler: str | None) -> dict[str, Any]:
    from shardkeep.lab import outputs
    from shardkeep.lab.analysis.findings import Findings
    from shardkeep.lab.batch import prepare
    from shardkeep.lab.reports.json_output import as_json
    from shardkeep.lab.result_store import ResultStore
    from shardkeep.lab.runs import play
    from shardkeep.lab.simulate import keep, play_on_workers

    batch = prepare(request)
    if request.record is not None:
        outputs.make_folder(request.record)
    if jobs is None and scheduler is None:
        played = (play(batch, spec) for spec in batch.run_specs())
    else:
        played = play_on_workers(batch, jobs, scheduler)
    with closing(ResultStore(batch)) as store, closing(played):
        for run in played:
            keep(batch, run, store, request.record)
        findings = Findings(request, batch, store)
        report: dict[str, Any] = json.loads("".join(as_json(findings, store)))
    return report


@contextmanager
def record(game: Game, path: AnyPath) -> Iterator[None]:
    """Record the commands that `game` is given within the block. However that ends, write them."""
    from shardkeep.engine.core.recorder import Recorder
    from shardkeep.lab import outputs

    if not isinstance(game, Game):
        raise BadSetup(f"only a game can be recorded, not {shown(game)}")
    outputs.check_replay_path(file := _path("path", path).absolute())
    recorder = Recorder(game)
    game.listeners.append(recorder.note)
    try:
        yield
    finally:
        game.listeners.remove(recorder.note)
        outputs.write_output(file, recorder.finish())


def _path(name: str, value: AnyPath) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise BadSetup(f"{name} is a path, not {shown(value)}")
    return Path(value)
