"""The `shardkeep` command, one module to a subcommand."""

import gc
import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NoReturn

from shardkeep.cli.failures import report_failure
from shardkeep.ui import decoding


def main() -> NoReturn:
    if sys.stdout is None or sys.stderr is None:  # as under `pythonw`
        main_windowed()
    status, _ = _attempt()
    sys.exit(status)


def main_windowed() -> NoReturn:
    """The entry point for a double click. Output with nowhere to go is shown in a message box."""
    if sys.stdout and sys.stderr and sys.stderr.isatty():
        main()
    output, errors = io.StringIO(), io.StringIO()
    with redirect_stdout(sys.stdout or output), redirect_stderr(errors):
        status, failure = _attempt()
    if sys.stderr:  # a desktop's log
        print(errors.getvalue(), end="", file=sys.stderr)
    if said := output.getvalue() + (errors.getvalue() if status else ""):
        from shardkeep.storage.crashes import Crash
        from shardkeep.ui.message_box import show_message

        if not isinstance(failure, Crash):  # which the window has shown
            show_message("Shardkeep", said.removeprefix("shardkeep: "), is_error=bool(status))
    sys.exit(status)


def _attempt() -> tuple[int, BaseException | None]:
    """The exit status, and the failure that was reported, if any."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a file name need not fit the terminal's encoding
            # Line by line, so that a refused write fails here and not while Python shuts down.
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        return _run(), None
    except (Exception, KeyboardInterrupt) as failure:
        return report_failure(failure), failure


def _run() -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if sys.argv[1:] == [decoding.FLAG]:
        from shardkeep.ui.decoding.worker import serve

        return serve()
    if sys.argv[1:]:
        from shardkeep.cli.commands import run_command

        return run_command()

    gc.disable()  # until the first frame: imports leave nothing to collect
    from shardkeep.ui.launch import launch  # the title screen does not wait for the argument parser
    from shardkeep.ui.window import NoDisplay

    try:
        launch()
    except NoDisplay:
        gc.enable()
        from shardkeep.cli.play import IN_TERMINAL, accepts_terminal, play

        if not accepts_terminal():
            raise
        play(IN_TERMINAL, terminal=True)
    return 0
