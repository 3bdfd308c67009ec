"""Sets out an earlier release, with its own tools, to be measured beside this one."""

import io
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from benchmarking.timing import SOURCE

FOLDERS = ("src", "tools")


def set_out(release: str, folder: Path) -> Path:
    """Copy a checkout, or a revision of this repository, and return the copy's source folder."""
    if all(Path(release, name).is_dir() for name in FOLDERS):
        for name in FOLDERS:
            shutil.copytree(Path(release, name), folder / name)
    else:
        command = ["git", "archive", "--format=zip", "--end-of-options", release, *FOLDERS]
        archive = subprocess.run(command, cwd=SOURCE.parent, capture_output=True, check=False)
        if archive.returncode:
            sys.exit(f"{release} is neither a checkout nor a revision: {archive.stderr.decode()}")
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return folder / "src"
