"""Plays a campaign and saves it until it is killed. `kills.py` starts it, and reads what it says.

Its disk is slow, so that a kill lands as often in a rename as in a long write.
"""

import json
import mmap
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from itertools import count
from pathlib import Path

import shardkeep
from fault_injection.disk import Step, watched_disk
from shardkeep.playthrough.playthrough import Playthrough
from shardkeep.storage.profile import read_profile
from shardkeep.storage.saves import Slot, list_saves

PAUSE = 0.002  # seconds, before each step of a write
COMMANDS_PER_SAVE = 20


def say(*words: object) -> None:
    os.write(1, f"{json.dumps(words)}\n".encode())  # in one piece, whichever thread speaks


def write(slot: Slot, data: bytes, real=Slot.write) -> None:
    which = json.loads(data)["body"]["setup"]["seed"], sha256(data).hexdigest()
    say("writing", *which)
    real(slot, data)
    say("wrote", *which)


def play(campaign: str) -> None:
    bot = shardkeep.new_bot(campaign, "smart")
    while True:
        if saves := list_saves().saves:
            playthrough = Playthrough.resume(saves[0].path)
        else:
            playthrough = Playthrough.begin(
                shardkeep.new_game(campaign, len(read_profile()[0].runs))
            )
        game = playthrough.game
        for number in count(len(playthrough.profile.lessons)):
            for _ in range(COMMANDS_PER_SAVE):
                if not game.is_over:
                    playthrough.apply(game.parse(bot.choose(game)))
            playthrough.learn(f"lesson {number}")  # so that the profile is written too
            assert playthrough.flush() is None
            say("learnt", f"lesson {number}")
            if game.is_over:
                break
        assert playthrough.close() is None


def main(campaign: str, status_file: str) -> None:
    with Path(status_file).open("r+b") as file:
        status = mmap.mmap(file.fileno(), 0)  # shared memory, which outlives the process

    @contextmanager
    def around(step: Step) -> Iterator[None]:
        status[:] = f"{step.file}: {step.action}".encode().ljust(len(status))
        time.sleep(PAUSE)
        try:
            yield
        finally:
            status[:] = b" " * len(status)

    Slot.write = write
    with watched_disk(around):
        play(campaign)


if __name__ == "__main__":
    main(*sys.argv[1:])
