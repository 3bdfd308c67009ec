import subprocess
import sys

import pytest

from shardkeep.terminal.displays.keyboard import name_of_windows_key

PRESSES = [  # a virtual key, its character, and its name
    (0x30, "à", "à"),  # on AZERTY
    (0x48, "H", "h"),  # after 0xE0, which à is, `msvcrt` gives this for the up arrow
    (0x26, "\0", "up"),
    (0x10, "\0", None),  # Shift
    (0x22, "\0", "page_down"),
    (0x0D, "\r", "enter"),
    (0x51, "й", "q"),  # on a Russian layout
]
IN_A_CONSOLE = f"""
import ctypes, msvcrt, struct, sys
from shardkeep.terminal.displays.keyboard import keyboard

report = sys.stdout
kernel = ctypes.windll.kernel32
sys.stdin, sys.stdout = open("CONIN$", "r+b", 0), open("CONOUT$", "w")
console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
for key, character, _ in {PRESSES!a}:
    for is_down in (1, 0):
        record = struct.pack("<HHiHHHHI", 1, 0, is_down, 1, key, 0, ord(character), 0)
        kernel.WriteConsoleInputW(console, record, 1, ctypes.byref(ctypes.c_ulong()))
with keyboard() as read:
    print(ascii(list(iter(lambda: read(0.2), None))), file=report, flush=True)
"""


@pytest.mark.parametrize(("virtual_key", "character", "name"), PRESSES, ids=ascii)
def test_each_key_has_its_name(virtual_key, character, name):
    assert name_of_windows_key(virtual_key, character) == name


@pytest.mark.skipif(sys.platform != "win32", reason="it types into a Windows console")
def test_keys_typed_in_a_rush_into_a_real_console_are_each_read():
    ended = subprocess.run(
        [sys.executable, "-c", IN_A_CONSOLE],
        capture_output=True,
        text=True,
        timeout=60,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    assert ended.stdout.strip() == ascii([name for *_, name in PRESSES if name]), ended.stderr
