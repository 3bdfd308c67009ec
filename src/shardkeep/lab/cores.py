"""Counts the cores that this process may use, which may be fewer than the machine has."""

import os
from math import ceil
from pathlib import Path

CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")  # a Linux container's share of time


def usable_cores(quota_file: Path = CPU_QUOTA) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        quota, period = map(int, quota_file.read_bytes().split())
    except (OSError, ValueError):  # there is no such file, or the quota is "max"
        return cores or 1
    return min(cores or 1, ceil(quota / period))
