"""The parts of `build.py`."""

import platform
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
TARGET = f"{SYSTEM}-{platform.machine().lower().replace('amd64', 'x86_64')}"
WORK = ROOT / "build" / TARGET


def requirements() -> list[str]:
    """What the game needs to run."""
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
