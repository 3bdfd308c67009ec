import os
import sys
from unittest.mock import mock_open, patch

import pytest

from shardkeep.lab.simulate import usable_cores


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these quotas")
@pytest.mark.parametrize(
    ("quota", "cores"), [(None, 3), ("max 100000", 3), ("150000 100000", 2), ("900000 100000", 3)]
)
def test_the_cores_are_those_that_the_process_may_use(quota, cores, monkeypatch):
    assert usable_cores() >= 1  # also imports the library, before files are faked
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 5, 9})
    files = ["/sys/fs/cgroup/cpu.max"] if quota else []
    with (
        patch("os.path.exists", lambda path: path in files),
        patch("builtins.open", mock_open(read_data=quota)),
    ):
        assert usable_cores() == cores
