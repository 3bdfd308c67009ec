"""Turns PyInstaller's folder into the file that a player downloads, and back."""

import shutil
import subprocess
import sys
from pathlib import Path

from building import ROOT, TARGET, WORK
from shardkeep.engine.release import RELEASE

FROZEN = WORK / "frozen"
SUFFIX = ".tar.gz" if sys.platform == "linux" else ".zip"
ARCHIVE = ROOT / "dist" / f"Shardkeep-{RELEASE}-{TARGET}{SUFFIX}"
# Within the archive: the program for a double click, and the one for a terminal.
PROGRAMS = {
    "linux": ("Shardkeep/shardkeep",) * 2,
    "win32": ("Shardkeep/Shardkeep.exe", "Shardkeep/Shardkeep.com"),
    "darwin": ("Shardkeep/Shardkeep.app/Contents/MacOS/shardkeep",) * 2,
}[sys.platform]


def pack() -> Path:
    folder = FROZEN / "Shardkeep"
    if sys.platform == "win32":
        # Each program finds the game in Shardkeep.pkg, by its own name. For `shardkeep` a terminal
        # takes the .com before the .exe.
        (folder / "console.exe").rename(folder / "Shardkeep.com")
        (folder / "console.pkg").unlink()
    elif sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        (FROZEN / "Shardkeep.app").rename(folder / "Shardkeep.app")
    else:
        shutil.copy(WORK / "shardkeep.png", folder)
        for name in ("shardkeep.desktop", "add-to-menu.sh"):
            shutil.copy(Path(__file__).with_name(name), folder)
        _strip_python(folder / "_internal")
    shutil.copytree(WORK / "Licences", folder / "Licences")
    ARCHIVE.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":  # Python's zips lose an app's links, and so break its signature
        subprocess.run(["ditto", "-ck", "--keepParent", folder, ARCHIVE], check=True)
    elif sys.platform == "win32":
        shutil.make_archive(str(ARCHIVE.with_suffix("")), "zip", FROZEN, folder.name)
    else:
        owner = ("--owner=0", "--group=0")
        subprocess.run(["tar", *owner, "-czf", ARCHIVE, "-C", FROZEN, folder.name], check=True)
    return ARCHIVE


def unpack(folder: Path) -> list[Path]:
    """Returns the two programs."""
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-xk", ARCHIVE, folder], check=True)
    elif sys.platform == "win32":
        shutil.unpack_archive(ARCHIVE, folder)
    else:
        subprocess.run(["tar", "-xzf", ARCHIVE, "-C", folder], check=True)
    return [folder / program for program in PROGRAMS]


def _strip_python(folder: Path) -> None:
    """Drops a Python's debugging symbols. Stripping the libraries of a wheel can break them."""
    files = [*folder.glob("libpython*"), *folder.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *files], check=True)
