"""Kills a game while it saves, again and again in one home, and checks what is left each time."""

import json
import mmap
import os
import subprocess
import sys
import time
from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from fault_injection.sample_files import play_on
from shardkeep.engine.formats.replay import frames_in
from shardkeep.playthrough.playback import Playback
from shardkeep.storage.locks import Lock
from shardkeep.storage.profile import read_profile
from shardkeep.storage.replay import Replay
from shardkeep.storage.replay_archive import replay_of
from shardkeep.storage.saves import Slot, list_saves

BETWEEN = "between two steps"
LONGEST_LIFE = 0.15  # seconds after its first save; a few rounds of writing
TIMEOUT = 60  # seconds; only a hang takes this long


def kill_while_saving(campaign: str, kills: int, seed: int = 0) -> Counter[str]:
    """Where the kills landed. One that misses every step is checked too, but is not counted."""
    dice, landings = Random(seed), Counter[str]()
    with TemporaryDirectory() as home, patch.dict(os.environ, SHARDKEEP_HOME=home):
        while landings.total() - landings[BETWEEN] < kills:
            landing, said = kill_once(campaign, Path(home, "slate"), dice.uniform(0, LONGEST_LIFE))
            landings[landing] += 1
            try:
                _check(said, dice)
            except Exception as fault:
                fault.add_note(f"after kill {landings.total()} of {campaign}, at {landing!r}")
                raise
    return landings


def kill_once(campaign: str, status_file: Path, life: float) -> tuple[str, list[Any]]:
    status_file.write_bytes(b" " * 64)
    command = [sys.executable, "-m", "fault_injection.killed_game", campaign, str(status_file)]
    with (
        status_file.open("r+b") as file,
        mmap.mmap(file.fileno(), 0) as status,
        subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]) as child,
    ):
        said = []
        try:
            for line in child.stdout:
                said.append(line)
                if line.startswith(b'["wrote"'):
                    break
            time.sleep(life)
            while not status[:].strip() and child.poll() is None:
                time.sleep(0.0005)
            assert child.poll() is None, "the game stopped by itself"
        finally:
            child.kill()
        said += child.stdout.readlines()
        child.wait()
        return status[:].decode().strip() or BETWEEN, [json.loads(line) for line in said]


def _check(said: list[Any], dice: Random) -> None:
    """Assert that nothing that had been written is lost or damaged."""
    (saves, faults), (profile, notes) = list_saves(), read_profile()
    assert faults == notes == [], faults + notes
    assert {words[1] for words in said if words[0] == "learnt"} <= {*profile.lessons}
    _, seed, written = [words for words in said if words[0] == "wrote"][-1]
    _, _, under_way = [words for words in said if words[0] == "writing"][-1]
    if not saves:
        assert seed in [run.seed for run in profile.runs], "a run has left no save and no result"
    assert len(saves) <= 1
    for save in saves:
        Lock(save.path, TIMEOUT).release()  # Windows frees a dead process's locks a moment late
        slot = Slot(save.path)
        game, notes = slot.load()
        slot.release()
        assert notes == []
        assert sha256(game.dumps()).hexdigest() in (written, under_way), "an older save loaded"
        assert play_on(game, dice, 20).digest() == game.digest()
        recorded = replay.read_bytes() if (replay := replay_of(save.path)).exists() else b""
        if any(frames_in(recorded)):  # a new run may have been killed before its first chunk
            playback = Playback(Replay(recorded, str(replay)))
            playback.seek(playback.replay.length)
            assert playback.is_over
