"""Has `shardkeep check` read an extreme file, in a process that may use 1 GB. Linux only."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fault_injection.limit_files import EXTREMES, MEMORY_CAP

PATIENCE = 60  # seconds of processor time; only a hang takes this long
CAPPED_CHECK = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY_CAP}, {MEMORY_CAP}))
resource.setrlimit(resource.RLIMIT_CPU, ({PATIENCE}, {PATIENCE}))
from shardkeep.cli import main
main()
"""


class Verdict(NamedTuple):
    fault: str | None  # how it failed to load, or to be refused, as it should
    seconds: float  # of processor time, start-up included


def judge(name: str) -> Verdict:
    make, refusal = EXTREMES[name]
    with TemporaryDirectory() as folder:
        path = _written(Path(folder), make())
        before = _children_seconds()
        ended = subprocess.run(
            [sys.executable, "-c", CAPPED_CHECK, "check", "--json", path],
            env=os.environ | {"SHARDKEEP_HOME": folder, "OPENBLAS_NUM_THREADS": "1"},
            capture_output=True,
            text=True,
        )
    errors = json.loads(ended.stdout)[0]["errors"] if ended.stdout else None
    if errors is None:
        fault = f"exit status {ended.returncode}: {ended.stderr:.300}"
    elif not errors:
        fault = "it loads" if refusal else None
    else:
        is_clear = refusal and refusal in errors[0] and path.name in errors[0]
        fault = None if is_clear else errors[0][:300]
    return Verdict(fault, _children_seconds() - before)


def _written(folder: Path, files: dict[str, str | bytes]) -> Path:
    """The file, or the mod's folder. Files with the same contents are links to one."""
    firsts: dict[str | bytes, Path] = {}
    for name, contents in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if firsts.setdefault(contents, path) is path:
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        else:
            path.hardlink_to(firsts[contents])
    return folder / Path(next(iter(files))).parts[0]


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
