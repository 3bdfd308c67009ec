"""Other copies of the program, in real processes."""

import os
import subprocess
import sys
from contextlib import contextmanager
from textwrap import dedent

PATIENCE = 60  # seconds; only a hang takes this long
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@contextmanager
def python(*arguments, env=None, **options):
    """A running Python, killed at the end. `None` in `env` unsets a variable."""
    variables = {**os.environ, "PYTHONUNBUFFERED": None, **(env or {})}  # buffered, as for a player
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env={name: str(value) for name, value in variables.items() if value is not None},
        encoding="utf-8",
        errors="replace",
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def running(script, *arguments, **options):
    return python("-c", dedent(script), *arguments, **options)


def output_of(script, *arguments, **options):
    with running(script, *arguments, **options) as process:
        output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    return output
