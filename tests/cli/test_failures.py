import os
import sys
from pathlib import Path

import pytest

from shardkeep import __version__
from tests.cli.shell import complaint, shardkeep, wait
from tests.storage.processes import running

CHECK_THAT_RAISES = """
    import shardkeep.cli.check
    from shardkeep.cli import main

    def fail(path):
        raise {}

    shardkeep.cli.check.identify = fail
    main()
"""


def check_that_raises(failure):
    with running(CHECK_THAT_RAISES.format(failure), "check", "any.json") as process:
        return wait(process)


@pytest.mark.parametrize(("option", "answer"), [("--version", __version__), ("-h", "Usage:")])
def test_asking_is_no_failure(option, answer):
    ended = shardkeep(option)
    assert (ended.status, ended.errors) == (0, "")
    assert answer in ended.output


@pytest.mark.parametrize(
    ("line", "status", "culprit"),
    [
        ("fly", 2, "fly"),
        ("check", 2, "PATH"),
        ("sim loop --fast", 2, "--fast"),
        ("sim loop --seed -1", 2, "--seed"),
        ("sim lop", 2, "did you mean 'loop'?"),
        ("play loop --watch genius", 2, "genius"),
        ("play loop --world missing.json", 1, "missing.json"),
        ("sim loop --mod missing_mod", 1, "missing_mod"),
    ],
)
def test_a_mistake_is_named_briefly_and_writes_nothing(home, line, status, culprit):
    assert culprit in complaint(shardkeep(*line.split()), status)
    assert not home.exists()


def test_a_closed_pipe_is_a_plain_failure(world):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        ended = shardkeep("check", world, stdout=pipe)
    assert ended.status == 1
    assert len(ended.errors.splitlines()) <= 1


@pytest.mark.skipif(sys.platform != "linux", reason="/dev/full is Linux's")
def test_output_to_a_full_disk_is_a_plain_failure(world):
    with Path("/dev/full").open("wb") as full:
        assert "No space left" in complaint(shardkeep("check", world, stdout=full), status=1)


def test_a_bug_leaves_its_traceback_in_a_file(home):
    message = complaint(check_that_raises("ZeroDivisionError"), status=1)
    [report] = home.glob("crashes/*/report.txt")
    assert str(report.parent) in message
    assert "in fail" in report.read_text(encoding="utf-8")


def test_an_interrupt_ends_quietly():
    assert check_that_raises("KeyboardInterrupt") == (130, "", "")
