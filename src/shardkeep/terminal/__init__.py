"""Keeper in a terminal. Nothing here imports pygame."""

import os
import sys


def is_interactive() -> bool:
    """Whether both standard input and standard output are a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def finish_output(last_words: str = "") -> None:
    """Print and flush. Output that is refused is dropped, or Python would complain at exit."""
    try:
        print(last_words, end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
