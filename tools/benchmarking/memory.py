"""The memory that an hour of each campaign takes, as `soak.py` measures and judges it."""

import subprocess
import sys
from pathlib import Path

MINUTES_PER_SECOND = 2  # of `--seconds`, whose default makes an hour


def report(seconds: float) -> bool:
    print(flush=True)
    soak, minutes = Path(__file__).parents[1] / "soak.py", seconds * MINUTES_PER_SECOND
    return not subprocess.call([sys.executable, soak, "--minutes", str(minutes)])
