"""Runs the `shardkeep` command as a shell would."""

from typing import NamedTuple

from tests.storage.processes import PATIENCE, python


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
