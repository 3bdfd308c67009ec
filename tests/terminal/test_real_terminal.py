"""The real command, through a pseudo-terminal."""

import os
import re
import select
import signal
import sys
import time
from contextlib import contextmanager

import pytest

from shardkeep.storage.saves import list_saves
from tests.cli.shell import start
from tests.storage.processes import PATIENCE
from tests.storage.tiny import load
from tests.terminal.players import screen_of

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

NEW_GAME = ("play", "keeper", "--terminal", "--seed", 3, "--mode", "standard")
XTERM = {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | dict.fromkeys(
    ["NO_COLOR", "COLUMNS", "LINES"]
)
COLOUR = re.compile(r"\x1b\[(\d+;)*[39]\d[;m]")


class Terminal:
    def __init__(self):
        self.outside, self.inside = os.openpty()
        termios.tcsetwinsize(self.inside, (24, 80))
        self.settings = termios.tcgetattr(self.inside)
        self.received = b""

    @property
    def output(self):
        return self.received.decode(errors="replace")

    def press(self, keys):
        os.write(self.outside, keys.encode())

    def wait_for(self, text, within=screen_of):
        deadline = time.monotonic() + PATIENCE
        while text not in within(self.output):
            assert time.monotonic() < deadline, self.output
            if select.select([self.outside], [], [], 0.1)[0]:
                self.received += os.read(self.outside, 65536)

    def assert_given_back(self, process):
        self.wait_for("Your game is saved.", within=str)
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
        assert termios.tcgetattr(self.inside) == self.settings
        assert "\x1b[?25h\x1b[?1049l" in self.output


@contextmanager
def in_terminal(*arguments, **env):
    terminal = Terminal()
    ends = {"stdin": terminal.inside, "stdout": terminal.inside}
    try:
        with start(*arguments, env=XTERM | env, **ends) as process:
            yield terminal, process
    finally:
        os.close(terminal.inside)
        os.close(terminal.outside)


def saved_game():
    [save] = list_saves().saves
    return load(save.path)[0]


def test_a_battle_with_single_keys():
    with in_terminal(*NEW_GAME) as (terminal, process):
        terminal.wait_for("Token Shop")
        terminal.press("s\x1b[B\x1b[15~\x1bOPé")  # stray keys must not buy by their digits
        terminal.wait_for("If you buy it")
        terminal.press("\x1b")
        terminal.wait_for("Token Shop")
        terminal.press("b" + "123" * 20)
        terminal.wait_for("Victory!")
        terminal.press("q")
        terminal.assert_given_back(process)
    assert COLOUR.search(terminal.output)
    state = saved_game().state
    assert state.stage == 2
    assert state.coins == 50 + state.report.coins


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "\x04"])
def test_every_way_out_saves_and_restores_the_terminal(stop):
    with in_terminal(*NEW_GAME, NO_COLOR=1) as (terminal, process):
        terminal.wait_for("Token Shop")
        terminal.press("b")
        terminal.wait_for("Incoming")
        if hasattr(signal, stop):
            process.send_signal(getattr(signal, stop))
        else:
            terminal.press(stop)
        terminal.assert_given_back(process)
    assert saved_game().state.battle
    assert not COLOUR.search(terminal.output)


def test_closing_the_terminal_saves():
    with in_terminal(*NEW_GAME) as (terminal, process):
        terminal.wait_for("Token Shop")
        terminal.press("b")
        terminal.wait_for("Incoming")
        os.dup2(process.stderr.fileno(), terminal.outside)  # hangs up, and leaves a file to close
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")
    assert saved_game().state.battle


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("line", ["", "play keeper"])
def test_without_a_display_the_terminal_game_is_offered(tmp_path, line):
    headless = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"])
    with in_terminal(*line.split(), **headless, XDG_RUNTIME_DIR=tmp_path) as (terminal, process):
        terminal.wait_for("[Y/n]", within=str)
        terminal.press("\n")
        terminal.wait_for("Wild")
        terminal.press("2q")
        terminal.assert_given_back(process)
    assert saved_game().setup.mode == "wild"
