"""Files just inside and beyond each stated limit, and `shardkeep check` on them in 1 GB."""

import base64
import io
import json
import os
import subprocess
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import shardkeep
from fault_injection.corruption import sealed
from fault_injection.sample_media import png_of, tone
from shardkeep.engine.core.recorder import Recorder
from shardkeep.engine.formats.replay import HAS_MOMENT, OPENS, Frame, frames_in

MB = 2**20
MEMORY_CAP = 1024 * MB  # of address space
DOT = '<circle class="part" fill="#d8434b" cx="50" cy="50" r="20"/>'
LINE = '<path class="line" stroke="#000000" d="M9 9L90 90" stroke-width="2" {}/>'
ZIGZAG = f'<path class="line" stroke="#000000" stroke-width="3e6" d="M9 9{"l9 1-9 1" * 30_000}"/>'


SCRIBBLE = (  # as a hand might write it, but it crosses itself millions of times
    '<path class="part" fill="#d8434b" stroke-width="99" d="M9 9{}"/>'
).format("".join(f"C{n % 97} 199 {n * 7 % 89} -99 {n * 13 % 83} 50" for n in range(4000)))
WIDENING = '<feMorphology operator="dilate" radius="900"/>'
COSTLY = "too much time or memory"


class LimitCase(NamedTuple):
    make: Callable[[], dict[str, str | bytes]]  # the files, by name; the first is checked
    refusal: str | None = None  # some words of it, or `None` if it must load


def _world(side: int = 4, depth: int = 0, **more: Any) -> str:
    """A world whose road winds through every cell."""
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


def _filtered(primitives: str) -> str:
    region = 'x="-99" y="-99" width="999" height="999"'
    return f'<filter id="f" {region}>{primitives}</filter><g filter="url(#f)">{DOT}</g>'


def _uses(depth: int) -> str:
    """Ten of ten of ten, and so on."""
    tens = (f'<g id="u{n + 1}">' + f'<use href="#u{n}"/>' * 10 + "</g>" for n in range(depth))
    return f'<defs><g id="u0">{DOT}</g>{"".join(tens)}</defs><use href="#u{depth}"/>'


