"""Ways in which disks fail and files go bad."""

import errno
import io
import json
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


def no_space(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


class _SilentlyShort(io.FileIO):
    def write(self, data):
        super().write(data[: len(data) // 2])
        return len(data)


class _FullHalfWay(_SilentlyShort):
    def write(self, data):
        super().write(data)
        no_space()


def _writes_through(opener):
    real = Path.open

    def fake(path, mode="r", *args, **options):
        return opener(path, "w") if mode == "wb" else real(path, mode, *args, **options)

    return Path, "open", fake


def _refuses_renaming_to(suffix):
    real = Path.replace

    def fake(path, target):
        return no_space() if target.suffix == suffix else real(path, target)

    return Path, "replace", fake


WRITE_STEPS = {
    "making the folder": (Path, "mkdir", no_space),
    "opening": _writes_through(no_space),
    "writing": _writes_through(_FullHalfWay),
    "writing short": _writes_through(_SilentlyShort),
    "syncing": (os, "fsync", no_space),
    "backing up": _refuses_renaming_to(".bak"),
    "replacing": _refuses_renaming_to(".json"),
}


@contextmanager
def disk_failing(step="writing"):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(*WRITE_STEPS[step])
        yield


def _flip_a_bit(data):
    """Flip a bit of the body's last digit, so that the file is still well-formed JSON."""
    place = max(data.rfind(digit) for digit in b"0123456789")
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


DAMAGE = {
    "emptied": lambda data: b"",
    "truncated": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "bit-flipped": _flip_a_bit,
}


def damage(path, how="truncated"):
    """Spoil a file, and return what it now holds."""
    path.write_bytes(DAMAGE[how](path.read_bytes()))
    return path.read_bytes()


def make_newer(path):
    document = json.loads(path.read_bytes())
    path.write_text(json.dumps(document | {"format": document["format"] + 1}))


def contents(folder):
    """Every file's bytes by its path, without the lock files."""
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix != ".lock")
    return {file: file.read_bytes() for file in files}
