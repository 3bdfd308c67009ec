"""Makes and watches replays, and tampers with them as a change of rules or a bad disk would."""

import msgspec

import shardkeep
from shardkeep.engine.core.recorder import Recorder
from shardkeep.engine.formats.replay import Frame, frames_in
from shardkeep.playthrough.playback import Playback, PlaybackBreak
from shardkeep.storage.replay import Replay


def record(campaign, commands, seed=3, bot="smart", **options):
    """The file, and the game's digest after each number of commands."""
    if campaign == "loop":
        options.setdefault("world", "endless")
    game, player = shardkeep.new_game(campaign, seed, **options), shardkeep.new_bot(campaign, bot)
    recorder, digests = Recorder(game), [game.digest()]
    while len(digests) <= commands and not game.is_over:
        command = game.parse(player.choose(game))
        recorder.note(command, game.step(command))
        digests.append(game.digest())
    return recorder.finish(), digests


def watch(data):
    """Play to the end as a screen would. Returns the playback, and each note with its position."""
    playback, notes = Playback(Replay(data, "run.replay")), []
    while True:
        try:
            playback.game.apply(playback.choose(playback.game))
        except PlaybackBreak as cut:
            if not cut.note:
                return playback, notes
            notes.append((playback.position, cut.note))


def rewritten(data, change):
    """`change` takes each chunk's number and the chunk, and returns the fields to replace."""
    chunks = [(frame.number, frame.unpack("test")) for frame in frames_in(data)]
    changed = [(n, msgspec.structs.replace(chunk, **change(n, chunk) or {})) for n, chunk in chunks]
    return b"".join(Frame.of(chunk, number).to_bytes() for number, chunk in changed)


def with_command(data, position, command, release=None):
    """The same replay, but for one command, counted from 1."""
    passed = 0

    def change(number, chunk):
        nonlocal passed
        commands = [(1, each) for repeats, each in chunk.commands for _ in range(repeats)]
        if passed < position <= passed + len(commands):
            commands[position - passed - 1] = (1, command)
        passed += len(commands)
        return {"commands": commands, "release": release or chunk.release}

    return rewritten(data, change)
