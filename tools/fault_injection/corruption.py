"""Corrupts plain data, bytes and SVG markup, in ways that a seed repeats."""

import io
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from random import Random
from typing import Any
from warnings import catch_warnings
from xml.etree import ElementTree
from zipfile import ZipFile, ZipInfo

import msgspec
import tomlkit

KeyPath = tuple[str | int, ...]  # the keys that lead to a value

INTEGERS = (0, 1, -1, 2, 7, 99, -99, 256, 10**4, 10**9, -(10**9), 2**63, 10**30, 10**400)
FLOATS = (0.0, 0.5, -0.5, 1.0, 1e-320, 300.5, 1e9, -1e9, 1e308, -1e308)
TEXTS = ("", "nobody", "../up", "\0", "é世\n", "{0}%s", "x" * 5000)
WRONG_TYPES = (None, True, 3, 2.5, "3", [], {}, [[]], [None], {"": {}})
NUMBER = re.compile(r"-?[\d.]+")
IN_BYTES = 0.15  # the share of trials that spoil a file's bytes, and not its values
TAGS = ("g", "svg", "use", "image", "text", "script", "style", "path", "circle", "polygon", "line")
ATTRIBUTES = (
    "class",
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "transform",
    "d",
    "r",
    "points",
    "style",
    "opacity",
    "viewBox",
    "data-with",
)
MARKUP = (
    "",
    "#N",
    "#N",
    "#N #N",
    "#N%",
    "part",
    "limb",
    "line",
    "none",
    "#f00",
    "url(#a)",
    "rgb(",
    '"<&',
    "é世",
    "scale(#N)",
    "rotate(#N 1)",
    "matrix(1 #N)",
    "M0 0A#N 1 0 1 1 9 9",
    "M",
    "stroke-dasharray:#N",
)
ZIP_HEADER = re.compile(b"PK(?:\1\2|\3\4|\5\6)")
ZIP_STEPS = ("", " ", ".", "..", ".. ", "C:", "nul", "a\0b", "é" * 300, "鼠", "\x1b[2J", "__MACOSX")
ZIP_STEPS += (".git", "loop", "Loop", "mod.toml", "enemies.toml", "sprites", "a.zip")


def key_paths(data: Any, path: KeyPath = ()) -> Iterator[KeyPath]:
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from key_paths(data[key], (*path, key))


def at(data: Any, path: KeyPath) -> Any:
    for key in path:
        data = data[key]
    return data


def mutated(data: Any, dice: Random, donor: Any = None) -> tuple[Any, list[str]]:
    """A copy with a few values changed, and what was done. `donor` is other data of its kind."""
    data = deepcopy(data)
    count = dice.choice((1, 1, 1, 2, 3))
    return data, [_change(data, dice, donor or data) for _ in range(count) if data]


def mutated_bytes(data: bytes, dice: Random) -> bytes:
    start = dice.randrange(len(data) + 1)
    end = dice.choice((start, start + 1, start + dice.randrange(64), len(data)))
    echo = data[dice.randrange(len(data) + 1) :][: dice.randrange(200)]
    filling = dice.choice((b"", dice.randbytes(dice.randrange(1, 5)), bytes(end - start), echo))
    return data[:start] + filling + data[end:]


def mutated_zip(data: bytes, dice: Random) -> bytes:
    """A zip with spoilt bytes, a wrong number in a header, or a few odd names and files."""
    if (roll := dice.random()) < 0.2:
        return mutated_bytes(data, dice)
    if roll < 0.6:
        header = dice.choice([found.end() for found in ZIP_HEADER.finditer(data)])
        start = header + dice.randrange(42)
        value = dice.choice((b"\0\0", b"\1", b"\xff" * 4, dice.randbytes(1), dice.randbytes(2)))
        return data[:start] + value + data[start + len(value) :]
    packed = io.BytesIO()
    with (
        ZipFile(io.BytesIO(data)) as good,
        ZipFile(packed, "w") as odd,
        catch_warnings(action="ignore"),
    ):
        for entry in good.infolist():
            contents, steps = good.read(entry), entry.filename.split("/")
            if dice.random() < 0.15:
                place = dice.randrange(len(steps))
                steps[place : place + dice.randrange(2)] = [dice.choice(ZIP_STEPS)]
                entry = ZipInfo(dice.choice("//\\").join(steps))
                entry.external_attr = dice.choice((0, dice.getrandbits(32)))
            odd.writestr(entry, contents)
    return packed.getvalue()


