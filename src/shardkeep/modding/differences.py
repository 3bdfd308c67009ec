"""Lists the values that mods change, each with what it was before."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from shardkeep.engine.audit import Audit
from shardkeep.engine.inspector import Inspector
from shardkeep.engine.mods import Mod
from shardkeep.engine.salvage import within

MOST_LINES = 12
LONGEST_VALUE = 40  # characters


def list_differences(
    campaign: str, inspector: type[Inspector], mods: Sequence[Mod], beneath: Sequence[Mod] = ()
) -> list[str]:
    """Lines such as `enemies.vampire.health: 30 → 60`. The mods must load."""
    before, after = (
        inspector(Audit(campaign, layers)).audit.tables for layers in (beneath, [*beneath, *mods])
    )
    lines = list(_differences("", before, after))
    known = {*_members(before.get("worlds")), *(name for mod in beneath for name in mod.worlds)}
    brought = dict.fromkeys(name for mod in mods for name in mod.worlds)
    lines += [f"worlds.{name}: {'replaced' if name in known else 'new'}" for name in brought]
    if len(lines) > MOST_LINES + 1:
        lines[MOST_LINES:] = [f"and {len(lines) - MOST_LINES:,} more changes"]
    return lines


def _differences(place: str, old: object, new: object) -> Iterator[str]:
    if old == new:
        return
    if not (members := _members(new)):
        values = _written(old), _written(new)
        is_brief = max(map(len, values)) <= LONGEST_VALUE
        yield f"{place}: {' → '.join(values) if is_brief else 'changed'}"
    elif old is None:
        yield f"{place}: new"
    else:
        earlier = _members(old)
        for key, value in members.items():
            yield from _differences(within(place, str(key)), earlier.get(key), value)


def _members(value: object) -> Mapping[Any, object]:
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.asdict(value)
    return value if isinstance(value, Mapping) else {}


def _written(value: object) -> str:
    """The value, written roughly as in TOML."""
    if value is None:
        return "none"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    return msgspec.json.encode(value).decode()
