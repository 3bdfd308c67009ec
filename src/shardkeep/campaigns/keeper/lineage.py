"""Which enemies bring which others, and where that never ends."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from shardkeep.campaigns.keeper.behaviours.keeping import Becomes
from shardkeep.campaigns.keeper.behaviours.summoning import ArrivesWith, Leaves
from shardkeep.campaigns.keeper.derived import Content
from shardkeep.campaigns.keeper.hooks import Hazard, Trait


def brought_by(content: Content, behaviour: Trait | Hazard) -> list[str]:
    """The enemies that a behaviour may bring into a battle."""
    if named := getattr(behaviour, "enemy", None):
        return [named]
    rank = getattr(behaviour, "rank", None)
    return [kind for kind, spec in content.tables.enemies.items() if spec.rank == rank]


def reachable(content: Content) -> set[str]:
    """The enemies that a player can meet."""
    tables = content.tables
    waiting = [kind for kind, spec in tables.enemies.items() if spec.home or spec.rank == "sprite"]
    waiting += [tables.rules.keeper.enemy, *(shard.boss for shard in tables.shards.values())]
    for hazards in content.locations.values():
        waiting += [kind for hazard in hazards.values() for kind in brought_by(content, hazard)]
    for traits in content.quirks.values():
        waiting += [kind for trait in traits.values() for kind in brought_by(content, trait)]
    met: set[str] = set()
    while waiting:
        if (kind := waiting.pop()) not in met:
            met.add(kind)
            for trait in content.enemies[kind].values():
                waiting += brought_by(content, trait)
    return met


def endless_circles(content: Content) -> Iterator[list[tuple[str, str]]]:
    """Each ring of enemies that are sure to bring one another, as ids and behaviours' keys."""
    heirs = _sure_heirs(content)
    while True:
        try:
            TopologicalSorter(heirs).prepare()
        except CycleError as error:
            ring = error.args[1][::-1]
        else:
            return
        links = [(kind, heirs[kind][heir]) for kind, heir in pairwise(ring)]
        for kind, key in links:  # so that no behaviour is blamed twice
            heirs[kind] = {heir: other for heir, other in heirs[kind].items() if other != key}
        yield links


def _sure_heirs(content: Content) -> dict[str, dict[str, str]]:
    """For each enemy that never runs out, those like it that it brings, with the behaviour."""
    heirs: dict[str, dict[str, str]] = {kind: {} for kind in content.enemies}
    while True:
        for kind in heirs:
            heirs[kind] = {
                heir: key
                for key, trait in content.enemies[kind].items()
                for heir in _unavoidable(content, trait, heirs)
            }
        if all(heirs.values()):
            return heirs
        heirs = {kind: brood for kind, brood in heirs.items() if brood}


def _unavoidable(content: Content, trait: Trait, endless: dict[str, dict[str, str]]) -> list[str]:
    """A pick by rank is harmless while there are enough others to fill it."""
    if not isinstance(trait, Leaves | ArrivesWith | Becomes):
        return []
    pool = brought_by(content, trait)
    count = trait.least if isinstance(trait, Leaves) else getattr(trait, "count", 1)
    suspects = [kind for kind in pool if kind in endless]
    return suspects if len(pool) - len(suspects) < count else []
