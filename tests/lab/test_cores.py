import os

import pytest

from shardkeep.lab.cores import usable_cores


@pytest.mark.parametrize(
    ("quota", "cores"), [(None, 3), ("max 100000", 3), ("150000 100000", 2), ("900000 100000", 3)]
)
def test_the_cores_are_those_that_the_process_may_use(quota, cores, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 5, 9}, raising=False)
    file = tmp_path / "cpu.max"
    if quota:
        file.write_text(quota)
    assert usable_cores(file) == cores
