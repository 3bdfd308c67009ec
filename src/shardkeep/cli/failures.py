"""Turns any failure into an exit status and one or two plain lines."""

import os
import sys

from shardkeep.engine.errors import BadSetup, Error
from shardkeep.engine.release import RELEASE
from shardkeep.storage.disk import WriteFailed, write_safely
from shardkeep.storage.folders import data_folder

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def report_failure(failure: BaseException) -> int:
    if isinstance(failure, KeyboardInterrupt):
        return INTERRUPTED
    _drop_refused_output()
    print(f"shardkeep: {_describe(failure)}", file=sys.stderr)
    return WRONG_USAGE if isinstance(failure, BadSetup) else FAILED


def _describe(failure: BaseException) -> str:
    if isinstance(failure, Error | OSError):
        return str(failure)
    return f"a bug stopped the program ({failure!r:.200}).{_log(failure)}"


def _log(bug: BaseException) -> str:
    """Keep the traceback for a bug report, and say where."""
    from traceback import format_exception  # slow to import

    path = data_folder() / "crash.log"
    text = "".join([f"shardkeep {RELEASE}, Python {sys.version}\n", *format_exception(bug)])
    try:
        write_safely(path, text.encode(errors="backslashreplace"), keep_backup=False)
    except WriteFailed:
        return ""
    return f"\nThe details are in {path}."


def _drop_refused_output() -> None:
    """Otherwise Python tries to write it again on the way out, and complains."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
