"""Turns any failure into an exit status and one or two plain lines."""

import os
import sys

from shardkeep.engine.errors import BadSetup, Error
from shardkeep.engine.user_text import printable_lines

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def report_failure(failure: BaseException) -> int:
    if isinstance(failure, KeyboardInterrupt):
        return INTERRUPTED
    _drop_refused_output()
    print(f"shardkeep: {printable_lines(_describe(failure))}", file=sys.stderr)
    return WRONG_USAGE if isinstance(failure, BadSetup) else FAILED


def _describe(failure: BaseException) -> str:
    if isinstance(failure, Error | OSError):
        return str(failure)
    from shardkeep.storage.crashes import report_bug  # slow to import

    return str(report_bug(failure))


def _drop_refused_output() -> None:
    """Discard output that could not be written, or Python would retry at exit and complain."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
