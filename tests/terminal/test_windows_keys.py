import ctypes
import runpy
import sys
from unittest.mock import Mock

import pytest

from shardkeep.terminal.displays import keyboard


@pytest.mark.parametrize(
    ("presses", "names"),
    [
        ([b"\xe0H", b"\x00Q", b"\r"], ["up", "page_down", "enter"]),
        ([b"\xe0", b"H"], ["\ufffd", "h"]),
    ],
    ids=["special keys", "à does not swallow the next key"],
)
def test_keys_in_a_windows_console(presses, names, monkeypatch):
    waiting = []
    console = Mock(kbhit=lambda: bool(waiting), getch=lambda: bytes([waiting.pop(0)]))
    console.get_osfhandle.return_value = 1
    monkeypatch.setitem(sys.modules, "msvcrt", console)
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        open_keyboard = runpy.run_path(keyboard.__file__)["keyboard"]
    with open_keyboard() as read:
        for press, name in zip(presses, names, strict=True):
            waiting.extend(press)
            assert read(0) == name
        assert read(0) is None
