"""`shardkeep check`: checks mods, worlds, saves, replays and profiles."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from shardkeep.campaigns import resume
from shardkeep.campaigns.loop.content.loading import loop_content
from shardkeep.campaigns.loop.worlds.editing.problems import goal_warnings
from shardkeep.campaigns.loop.worlds.reader import read_world
from shardkeep.cli import options
from shardkeep.cli.failures import FAILED
from shardkeep.cli.options import locate_mods
from shardkeep.engine.content.files import read_bytes
from shardkeep.engine.errors import BadFile
from shardkeep.engine.formats.envelope import STORED_FILE_LIMIT
from shardkeep.engine.formats.save import SAVE
from shardkeep.engine.release import RELEASE
from shardkeep.engine.user_text import printable
from shardkeep.modding.installed import with_installed_needs
from shardkeep.storage.identify import enclosing_mod, identify, mod_at
from shardkeep.storage.profile import PROFILE
from shardkeep.storage.replay import Replay
from shardkeep.text import tr_count

Report = dict[str, Any]


def check(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...")],
    as_json: options.AsJson = False,
    beneath: options.ModsBeneath = None,
) -> None:
    """Check mods, worlds, saves and replays, changing nothing. Exits 1 if any is broken."""
    reports = [_check_path(path, locate_mods(beneath)) for path in paths]
    if as_json:
        print(json.dumps(reports))
    else:
        for report in reports:
            _show(report)
    if not all(report["ok"] for report in reports):
        raise typer.Exit(FAILED)


def _check_path(name: str, beneath: list[str]) -> Report:
    path = Path(options.locate_mod(name))
    kind = identify(path)
    if kind in ("mod", "world") and (folder := enclosing_mod(path)):
        kind, path = "mod", folder
    report: Report = {"path": name, "kind": kind, "ok": True, "errors": [], "notes": []}
    if kind == "world":
        report |= {"road_length": None, "goal": None}
    try:
        if kind == "mod":
            return report | _check_mod(path, [*map(Path, beneath)])
        return report | _CHECKS[kind](path)
    except BadFile as fault:
        return report | {"ok": False, "errors": [str(fault)]}


def _check_mod(path: Path, beneath: list[Path]) -> Report:
    from shardkeep.modding.mod_check import check_mod
    from shardkeep.ui.media_checks import media_faults  # loads pygame, but opens no window

    path = mod_at(path)
    beneath = [other for other in with_installed_needs([*beneath, path]) if other != path]
    findings = check_mod(path, media_faults, beneath)
    errors = [str(fault) for fault in findings.faults]
    notes = (
        findings.notes
        if errors
        else [*findings.changes, *findings.differences, *findings.overrides, *findings.notes]
    )
    return {"ok": not errors, "errors": errors, "notes": notes}


def require_good_mod(path: Path, beneath: list[str] | None) -> None:
    """Check a mod as `check` does, and exit if it is broken."""
    report = {"path": str(path), "kind": "mod"} | _check_mod(
        path, [*map(Path, locate_mods(beneath))]
    )
    _show(report)
    if not report["ok"]:
        raise typer.Exit(FAILED)


def _check_world(path: Path) -> Report:
    if path.suffix == ".toml" and os.path.isfile(path):  # noqa: PTH113 (Path raises on a long name)
        raise BadFile(path, "this is in no mod; a table belongs in a folder such as my_mod/loop")
    world, notes = read_world(path, loop_content())
    notes = [*notes, *goal_warnings(world, loop_content())]
    goal = world.goal.standard_form() if world.goal else None
    return {"notes": notes, "road_length": len(world.road), "goal": goal}


def _check_save(path: Path) -> Report:
    return {"notes": [resume(read_bytes(path, STORED_FILE_LIMIT), str(path)).caption()]}


def _check_profile(path: Path) -> Report:
    profile = PROFILE.unseal(read_bytes(path, STORED_FILE_LIMIT), str(path))
    return {"notes": [f"finished runs: {len(profile.runs)}"]}


def _check_replay(path: Path) -> Report:
    """Read every chunk of a replay. `shardkeep replay --verify` also plays them."""
    replay = Replay.read(path)
    for index in range(len(replay.stretches)):
        replay.commands(index)
        game = replay.game(index)
    errors = [str(replay.fault_at(position)) for position in replay.damage]
    notes = [
        tr_count(
            "{count} command, to: {place}",
            "{count} commands, to: {place}",
            replay.length,
            place=game.caption(),
        )
    ]
    release = replay.release(0)
    if replay.save_format(0) < SAVE.version:
        notes.append(f"release {release} recorded it, and it plays under the earlier rules")
    elif release != RELEASE:
        notes.append(
            f"release {release} recorded it; wherever the rules have changed since, "
            "playback skips to the next snapshot"
        )
    return {"ok": not errors, "errors": errors, "notes": notes}


_CHECKS = {
    "replay": _check_replay,
    "world": _check_world,
    "save": _check_save,
    "profile": _check_profile,
}


def _show(report: Report) -> None:
    for error in report["errors"]:
        print(printable(error), file=sys.stderr)
    if report["ok"]:
        road = f", road of {report['road_length']} cells" if "road_length" in report else ""
        print(printable(f"{report['path']}: good {report['kind']}{road}"))
    elif report["notes"]:
        faults = tr_count("{count} fault", "{count} faults", len(report["errors"]))
        print(printable(f"{report['path']}: {faults}"))
    for note in report["notes"]:
        print(f"  {printable(note)}")
