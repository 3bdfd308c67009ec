import json
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import pytest

from shardkeep import __version__
from shardkeep.lab.batch import Request, prepare
from shardkeep.lab.simulate import play_on_workers
from tests.cli.shell import complaint, wait
from tests.cli.sim.installed import (
    meddling,
    output,
    playing,
    sim,
    wait_until,
    with_modules,
    without,
)
from tests.engine.folders import folder_with
from tests.modding.samples import SQUIRES
from tests.storage.processes import python

LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
ANNOUNCE = """
import pathlib

def dask_setup(worker):
    async def announce():
        await worker
        pathlib.Path("joined").touch()

    worker.loop.add_callback(announce)
"""
DEADLY_BOT = """
import os

class Bot:
    def __init__(self, seed):
        if seed == 1:
            os._exit(1)

    def choose(self, game):
        return game.legal_commands()[0]
"""
STICK_ONCE = """
    trap, caught = pathlib.Path({trap!r}), pathlib.Path({caught!r})
    if seed == 10 and game.setup.mods and trap.exists() and not caught.exists():
        caught.write_text(str(os.getpid()))
        time.sleep(600)
"""


def dask(program, folder, *arguments, env):
    """Run Dask in a folder of its own, where the client's relative paths lead nowhere."""
    folder.mkdir(exist_ok=True)
    silent = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    env = env | {"DASK_TEMPORARY_DIRECTORY": folder}
    return python("-m", "dask", program, *LOCAL, *arguments, env=env, cwd=folder, **silent)


@contextmanager
def scheduler(folder):
    """A scheduler that has no Shardkeep."""
    file = folder / "scheduler.json"

    def address():
        with suppress(OSError, ValueError):
            return json.loads(file.read_text())["address"]

    options = ("--port", 0, "--scheduler-file", file)
    with dask("scheduler", folder, *options, env=without(folder / "bare", "shardkeep")) as process:
        process.address = wait_until(address)
        yield process


@contextmanager
def workers(address, folder, *environments):
    """Start workers, which have all joined when the block begins."""
    with ExitStack() as stack:
        options = (address, "--no-nanny", "--nthreads", 2, "--preload", ANNOUNCE)
        folders = [folder / f"worker {number}" for number in range(len(environments))]
        processes = [
            stack.enter_context(dask("worker", home, *options, env=env))
            for home, env in zip(folders, environments, strict=True)
        ]
        wait_until(lambda: all((home / "joined").exists() for home in folders))
        yield processes


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_two_workers_give_the_local_results_even_when_one_is_killed(stroll, deadly, tmp_path):
    options = ("loop", "--world", "stroll.json", "--mod", "deadly", "--json", "--record")
    local = output(*options, "local", "--jobs", 1, cwd=tmp_path)
    trap, caught = tmp_path / "trap", tmp_path / "caught"
    env = meddling(tmp_path, STICK_ONCE.format(trap=str(trap), caught=str(caught)))
    with (
        scheduler(tmp_path / "scheduler") as head,
        workers(head.address, tmp_path, env, env) as pair,
    ):
        remote = ("--scheduler", head.address)
        assert output(*options, "whole", *remote, cwd=tmp_path) == local

        trap.touch()
        with playing(*options, "wounded", *remote, cwd=tmp_path) as process:
            stuck = wait_until(lambda: caught.exists() and caught.read_text())
            [victim] = (worker for worker in pair if worker.pid == int(stuck))
            victim.kill()
            assert wait(process) == (0, local, "")

        caught.unlink()
        with playing(*options, "lost", *remote, cwd=tmp_path) as process:
            wait_until(caught.exists)
            head.kill()
            assert "was lost" in complaint(wait(process), status=1)
    replays = contents(tmp_path / "local")
    assert len(replays) == 20
    assert contents(tmp_path / "whole") == contents(tmp_path / "wounded") == replays


def test_a_worker_plays_sagas_hero_and_rank_as_this_machine_does(tmp_path):
    mod = folder_with(tmp_path / "squires", SQUIRES)
    options = ("saga", "--mod", mod, "--hero", "squire", "--rank", 1, "--json")
    options += ("--runs", 2, "--max-steps", 300)
    with scheduler(tmp_path / "scheduler") as head, workers(head.address, tmp_path, {}):
        assert output(*options, "--scheduler", head.address) == output(*options, "--jobs", 1)


def test_a_bot_reaches_workers_that_lack_its_files_and_killing_them_costs_only_its_run(
    tmp_path, monkeypatch
):
    files = {"mine.py": "from mind import Bot", "mind.py": DEADLY_BOT}
    bot = f"{folder_with(tmp_path / 'bots', files) / 'mine.py'}:Bot"
    batch = prepare(Request("keeper", bot, runs=6, max_steps=20))
    shutil.rmtree(tmp_path / "bots")
    monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES", "0")  # so two workers die
    with scheduler(tmp_path / "scheduler") as head, workers(head.address, tmp_path, {}, {}, {}):
        remote = sorted(play_on_workers(batch, scheduler=head.address), key=lambda run: run.spec)
    assert remote == sorted(play_on_workers(batch, jobs=2), key=lambda run: run.spec)
    assert [run.result["steps"] for run in remote] == [20, 0, 20, 20, 20, 20]
    assert "process died" in remote[1].result["error"]


def test_a_cluster_that_cannot_play_says_why(stroll, tmp_path):
    """The first two cases run side by side, since each waits until the command gives up."""
    old = {"shardkeep/__init__.py": "", "shardkeep/engine/release.py": "RELEASE = '0.0.1'"}
    unfit = {
        f"has Shardkeep 0.0.1; install release {__version__}": with_modules(tmp_path / "old", old),
        "does not have Shardkeep": without(tmp_path / "bare", "shardkeep"),
    }
    with socket.socket() as deaf, scheduler(tmp_path / "scheduler") as head:
        deaf.bind(("127.0.0.1", 0))  # held and not listening, so the port is nobody else's
        nowhere = f"127.0.0.1:{deaf.getsockname()[1]}"
        with playing(*stroll, "--scheduler", nowhere) as unanswered:
            assert "has no workers" in complaint(sim(*stroll, "--scheduler", head.address), 1)
            assert f"no Dask scheduler answers at {nowhere}" in complaint(wait(unanswered), 1)
        for number, (reason, env) in enumerate(unfit.items()):
            (tmp_path / str(number)).mkdir()
            with workers(head.address, tmp_path / str(number), env):
                assert reason in complaint(sim(*stroll, "--scheduler", head.address), status=1)


@pytest.mark.parametrize("address", ["", "pigeon://127.0.0.1:0"])
def test_a_malformed_address_is_wrong_usage(stroll, address):
    assert "address" in complaint(sim(*stroll, "--scheduler", address), status=2)


def test_without_dask_the_message_says_what_to_install(stroll, tmp_path):
    env = without(tmp_path / "bare", "distributed")
    ended = sim(*stroll, "--scheduler", "127.0.0.1:0", env=env)
    assert "pip install '.[cluster]'" in complaint(ended, status=1)
