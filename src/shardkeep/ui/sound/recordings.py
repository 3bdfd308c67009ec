"""A mod's sounds and music, decoded in the child process and made no louder than the game's own."""

import re
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

import numpy as np

from shardkeep.ui.decoding.decoder import decoder
from shardkeep.ui.decoding.worker import decode_sound
from shardkeep.ui.sound.cues import Recording
from shardkeep.ui.sound.recipes import effects, scores
from shardkeep.ui.sound.samples import FULL_SCALE, RATE, Pcm, Work, amplitude

LONGEST_EFFECT, LONGEST_TRACK = 10, 300  # seconds
EFFECT_BYTES = 300 * RATE * 4  # of all a game's effects together: five minutes
DECODING_SECONDS = 4  # of processor time
EFFECT_LOUDNESS = -20  # decibels, for an effect that replaces none
POLL_SECONDS = 0.01
MEASURED_FRAMES = 200_000  # about so many are enough to tell a recording's loudness

_waiter = ThreadPoolExecutor(1, "decoding")


def is_effect(name: str) -> bool:
    """Whether anything would play it. A mod's family or shard may have a sound of its own."""
    return name in effects() or re.match("relic_|power_", name) is not None


def decode(data: bytes, is_music: bool) -> tuple[Pcm, float]:
    """A sound file's samples, and the processor time taken. Raises `ValueError` with the cause."""
    job = partial(decode_sound, data, RATE, LONGEST_TRACK if is_music else LONGEST_EFFECT)
    samples, seconds = decoder("sounds").run(job, DECODING_SECONDS)
    return np.frombuffer(samples, np.int16).reshape(-1, 2), seconds


def render_recording(recording: Recording, is_music: bool) -> Work[Pcm | None]:
    """A recording's samples, or `None` if it is refused."""
    recipe = (scores() if is_music else effects()).get(recording.name)
    loudness = recipe.loudness if recipe else EFFECT_LOUDNESS
    future = _waiter.submit(lambda: _at_most(loudness, decode(recording.data, is_music)[0]))
    while wait([future], POLL_SECONDS).not_done:
        yield
    try:
        return future.result()
    except (OSError, ValueError):
        return None


def _at_most(loudness: float, pcm: Pcm) -> Pcm:
    sample = pcm[:: len(pcm) // MEASURED_FRAMES + 1] / FULL_SCALE
    level, most = float(np.sqrt(np.square(sample).mean())), amplitude(loudness)
    quieter = np.empty_like(pcm)
    np.multiply(pcm, np.float32(most / max(level, most)), out=quieter, casting="unsafe")
    return quieter
