"""Brings the saved states of earlier releases up to date, one format at a time."""

from collections.abc import Iterable
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from shardkeep.campaigns.realms.content.derived import Content
from shardkeep.campaigns.realms.state import (
    HERO,
    NOBODY,
    Blow,
    Cause,
    Hero,
    Scene,
    Shot,
    State,
    Tally,
)
from shardkeep.text import in_english

UNRECORDED: dict[type, tuple[str, ...]] = {
    State: ("lost_and_found",),
    Scene: ("since", "trades", "wounds", "last_wound"),
    Hero: ("attacked", "chain"),
    Shot: ("attack",),
    Blow: ("cause",),
    Tally: ("defeats",),
}


def names_to_causes(state: Any, content: Content) -> Any:
    """Format 1 knew each blow, wound and defeat by the English name of its cause."""
    scene = state["scene"]
    known = _causes_by_name(content, scene["region"])

    def cause(name: str, *tables: str) -> Any:
        """`tables` come first, for a name that several things share."""
        found = _causes_named(content, known, name)
        return to_builtins(min(found, key=lambda it: it.table not in tables))

    def counts(by_name: dict[str, int]) -> list[Any]:
        return [{"cause": cause(name), "count": count} for name, count in by_name.items()]

    held = [mob["threat"] for mob in scene["mobs"] if mob["threat"]]
    for blow in [attack["blow"] for attack in scene["shots"] + scene["threats"] + held]:
        table = {HERO: "weapons", NOBODY: "hazards"}.get(blow["source"], "mobs")
        blow["cause"] = cause(blow["cause"], table)
    scene["wounds"] = counts(scene["wounds"])
    scene["last_wound"] = cause(scene["last_wound"]) if scene["last_wound"] else None
    for holder in filter(None, (state, state["victory"])):
        holder["tally"]["defeats"] = counts(holder["tally"]["defeats"])
    return state


@in_english
def cause_ids(names: Iterable[str], content: Content) -> dict[str, str]:
    known = _causes_by_name(content, region="")
    return {name: _causes_named(content, known, name)[0].id for name in names}


def _causes_named(content: Content, known: dict[str, list[Cause]], name: str) -> list[Cause]:
    return known.get(name) or _as_elite(content, known, name) or [Cause("unknown", name)]


def _causes_by_name(content: Content, region: str) -> dict[str, list[Cause]]:
    """The causes that bear each English name: mobs first, and this region's before others."""
    tables, known = content.tables, dict[str, list[Cause]]()
    for home in sorted(tables.regions, key=lambda name: name != region):
        for kind in tables.mobs:
            mob = Cause("mobs", kind, home)
            known.setdefault(content.role(mob).name.strip(), []).append(mob)
    for table in ("hazards", "debuffs", "weapons"):
        for kind, entry in getattr(tables, table).items():
            known.setdefault(entry.name, []).append(Cause(table, kind))
    return known


def _as_elite(content: Content, known: dict[str, list[Cause]], name: str) -> list[Cause]:
    return [
        replace(mob, elite=elite)
        for elite, spec in content.tables.elites.items()
        if name.startswith(prefix := f"{spec.name} ")
        for mob in known.get(name.removeprefix(prefix), ())
        if mob.table == "mobs"
    ]
