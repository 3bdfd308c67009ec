import os
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from shardkeep.storage.disk import DAMAGED, WriteFailed, create, set_aside, write_safely
from tests.storage.faults import no_space


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "run.json").write_bytes(b"earlier")
    return path


def refuse_renames(monkeypatch, times):
    """Refuse renames as a virus scanner does on Windows. Returns the pauses that were made."""
    refusals, pauses = [PermissionError(13, "Access is denied")] * times, []

    def replace(path, target, real=Path.replace):
        if refusals:
            raise refusals.pop()
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(time, "sleep", pauses.append)
    return pauses


def test_a_rename_that_is_refused_for_a_moment_is_tried_again(file, monkeypatch):
    refuse_renames(monkeypatch, 4)
    write_safely(file, b"later")
    assert file.read_bytes() == b"later"


def test_a_rename_that_stays_refused_fails_soon_and_loses_nothing(file, monkeypatch):
    pauses = refuse_renames(monkeypatch, 1000)
    with pytest.raises(WriteFailed, match="Access is denied"):
        write_safely(file, b"later")
    assert 0.5 < sum(pauses) < 2
    assert file.read_bytes() == b"earlier"


@pytest.mark.parametrize("is_supported", [True, False])
def test_macos_gets_a_full_sync_where_the_drive_has_one(file, monkeypatch, is_supported):
    calls = []
    fcntl = (lambda _, command: calls.append(command)) if is_supported else no_space
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC="full", fcntl=fcntl))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    write_safely(file, b"later")
    assert set(calls) == {"full" if is_supported else "plain"}


def test_a_file_is_set_aside_under_a_name_that_nothing_has(file):
    file.with_name("run.json.damaged-1").write_bytes(b"first")
    file.with_name("run.json.damaged-2").mkdir()
    assert set_aside(file, DAMAGED) == file.with_name("run.json.damaged-3")
    assert file.with_name("run.json.damaged-1").read_bytes() == b"first"


def test_creating_never_replaces(file):
    with pytest.raises(WriteFailed):
        create(file, b"later")
    assert file.read_bytes() == b"earlier"
