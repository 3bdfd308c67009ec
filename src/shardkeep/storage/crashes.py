"""Writes crash reports, each in its own folder, and keeps the newest ten."""

import platform
import re
import shutil
import sys
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from traceback import format_exception

from shardkeep.engine.content.files import visible_files
from shardkeep.engine.errors import Error
from shardkeep.engine.release import RELEASE
from shardkeep.storage.folders import data_folder

REPORT, REPLAY = "report.txt", "run.replay"
MOST_REPORTS = 10  # the oldest make room, unless the player has added a file
_NAME = re.compile(r"(\d+)-\d{4}-\d\d-\d\d")  # a folder that the player renames is left alone


class Crash(Error):
    """A bug that stopped the program, and where its report is, if one could be written."""

    def __init__(self, bug: BaseException, folder: Path | None) -> None:
        self.folder = folder
        where = f"A report is in {folder}" if folder else "No report could be written."
        super().__init__(f"a bug stopped the program ({bug!r:.200}).\n{where}")


def report_bug(bug: BaseException, facts: str = "", replay: bytes = b"") -> Crash:
    """Write a crash report: in the player's folder, or else in the system's temporary one."""
    text = (
        f"Shardkeep {RELEASE}, {datetime.now():%Y-%m-%d %H:%M:%S}\n"
        f"Python {platform.python_version()} on {platform.platform()}\n"
        f"Arguments: {sys.argv[1:]}\n{facts}\n{''.join(format_exception(bug))}"
    )
    for new_folder in (_own_folder, _temporary_folder):
        with suppress(OSError):
            folder = new_folder()
            (folder / REPORT).write_text(text, "utf-8", "backslashreplace")
            if replay:
                with suppress(OSError):  # the report is still worth having
                    (folder / REPLAY).write_bytes(replay)
            return Crash(bug, folder)
    return Crash(bug, None)


def _own_folder() -> Path:
    """A new report's folder, numbered so that a wrong clock cannot upset the order."""
    crashes = data_folder().absolute() / "crashes"
    names = ((_NAME.fullmatch(folder.name), folder) for folder in visible_files(crashes, "*"))
    earlier = sorted((int(name[1]), folder) for name, folder in names if name)
    for _, folder in earlier[: 1 - MOST_REPORTS]:
        if {file.name for file in visible_files(folder, "*")} <= {REPORT, REPLAY}:
            shutil.rmtree(folder, ignore_errors=True)
    folder = crashes / f"{earlier[-1][0] + 1 if earlier else 1:03}-{datetime.now():%Y-%m-%d}"
    folder.mkdir(parents=True)
    return folder


def _temporary_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="shardkeep-crash-"))
