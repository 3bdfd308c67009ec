"""Files just inside each stated limit, and files beyond them. Each is made at a given path."""

import json
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

import shardkeep
from fault_injection.corruption import sealed
from shardkeep.engine.core.recorder import Recorder
from shardkeep.engine.formats.replay import HAS_MOMENT, OPENS, Frame, frames_in

MB = 2**20
MEMORY_CAP = 1024 * MB  # of address space
DOT = '<circle class="part" fill="#d8434b" cx="50" cy="50" r="20"/>'
LINE = '<path class="line" stroke="#000000" d="M9 9L90 90" stroke-width="2" {}/>'
ZIGZAG = f'<path class="line" stroke="#000000" stroke-width="3e6" d="M9 9{"l9 1-9 1" * 30_000}"/>'


class Extreme(NamedTuple):
    make: Callable[[], dict[str, str | bytes]]  # the files, by name; the first is checked
    refusal: str | None = None  # some words of it, or `None` if it must load


def _world(side: int = 4, depth: int = 0, **more: Any) -> str:
    """Its road winds through every cell."""
    there = ["RIGHT"] * (side - 2) + ["DOWN"] + ["LEFT"] * (side - 2) + ["DOWN"]
    steps = ["RIGHT", *(there * (side // 2))[:-1], "LEFT", *["UP"] * (side - 1)]
    goal: dict[str, Any] = {"goal": "cycles", "quantity": 1}
    for _ in range(depth):
        goal = {"goal": "AND", "subgoals": [goal]}
    road = {"x": 0, "y": 0, "path": steps}
    return json.dumps({"width": side, "height": side, "path": road, "goal": goal} | more)


def _repeated(piece: str, size: int) -> str:
    """Numbered where it has a `#`, and a little under `size` long."""
    count = (size - 2000) // len(piece.replace("#", "000000"))
    return "".join(piece.replace("#", f"{number:06}") for number in range(count))


def _world_of(key: str, piece: str) -> dict[str, str | bytes]:
    opened = _world(goal=None)[:-1]
    return {"w.json": f'{opened}, "{key}": [{_repeated(piece + ",", 4 * MB)[:-1]}]}}'}


def _table(text: str) -> dict[str, str | bytes]:
    return {"mod/loop/enemies.toml": text}


def _sprite(body: str, prologue: str = "") -> dict[str, str | bytes]:
    return {"mod/sprites/slug.svg": f'{prologue}<svg viewBox="0 0 100 100">{body}</svg>'}


def _padded(envelope: dict[str, Any], size: int, piece: str) -> bytes:
    """With a field that no release knows, of the stuff that takes most memory to parse."""
    room = size - len(sealed(envelope, envelope["body"])) - 100
    filling = [json.loads(piece)] * (room // (len(piece) + 1))
    return sealed(envelope, envelope["body"] | {"filling": filling})


def _save(size: int, piece: str = "{}") -> dict[str, str | bytes]:
    data = _padded(json.loads(shardkeep.new_game("keeper", 0).dumps()), size, piece)
    return {"save.json": data.ljust(size)}


def _replay(size: int, piece: str = "{}", more: int = 0) -> dict[str, str | bytes]:
    """`more` chunks of that size follow the first, with no snapshot."""
    [first] = frames_in(Recorder(shardkeep.new_game("keeper", 0)).finish())
    envelope = json.loads(zlib.decompress(first.packed))
    frames = [first._replace(packed=zlib.compress(_padded(envelope, size, piece).ljust(size)))]
    if more:
        envelope["body"] |= {"setup": None, "moment": None, "failed": "x" * (size - 9999)}
        packed = zlib.compress(sealed(envelope, envelope["body"]))
        frames += [Frame(0, number + 1, 0, packed) for number in range(more)]
    return {"run.replay": b"".join(frame.to_bytes() for frame in frames)}


def _bomb() -> dict[str, str | bytes]:
    """It unpacks to 2 GB."""
    packer = zlib.compressobj()
    first, later = (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return {"run.replay": Frame(OPENS | HAS_MOMENT, 0, 0, first + later * 2047).to_bytes()}


def _laughs() -> str:
    entities = (f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f"<!DOCTYPE svg [<!ENTITY e0 '{DOT}'>{''.join(entities)}]>"


EXTREMES = {
    "a road through 256 × 256 cells": Extreme(lambda: {"w.json": _world(256)}),
    "a map 258 cells wide": Extreme(lambda: {"w.json": _world(258)}, "from 1 to 256"),
    "a goal 32 deep": Extreme(lambda: {"w.json": _world(depth=32)}),
    "a goal 33 deep": Extreme(lambda: {"w.json": _world(depth=33)}, "at most 32 deep"),
    "a world of 4 MB": Extreme(lambda: {"w.json": _world().ljust(4 * MB)}),
    "a world a byte longer": Extreme(lambda: {"w.json": _world().ljust(4 * MB + 1)}, "4 MB"),
    "4 MB of unknown buildings": Extreme(lambda: _world_of("entities", '{"type":"tower#"}')),
    "4 MB of goals": Extreme(lambda: _world_of("goal-condition", '{"goal":"boss"}')),
    "4 MB of empty goals": Extreme(lambda: _world_of("goal-condition", "[]")),
    "a world nested 4 million deep": Extreme(lambda: {"w.json": "[" * 4 * MB}, "nested too"),
    "a table of 4 MB": Extreme(lambda: _table("[slug]\nhealth = 9\n#".ljust(4 * MB))),
    "a table a byte longer": Extreme(lambda: _table("#".ljust(4 * MB + 1)), "4 MB"),
    "44,000 unknown fields": Extreme(
        lambda: _table("[slug]\n" + _repeated("a#=1\n", 400_000)), "unknown field"
    ),
    "4 MB of empty entries": Extreme(lambda: _table(_repeated("[a#]\n", 4 * MB)), "50,000"),
    "40,000 empty entries": Extreme(lambda: _table(_repeated("[a#]\n", 400_000)), "at most 4,000"),
    "4 MB of dotted keys": Extreme(lambda: _table(_repeated(f"[a#{'.a' * 60}]\n", 4 * MB)), "dots"),
    "a key of 2 million parts": Extreme(lambda: _table("a." * (2 * MB - 9) + "a=1"), "nested too"),
    "a table nested 2,000 deep": Extreme(lambda: _table(f"[{'a.' * 2000}a]"), "nested too"),
    "a list nested 4 million deep": Extreme(lambda: _table("a=".ljust(4 * MB, "[")), "nested too"),
    "a mod of 300 files of 4 MB": Extreme(
        lambda: dict.fromkeys((f"mod/sprites/{n}.svg" for n in range(300)), " " * 4 * MB), "32 MB"
    ),
    "a sprite of 4 MB": Extreme(lambda: _sprite(f"{DOT}<!--{' ' * (4 * MB - 200)}-->")),
    "a sprite of 60,000 shapes": Extreme(lambda: _sprite(DOT * 60_000), "at most"),
    "a sprite whose entities expand": Extreme(lambda: _sprite("&e9;", _laughs()), "entities"),
    "a sprite nested 100,000 deep": Extreme(
        lambda: _sprite("<g>" * 10**5 + DOT + "</g>" * 10**5), "at most"
    ),
    "a long transform on many shapes": Extreme(
        lambda: _sprite(f'<g transform="{"scale(1)" * 400_000}">{DOT * 400}</g>'), "too long"
    ),
    "a line of endless dashes": Extreme(
        lambda: _sprite(LINE.format('stroke-dasharray="1e-5"')), "dash"
    ),
    "dashes in a style": Extreme(
        lambda: _sprite(LINE.format('style="stroke-dasharray:1e-5"')), "dash"
    ),
    "a zigzag a mile thick": Extreme(lambda: _sprite(ZIGZAG), "too large"),
    "a save of 16 MB": Extreme(lambda: _save(16 * MB)),
    "a save a byte longer": Extreme(lambda: _save(16 * MB + 1, '"padding"'), "16 MB"),
    "a save nested 16 million deep": Extreme(
        lambda: {"s.json": '{"shardkeep":"save","body":'.ljust(16 * MB, "[")}, "nested too"
    ),
    "a save of 16 MB of nests": Extreme(lambda: _save(16 * MB, "[[[[]]]]")),
    "a chunk of 16 MB": Extreme(lambda: _replay(16 * MB)),
    "a chunk a byte longer": Extreme(lambda: _replay(16 * MB + 1, '"padding"'), "16 MB"),
    "a chunk of 2 GB": Extreme(_bomb, "16 MB"),
    "200 chunks of 16 MB": Extreme(lambda: _replay(16 * MB, '"padding"', 200), "16 MB"),
}
