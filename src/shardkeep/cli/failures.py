"""Turns any failure into an exit status and one or two plain lines."""

import sys

from shardkeep.engine.errors import BadSetup, Error
from shardkeep.engine.user_text import printable_lines
from shardkeep.terminal import finish_output

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def report_failure(failure: BaseException) -> int:
    if isinstance(failure, KeyboardInterrupt):
        return INTERRUPTED
    finish_output()
    print(f"shardkeep: {printable_lines(_describe(failure))}", file=sys.stderr)
    return WRONG_USAGE if isinstance(failure, BadSetup) else FAILED


def _describe(failure: BaseException) -> str:
    if isinstance(failure, Error | OSError):
        return str(failure)
    from shardkeep.storage.crashes import report_bug  # slow to import

    return str(report_bug(failure))
