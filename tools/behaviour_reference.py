"""Writes docs/behaviours.md from the structs and docstrings of Loop's and Realms' behaviours."""

import inspect
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec.inspect import Field, StructType, Type, UnionType, type_info

from shardkeep.campaigns.loop.content import loading as loop
from shardkeep.campaigns.loop.content.schema import BuildingSpec, EnemySpec, ItemSpec
from shardkeep.campaigns.realms.behaviours import hazards, moves, traits, weapons
from shardkeep.campaigns.realms.behaviours.hooks import Hazard, MobMove, WeaponAttack
from shardkeep.campaigns.realms.content.schema import AttackSpec, Elite, HazardSpec, MoveSpec

PAGE = Path(__file__).parents[1] / "docs" / "behaviours.md"
INTRODUCTION = """\
# Behaviours

What a [mod](modding.md) can make an entry of Loop or Realms do. The rulebooks have
[Keeper's behaviours](keeper-rules.md#behaviours-for-mods) and
[Saga's](saga-rules.md#the-language-of-rules). `tools/behaviour_reference.py` writes this page from
the code.

Fields in brackets are optional, with any default after `=`. A `chance` is a percentage, and a
`share` a fraction. Numbers such as L4 cite the rules of [Loop](loop-rules.md) and
[Realms](realms-rules.md).
"""


def page() -> str:
    sections = [
        _switched_on("loop/enemies.toml", EnemySpec, loop.ENEMY_FIELDS),
        _switched_on("loop/buildings.toml", BuildingSpec, loop.BUILDING_FIELDS),
        _switched_on("loop/items.toml", ItemSpec, loop.ITEM_FIELDS),
        _chosen("realms/moves.toml", MoveSpec, "strike", MobMove, moves.STRIKES),
        _chosen("realms/attacks.toml", AttackSpec, "strike", WeaponAttack, weapons.ATTACKS),
        _chosen("realms/hazards.toml", HazardSpec, "at", Hazard, hazards.PLACES),
        _switched_on("realms/elites.toml", Elite, traits.ELITE_FIELDS),
    ]
    return "\n".join([INTRODUCTION, *("\n".join(lines) + "\n" for lines in sections)])


def _switched_on(file: str, spec: type, behaviours: Mapping[str, Any]) -> Iterator[str]:
    """A table in which each of some fields adds a behaviour."""
    fields = _fields(spec)
    plain = _listed(it for name, it in fields.items() if name not in behaviours)
    yield from (f"## `{file}`", "", f"An entry has {plain}, and any of these.", "")
    yield from ("| Field | Holds | What it does |", "|---|---|---|")
    for name, behaviour in behaviours.items():
        yield f"| `{name}` | {_holds(fields[name].type)} | {_meaning(behaviour)} |"


def _chosen(
    file: str, spec: type, key: str, base: type, behaviours: Mapping[str, Any]
) -> Iterator[str]:
    """A table in which one field chooses the behaviour, which reads some of the others."""
    fields, common = _fields(spec), _fields(base)
    own = {
        name: [field for field in behaviour.__struct_fields__ if field not in common]
        for name, behaviour in behaviours.items()
    }
    apart = {key}.union(*own.values())
    shared = _listed(it for name, it in fields.items() if name not in apart)
    note = f" {_meaning(spec)}" if spec.__doc__ else ""
    yield from (f"## `{file}`", "", f"An entry has `{key}`, {shared}.{note}", "")
    yield from (f"| `{key}` | Also reads | What it does |", "|---|---|---|")
    for name, behaviour in behaviours.items():
        read = _listed(fields[field] for field in own[name]) or "–"
        limit = (
            "" if getattr(behaviour, "needs_mob", True) else " A hazard or a corpse can make it."
        )
        yield f'| `"{name}"` | {read} | {_meaning(behaviour)}{limit} |'


def _fields(struct: type) -> dict[str, Field]:
    info = type_info(struct)
    assert isinstance(info, StructType)
    return {field.name: field for field in info.fields}


def _meaning(struct: type) -> str:
    if not struct.__doc__:
        raise ValueError(f"{struct.__name__} needs a docstring")
    return " ".join(inspect.cleandoc(struct.__doc__).split())


def _listed(fields: Iterable[Field]) -> str:
    ordered = sorted(fields, key=lambda field: field.name != "name")
    required = [_named(field) for field in ordered if field.required]
    optional = ", ".join(_named(field) for field in ordered if not field.required)
    return ", ".join([*required, *([f"[{optional}]"] if optional else [])])


def _named(field: Field) -> str:
    has_default = field.default not in (msgspec.NODEFAULT, None, (), "")
    default = f" = {json.dumps(field.default).removesuffix('.0')}" if has_default else ""
    words = [f'`"{word}"`' for it in _options(field.type) for word in getattr(it, "values", ())]
    return f"`{field.name}{default}`" + (f" ({', '.join(words)})" if words else "")


def _options(info: Type) -> list[Type]:
    types = info.types if isinstance(info, UnionType) else (info,)
    return [it for it in types if not isinstance(it, msgspec.inspect.NoneType)]


def _holds(info: Type) -> str:
    match info:
        case UnionType():
            return " or ".join(map(_holds, _options(info)))
        case StructType():
            return f"{{ {_listed(info.fields)} }}"
        case msgspec.inspect.CollectionType():
            return f"A list of {_holds(info.item_type)}"
        case msgspec.inspect.DictType():
            return f"{_holds(info.value_type)} for each id"
        case msgspec.inspect.BoolType():
            return "`true`"
        case msgspec.inspect.StrType():
            return "An id"
    return "A number"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
