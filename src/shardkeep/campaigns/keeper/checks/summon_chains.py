"""Which enemies bring which others, and where that never ends."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import islice, pairwise

from shardkeep.campaigns.keeper.behaviours.final_boss import Becomes
from shardkeep.campaigns.keeper.behaviours.hooks import Hazard, Trait
from shardkeep.campaigns.keeper.behaviours.summoning import ArrivesWith, Leaves
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.run import Run

MOST_FOLLOWED = 12  # of one pick by rank that are followed; any one of them leads to a ring
Pool = tuple[str, str]  # what a behaviour picks from: "id" or "rank", and which


def brought_by(content: Content, behaviour: Trait[Run] | Hazard[Run]) -> list[str]:
    """The enemies that a behaviour may bring into a battle."""
    if named := getattr(behaviour, "enemy", None):
        return [named]
    rank = getattr(behaviour, "rank", None)
    return content.ranks[rank] if rank else []


def reachable(content: Content) -> set[str]:
    """The enemies that a player can meet."""
    tables = content.tables
    waiting = [kind for kind, spec in tables.enemies.items() if spec.home or spec.rank == "sprite"]
    waiting += [tables.rules.keeper.enemy, *(shard.boss for shard in tables.shards.values())]
    for parties in content.parties.values():
        waiting += [kind for party in parties for kind in party.members]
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


def endless_cycles(content: Content) -> Iterator[list[tuple[str, str]]]:
    """Each ring of enemies that are sure to bring one another, as ids and behaviours' keys."""
    summons = _certain_summons(content)
    while True:
        try:
            TopologicalSorter(summons).prepare()
        except CycleError as error:
            ring = error.args[1][::-1]
        else:
            return
        links = [(kind, summons[kind][summoned]) for kind, summoned in pairwise(ring)]
        for kind, key in links:  # so that no behaviour is blamed twice
            summons[kind] = {
                summoned: other for summoned, other in summons[kind].items() if other != key
            }
        yield links


def _certain_summons(content: Content) -> dict[str, dict[str, str]]:
    """For each enemy whose summons never end, the like enemies it brings, and by what."""
    summons: dict[str, dict[str, str]] = {}
    endless = _endless_behaviours(content)
    for kind, keys in endless.items():
        summons[kind] = {}
        for key in keys:
            pool = brought_by(content, content.enemies[kind][key])
            suspects = islice((summoned for summoned in pool if summoned in endless), MOST_FOLLOWED)
            summons[kind] |= dict.fromkeys(suspects, key)
    return summons


def _endless_behaviours(content: Content) -> dict[str, list[str]]:
    """Each enemy's behaviours that summon without end, found by ruling out the rest."""
    unsettled: dict[str, list[str]] = {kind: [] for kind in content.enemies}
    # The behaviours that are harmless once so many of an id, or of a rank, are known to be.
    waiting: dict[tuple[Pool, int], list[tuple[str, str]]] = defaultdict(list)
    for kind, traits in content.enemies.items():
        for key, trait in traits.items():
            if isinstance(trait, Leaves | ArrivesWith | Becomes):
                count = trait.least if isinstance(trait, Leaves) else getattr(trait, "count", 1)
                pool = ("id", trait.enemy) if trait.enemy else ("rank", getattr(trait, "rank", ""))
                known = brought_by(content, trait)
                if count and known and known[0] in content.enemies:
                    unsettled[kind].append(key)
                    waiting[pool, min(count, len(known))].append((kind, key))
    harmless = [kind for kind, keys in unsettled.items() if not keys]
    counts = Counter[Pool]()
    while harmless:
        kind = harmless.pop()
        for pool in (("id", kind), ("rank", content.tables.enemies[kind].rank)):
            counts[pool] += 1
            for parent, key in waiting[pool, counts[pool]]:
                unsettled[parent].remove(key)
                if not unsettled[parent]:
                    harmless.append(parent)
    return {kind: keys for kind, keys in unsettled.items() if keys}
