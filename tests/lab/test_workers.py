import multiprocessing
import os
import time
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from shardkeep.engine.content.files import read_text
from shardkeep.engine.errors import BadFile
from shardkeep.lab import workers
from shardkeep.lab.workers import WorkerDied, map_ordered, map_unordered


def test_results_come_in_order_when_the_shares_are_uneven():
    assert map_ordered(str, range(5), jobs=2) == ["0", "1", "2", "3", "4"]


def test_one_long_item_holds_up_none_of_the_others():
    with closing(map_unordered(time.sleep, [3600, 0, 0, 0, 0], jobs=2)) as answers:
        assert len(list(islice(answers, 4))) == 4
    assert multiprocessing.active_children() == []


def test_a_workers_error_is_raised_in_the_parent_with_its_traceback(tmp_path):
    missing = tmp_path / "missing.json"
    with pytest.raises(BadFile) as refusal:
        map_ordered(read_text, [Path(__file__), missing], jobs=2)
    assert str(refusal.value) == f"{missing}: there is no such file"
    assert "in read_text" in refusal.value.__notes__[0]


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerDied):
        map_ordered(os._exit, [1, 1], jobs=2)


def test_an_error_stops_the_workers_that_are_still_busy():
    with pytest.raises(TypeError):
        map_ordered(time.sleep, ["not a number", 3600], jobs=2)
    assert multiprocessing.active_children() == []


def test_no_more_workers_start_than_the_system_can_wait_for(monkeypatch):
    monkeypatch.setattr(workers, "MOST_JOBS", 2)
    with closing(map_unordered(str, range(4), jobs=4)) as answers:
        first = next(answers)
        assert len(multiprocessing.active_children()) == 2
        assert sorted([first, *answers]) == ["0", "1", "2", "3"]