def _png(side: int) -> bytes:
    """Black, at one bit a pixel."""
    return png_of(side, side, bytes((1 + (side + 7) // 8) * side), depth=1, kind=0)


def _embedded(png: bytes) -> str:
    link = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return f'<image width="100" height="100" href="{link}"/>'


def _slow_sprites(count: int, primitives: str) -> dict[str, str | bytes]:
    [svg] = _sprite(_filtered(primitives)).values()
    return dict.fromkeys((f"mod/sprites/s{number}.svg" for number in range(count)), svg)


def _padded(envelope: dict[str, Any], size: int, piece: str) -> bytes:
    """A file padded with an unknown field, of the stuff that takes most memory to parse."""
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


def _zip_bomb() -> dict[str, str | bytes]:
    """A replay that unpacks to 2 GB."""
    packer = zlib.compressobj()
    first, later = (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return {"run.replay": Frame(OPENS | HAS_MOMENT, 0, 0, first + later * 2047).to_bytes()}


def _zipped(files: dict[str, bytes]) -> dict[str, str | bytes]:
    """A sound mod's zip, with these files too."""
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, contents in (files | {"loop/enemies.toml": b"slug.health = 9"}).items():
            archive.writestr(name, contents)
    return {"mod.zip": packed.getvalue()}


def _empty_files(count: int, folder: str = "notes") -> dict[str, str | bytes]:
    return _zipped({f"{folder}/{number}": b"" for number in range(count)})


def _understated_zip() -> dict[str, str | bytes]:
    """A zip whose one file claims 9 bytes, and unpacks to 2 GB."""
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    stream = (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH)) * 2048
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(entry := ZipInfo("loop/enemies.toml"), stream)
        entry.compress_type, entry.file_size = ZIP_DEFLATED, 9  # for the index, written on closing
    return {"mod.zip": packed.getvalue()}


def _needing(count: int) -> dict[str, str | bytes]:
    return _table("slug.health = 9") | {"mod/mod.toml": f"needs = {['wolves'] * count}"}


def _entity_bomb() -> str:
    entities = (f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f"<!DOCTYPE svg [<!ENTITY e0 '{DOT}'>{''.join(entities)}]>"


LIMIT_CASES = {
    "a road through 256 × 256 cells": LimitCase(lambda: {"w.json": _world(256)}),
    "a map 258 cells wide": LimitCase(lambda: {"w.json": _world(258)}, "from 1 to 256"),
    "a goal 32 deep": LimitCase(lambda: {"w.json": _world(depth=32)}),
    "a goal 33 deep": LimitCase(lambda: {"w.json": _world(depth=33)}, "at most 32 deep"),
    "a world of 4 MB": LimitCase(lambda: {"w.json": _world().ljust(4 * MB)}),
    "a world a byte longer": LimitCase(lambda: {"w.json": _world().ljust(4 * MB + 1)}, "4 MB"),
    "4 MB of unknown buildings": LimitCase(lambda: _world_of("entities", '{"type":"tower#"}')),
    "4 MB of goals": LimitCase(lambda: _world_of("goal-condition", '{"goal":"boss"}')),
    "4 MB of empty goals": LimitCase(lambda: _world_of("goal-condition", "[]")),
    "a world nested 4 million deep": LimitCase(lambda: {"w.json": "[" * 4 * MB}, "nested too"),
    "a table of 4 MB": LimitCase(lambda: _table("[slug]\nhealth = 9\n#".ljust(4 * MB))),
    "a table a byte longer": LimitCase(lambda: _table("#".ljust(4 * MB + 1)), "4 MB"),
    "44,000 unknown fields": LimitCase(
        lambda: _table("[slug]\n" + _repeated("a#=1\n", 400_000)), "unknown field"
    ),
    "4 MB of empty entries": LimitCase(lambda: _table(_repeated("[a#]\n", 4 * MB)), "50,000"),
    "40,000 empty entries": LimitCase(
        lambda: _table(_repeated("[a#]\n", 400_000)), "at most 4,000"
    ),
    "4 MB of dotted keys": LimitCase(
        lambda: _table(_repeated(f"[a#{'.a' * 60}]\n", 4 * MB)), "dots"
    ),
    "a key of 2 million parts": LimitCase(
        lambda: _table("a." * (2 * MB - 9) + "a=1"), "nested too"
    ),
    "a table nested 2,000 deep": LimitCase(lambda: _table(f"[{'a.' * 2000}a]"), "nested too"),
    "a list nested 4 million deep": LimitCase(
        lambda: _table("a=".ljust(4 * MB, "[")), "nested too"
    ),
    "a mod of 300 files of 4 MB": LimitCase(
        lambda: dict.fromkeys((f"mod/sprites/{n}.svg" for n in range(300)), " " * 4 * MB), "32 MB"
    ),
    "a sprite of 4 MB": LimitCase(lambda: _sprite(f"{DOT}<!--{' ' * (4 * MB - 200)}-->")),
    "a sprite of 60,000 shapes": LimitCase(lambda: _sprite(DOT * 60_000), "at most"),
    "a sprite whose entities expand": LimitCase(
        lambda: _sprite("&e9;", _entity_bomb()), "entities"
    ),
    "a sprite nested 100,000 deep": LimitCase(
        lambda: _sprite("<g>" * 10**5 + DOT + "</g>" * 10**5), "at most"
    ),
    "a long transform on many shapes": LimitCase(
        lambda: _sprite(f'<g transform="{"scale(1)" * 400_000}">{DOT * 400}</g>'), COSTLY
    ),
    "a line of endless dashes": LimitCase(
        lambda: _sprite(LINE.format('stroke-dasharray="1e-4"') * 20), COSTLY
    ),
    "a zigzag a mile thick": LimitCase(lambda: _sprite(ZIGZAG * 9), COSTLY),
    "a part that crosses itself": LimitCase(lambda: _sprite(SCRIBBLE), COSTLY),
    "20,000 parts in a heap": LimitCase(lambda: _sprite(DOT * 20_000), COSTLY),
    "a filter a mile wide": LimitCase(lambda: _sprite(_filtered(WIDENING)), COSTLY),
    "a filter of 9,000 layers": LimitCase(
        lambda: _sprite(_filtered("".join(f'<feFlood result="r{n}"/>' for n in range(9000)))),
        COSTLY,
    ),
    "a billion uses": LimitCase(lambda: _sprite(_uses(9)), "cannot be drawn"),
    "1,000 costly sprites": LimitCase(lambda: _slow_sprites(1000, WIDENING), COSTLY),
    "1,000 slow sprites": LimitCase(
        lambda: _slow_sprites(1000, '<feGaussianBlur stdDeviation="9"/>'), "too long"
    ),
    "a PNG of 4,096 pixels a side": LimitCase(lambda: {"mod/sprites/slug.png": _png(4096)}),
    "a backdrop of that size": LimitCase(lambda: {"mod/sprites/scenes/gate.png": _png(4096)}),
    "a PNG of 30,000 pixels a side": LimitCase(
        lambda: {"mod/sprites/slug.png": _png(30_000)}, "at most 4096"
    ),
    "that PNG inside an SVG": LimitCase(lambda: _sprite(_embedded(_png(30_000))), COSTLY),
    "a zip that unpacks to 64 MB": LimitCase(lambda: _zipped({"film": bytes(64 * MB - 15)})),
    "one that unpacks to a byte more": LimitCase(
        lambda: _zipped({"film": bytes(64 * MB - 14)}), "64 MB"
    ),
    "a zip of over 64 MB": LimitCase(lambda: {"mod.zip": b"PK\3\4".ljust(64 * MB + 1)}, "64 MB"),
    "a zip that hides 2 GB": LimitCase(_understated_zip, "damaged"),
    "a zip of 5,000 files and folders": LimitCase(lambda: _empty_files(4997)),
    "a zip of one more": LimitCase(lambda: _empty_files(4998), "5,000"),
    "a zip of 49,000 hidden files": LimitCase(lambda: _empty_files(49_000, ".git")),
    "a zip of 200,000 files": LimitCase(lambda: _empty_files(200_000), "5,000"),
    "a zip nested 30,000 deep": LimitCase(lambda: _empty_files(1, "a/" * 30_000), "16 deep"),
    "a mod with 300,000 needs": LimitCase(lambda: _needing(300_000), "at most 100"),
    "five minutes of music": LimitCase(lambda: {"mod/music/boss.wav": tone(300)}),
    "a second more": LimitCase(lambda: {"mod/music/boss.wav": tone(301)}, "up to 300"),
    "eleven hours of music": LimitCase(
        lambda: {"mod/music/boss.wav": tone(40_000, rate=100)}, "cannot be played"
    ),
    "2,000 sounds of ten seconds": LimitCase(
        lambda: dict.fromkeys((f"mod/sounds/relic_{n}.wav" for n in range(2000)), tone(10, 400)),
        "five minutes in all",
    ),
    "40,000 looks": LimitCase(
        lambda: {"mod/sprites/terrain/looks.toml": _repeated("[a#]\n", 400_000)}, "at most 500"
    ),
    "a save of 16 MB": LimitCase(lambda: _save(16 * MB)),
    "a save a byte longer": LimitCase(lambda: _save(16 * MB + 1, '"padding"'), "16 MB"),
    "a save nested 16 million deep": LimitCase(
        lambda: {"s.json": '{"shardkeep":"save","body":'.ljust(16 * MB, "[")}, "nested too"
    ),
    "a save of 16 MB of nests": LimitCase(lambda: _save(16 * MB, "[[[[]]]]")),
    "a chunk of 16 MB": LimitCase(lambda: _replay(16 * MB)),
    "a chunk a byte longer": LimitCase(lambda: _replay(16 * MB + 1, '"padding"'), "16 MB"),
    "a chunk of 2 GB": LimitCase(_zip_bomb, "16 MB"),
    "200 chunks of 16 MB": LimitCase(lambda: _replay(16 * MB, '"padding"', 200), "16 MB"),
}


TIMEOUT = 60  # seconds of processor time; only a hang takes this long
CAPPED_CHECK = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY_CAP}, {MEMORY_CAP}))
resource.setrlimit(resource.RLIMIT_CPU, ({TIMEOUT}, {TIMEOUT}))
from shardkeep.cli import main
main()
"""


class Verdict(NamedTuple):
    fault: str | None  # how it failed to load, or to be refused, as it should
    seconds: float  # of processor time, start-up included


def check_case(name: str) -> Verdict:
    make, refusal = LIMIT_CASES[name]
    with TemporaryDirectory() as folder:
        path = _written(Path(folder), make())
        before = _children_seconds()
        ended = subprocess.run(
            [sys.executable, "-c", CAPPED_CHECK, "check", "--json", path],
            env=os.environ | {"SHARDKEEP_HOME": folder, "OPENBLAS_NUM_THREADS": "1"},
            capture_output=True,
            text=True,
        )
    errors = json.loads(ended.stdout)[0]["errors"] if ended.stdout else None
    if errors is None:
        fault = f"exit status {ended.returncode}: {ended.stderr:.300}"
    elif not errors:
        fault = "it loads" if refusal else None
    else:
        is_clear = refusal and refusal in errors[0] and path.name in errors[0]
        fault = None if is_clear else errors[0][:300]
    return Verdict(fault, _children_seconds() - before)


def _written(folder: Path, files: dict[str, str | bytes]) -> Path:
    """The file, or the mod's folder. Files with the same contents are links to one."""
    firsts: dict[str | bytes, Path] = {}
    for name, contents in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if firsts.setdefault(contents, path) is path:
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        else:
            path.hardlink_to(firsts[contents])
    return folder / Path(next(iter(files))).parts[0]


def _children_seconds() -> float:
    import resource  # not on Windows, where the rest of this module is still imported

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