def corrupted_toml(text: str, dice: Random) -> bytes:
    if dice.random() >= IN_BYTES:
        with suppress(tomlkit.exceptions.TOMLKitError, TypeError):  # TOML has no null
            return tomlkit.dumps(mutated(tomllib.loads(text), dice)[0]).encode()
    return mutated_bytes(text.encode(), dice)


def mutated_markup(svg: str, dice: Random) -> str:
    """Well-formed still, but with a few attributes, numbers or tags changed."""
    root = ElementTree.fromstring(svg)
    for _ in range(dice.choice((1, 1, 2, 4))):
        node = dice.choice(list(root.iter()))
        name = dice.choice(dice.choice(([*node.attrib] or ATTRIBUTES, ATTRIBUTES)))
        number = str(dice.choice((*INTEGERS, *FLOATS, "nan", "inf", "1e-9", "1e39")))
        if (roll := dice.random()) < 0.4 and (spots := [*NUMBER.finditer(node.get(name, ""))]):
            spot = dice.choice(spots)
            node.set(name, spot.string[: spot.start()] + number + spot.string[spot.end() :])
        elif roll < 0.8:
            node.set(name, dice.choice(MARKUP).replace("#N", number))
        elif roll < 0.9:
            node.attrib.pop(name, None)
        else:
            node.tag = dice.choice(TAGS)
    return ElementTree.tostring(root, "unicode")


def sealed(envelope: dict[str, Any], body: Any) -> bytes:
    """A stored file whose checksum vouches for any body at all."""
    checksum = sha256(msgspec.json.encode(body)).hexdigest()
    return msgspec.json.encode(envelope | {"checksum": checksum, "body": body})


def _change(data: Any, dice: Random, donor: Any) -> str:
    """Change one value, mostly to another of the right type, which a schema lets through."""
    is_graft = dice.random() < 0.2
    path = _any_field(donor if is_graft else data, dice)
    try:
        parent, key = at(data, path[:-1]), path[-1]
        if is_graft:
            parent[key] = deepcopy(at(donor, path))
        elif (roll := dice.random()) < 0.1:
            del parent[key]
            return f"{path} removed"
        elif roll < 0.15 and isinstance(parent, dict):
            name = dice.choice(("-1", "9999", _any_text(donor, dice)))
            parent[name] = parent.pop(key)
            return f"{path} renamed {name!r:.40}"
        elif roll < 0.22:
            parent[key] = deepcopy(dice.choice(WRONG_TYPES))
        else:
            parent[key] = _like(parent[key], dice, donor)
    except (LookupError, TypeError):  # the donor has a part that the data lacks
        return _change(data, dice, data)
    return f"{path} = {parent[key]!r:.80}"


def _any_field(data: Any, dice: Random) -> KeyPath:
    """Pick a field. Each is as likely as any other, however long the list that it is in."""
    fields = defaultdict(list)
    for path in key_paths(data):
        fields[tuple(key if isinstance(key, str) else 0 for key in path)].append(path)
    return dice.choice(dice.choice(list(fields.values())))


def _any_text(data: Any, dice: Random) -> str:
    """Any text: often a real id, from the wrong table."""
    texts = [value for path in key_paths(data) if isinstance(value := at(data, path), str)]
    return dice.choice(dice.choice((texts or TEXTS, TEXTS)))


def _like(value: Any, dice: Random, donor: Any) -> Any:
    match value:
        case bool():
            return not value
        case int():
            return dice.choice((*INTEGERS, value + 1, value - 1))
        case float():
            return dice.choice((*FLOATS, value + 1, value - 1))
        case str():
            return _any_text(donor, dice)
        case list() if value:
            return dice.choice(([], value[::-1], deepcopy(value) + value, value * 20))
        case list():
            return [dice.choice((dice.choice(INTEGERS), _any_text(donor, dice)))]
        case dict():
            return dice.choice(({}, value | {_any_text(donor, dice): dice.choice(INTEGERS)}))
    return dice.choice((dice.choice(INTEGERS), _any_text(donor, dice)))
