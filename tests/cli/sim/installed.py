"""Runs the installed `shardkeep sim`, and sets up what it plays."""

import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager
from textwrap import dedent, indent

from tests.cli.shell import COMMAND, wait
from tests.engine.folders import folder_with
from tests.storage.processes import PATIENCE

DEADLY = {"enemies": "[slug]\ndamage = 5000\nhealth = 5000\nroams = { chance = 100 }"}

MEDDLING = """
import os, pathlib, time
from shardkeep.campaigns.loop.bots.smart import SmartBot

def choose(bot, game, choose=SmartBot.choose):
    seed = game.setup.seed
{}
    return choose(bot, game)

SmartBot.choose = choose
"""


@contextmanager
def playing(*arguments, env=None, **options):
    with subprocess.Popen(
        [COMMAND, "sim", *map(str, arguments)],
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        encoding="utf-8",
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def sim(*arguments, **options):
    with playing(*arguments, **options) as process:
        return wait(process)


def output(*arguments, **options):
    ended = sim(*arguments, **options)
    assert (ended.status, ended.errors) == (0, "")
    return ended.output


def data(*arguments, **options):
    return json.loads(output(*arguments, "--json", **options))


def rows(text):
    return [line.split() for line in text.splitlines()]


def interrupted(*arguments, when, **options):
    """Ctrl-C goes to every process of the command, as it does in a terminal."""

    def as_in_a_terminal():
        os.setsid()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with playing(*arguments, preexec_fn=as_in_a_terminal, **options) as process:
        wait_until(when)
        os.killpg(process.pid, signal.SIGINT)
        return wait(process)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def write_mod(folder, campaign="loop", **tables):
    (folder / campaign).mkdir(parents=True)
    return folder_with(folder, {f"{campaign}/{name}.toml": text for name, text in tables.items()})


def with_modules(folder, modules):
    """The environment of a Python that finds these files before anything installed."""
    return {"PYTHONPATH": str(folder_with(folder, modules))}


def without(folder, package):
    return with_modules(folder, {f"{package}/__init__.py": "raise ModuleNotFoundError"})


def meddling(folder, code):
    """The environment in which Loop's smart bot runs this code before each choice."""
    script = MEDDLING.format(indent(dedent(code), "    "))
    return with_modules(folder / "meddling", {"sitecustomize.py": script})
