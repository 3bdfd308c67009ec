import json
import os
import sys
from contextlib import suppress

import psutil
import pytest

from shardkeep.lab.simulate import usable_cores
from tests.cli.shell import wait
from tests.cli.sim.installed import interrupted, meddling, playing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="signals and terminals are POSIX's")


def stuck_at(seeds, folder):
    """Each run that sticks leaves a file, named by its seed, that holds the id of its process."""
    code = f"""
        if seed in {seeds}:
            pathlib.Path({str(folder)!r}, str(seed)).write_text(str(os.getpid()))
            time.sleep(600)
    """
    return meddling(folder, code)


def test_ctrl_c_reports_the_runs_that_finished_past_a_stuck_one(stroll, tmp_path):
    replays, page = tmp_path / "replays", tmp_path / "page.html"
    awaited = [tmp_path / "1", tmp_path / "5", replays / "loop-4.replay"]
    ended = interrupted(
        *(*stroll, "--jobs", 2, "--json", "--record", replays, "--report", page),
        env=stuck_at((1, 5), tmp_path),
        when=lambda: all(path.exists() for path in awaited),
    )
    report = json.loads(ended.output)
    seeds = [run["seed"] for run in report["results"]]
    assert seeds in ([0, 2, 3], [0, 2, 3, 4])  # the last may be just on its way in
    assert (ended.status, report["interrupted"], report["won"]) == (130, True, len(seeds))
    sentence = (
        f"Interrupted after {len(seeds)} of 20 runs; seed 1 is the first that did not finish."
    )
    assert ended.errors.splitlines() == [sentence]
    assert sentence in page.read_text(encoding="utf-8")
    assert not psutil.pid_exists(int((tmp_path / "1").read_text()))


def test_ctrl_c_before_any_run_has_finished_says_so(stroll, deadly, tmp_path):
    options = (*stroll, "--mod", deadly, "--jobs", 1)
    ended = interrupted(*options, env=stuck_at((0,), tmp_path), when=(tmp_path / "0").exists)
    assert (ended.status, ended.errors) == (130, "")
    assert "No run finished." in ended.output


def test_every_core_plays_by_default(stroll, tmp_path):
    seeds = tuple(range(min(usable_cores(), 4)))
    marks = [tmp_path / str(seed) for seed in seeds]
    ended = interrupted(
        *(*stroll, "--runs", len(seeds)),
        env=stuck_at(seeds, tmp_path),
        when=lambda: all(mark.exists() and mark.read_text() for mark in marks),
    )
    assert ended.status == 130
    assert len({mark.read_text() for mark in marks}) == len(seeds)


def test_a_terminal_shows_progress_and_the_json_stays_clean(stroll):
    screen, terminal = os.openpty()
    env, shown = {"TERM": "xterm", "COLUMNS": "100"}, b""
    with playing(*stroll, "--runs", 3, "--jobs", 1, "--json", stderr=terminal, env=env) as process:
        os.close(terminal)
        with os.fdopen(screen, "rb", buffering=0) as reader, suppress(OSError):  # Linux's end
            while piece := reader.read(4096):
                shown += piece
        assert json.loads(wait(process).output)["runs"] == 3
    assert b"0/3" in shown
    assert b"3/3" in shown
