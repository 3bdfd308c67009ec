"""Runs the `shardkeep` command as a shell would."""

import shutil
import sysconfig
from typing import NamedTuple

from tests.storage.processes import PATIENCE, python

COMMAND = shutil.which("shardkeep", path=sysconfig.get_path("scripts"))  # as pip installed it


class Ended(NamedTuple):
    status: int
    output: str
    errors: str


def start(*arguments, **options):
    return python("-m", "shardkeep", *arguments, **options)


def wait(process, typed=None):
    output, errors = process.communicate(typed, PATIENCE)
    return Ended(process.returncode, output, errors)


def shardkeep(*arguments, typed=None, **options):
    with start(*arguments, **options) as process:
        return wait(process, typed)


def complaint(ended, status):
    """The message of a command that failed as it should: briefly, and on standard error."""
    assert ended.status == status, ended.errors
    assert not ended.output
    assert len(ended.errors.splitlines()) in (1, 2), ended.errors
    return ended.errors
