"""A double click on Windows gives the program no streams, and elsewhere a log that nobody reads."""

import io
import sys

import pygame
import pytest

from shardkeep import __version__, cli
from shardkeep.ui import app, message_box


@pytest.fixture
def launch(monkeypatch):
    def run(line, entry=cli.main_windowed, log=None):
        """Returns the exit status, and the kind and text of each message box."""
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(
                pygame.display,
                "message_box",
                lambda _, text, kind, **__: boxes.append((kind, text)),
            )
            patch.setattr(sys, "argv", ["shardkeep", *line.split()])
            for name, stream in (("stdin", None), ("stdout", log), ("stderr", log)):
                patch.setattr(sys, name, stream)
            with pytest.raises(SystemExit) as ended:
                entry()
        return ended.value.code, boxes

    return run


@pytest.mark.parametrize("entry", [cli.main, cli.main_windowed])
@pytest.mark.parametrize(
    ("line", "status", "culprit"),
    [
        ("play lop", 2, "did you mean 'loop'?"),
        ("play loop --world missing.json", 1, "missing.json"),
        ("check missing.json", 1, "missing.json"),
        ("play keeper --terminal", 2, "no console"),
    ],
)
def test_an_error_appears_in_a_message_box(launch, entry, line, status, culprit):
    code, [(kind, text)] = launch(line, entry)
    assert (code, kind) == (status, "error")
    assert culprit in text


def test_so_does_an_answer(launch):
    assert launch("--version") == (0, [("info", f"shardkeep {__version__}")])


def test_a_batch_needs_no_streams(launch):
    code, [(_, text)] = launch("sim loop --runs 1 --max-steps 20 --jobs 1")
    assert code == 0
    assert len(text.splitlines()) <= message_box.MOST_LINES + 1


def test_a_desktops_log_gets_the_error_as_well(launch):
    _, [(_, text)] = launch("play lop", log=(log := io.StringIO()))
    assert text in log.getvalue()


def test_a_bug_before_the_window_opens_names_its_report(launch, home, monkeypatch):
    monkeypatch.setattr(app, "Window", lambda size: 1 / 0)
    _, [(_, text)] = launch("play loop")
    assert str(next(home.glob("crashes/*"))) in text
