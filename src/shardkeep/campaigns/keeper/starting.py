"""Starts a game of Keeper, or resumes a saved one."""

from collections.abc import Collection, Iterator

from shardkeep.campaigns.keeper.game import KeeperGame
from shardkeep.campaigns.keeper.loading import NAME, keeper_content
from shardkeep.campaigns.keeper.rules.loadout import take_stock
from shardkeep.campaigns.keeper.rules.stair import come_home
from shardkeep.campaigns.keeper.run import Run
from shardkeep.campaigns.keeper.state import State
from shardkeep.engine.campaign import WorldChoice
from shardkeep.engine.dice import Dice
from shardkeep.engine.errors import BadSetup
from shardkeep.engine.mods import Mod
from shardkeep.engine.snapshot import Setup, Snapshot
from shardkeep.engine.starting import check_ids, find_mode, unpack


def start(seed: int, mode: str | None, world: WorldChoice, mods: list[Mod]) -> KeeperGame:
    if world is not None:
        raise BadSetup("Keeper has no worlds; they belong to Loop")
    content = keeper_content(mods)
    mode = find_mode(mode, content.tables.modes)
    run = Run(content, mode, State("", content.tables.rules.hero.coins), Dice(seed))
    come_home(run)
    return KeeperGame(Setup(NAME, seed, mode, mods=mods), run)


def resume(snapshot: Snapshot, source: str) -> KeeperGame:
    content, state, dice = unpack(snapshot, source, keeper_content, State)
    check_ids([(snapshot.setup.mode, content.tables.modes)], source)
    run = Run(content, snapshot.setup.mode, state, dice)
    check_ids(_ids(run), source)
    take_stock(run)
    return KeeperGame(snapshot.setup, run)


def _ids(run: Run) -> Iterator[tuple[str, Collection[str]]]:
    """Each content id in the state, with the table that must hold it."""
    state, tables, battle = run.state, run.tables, run.state.battle
    items = state.items + state.stock
    yield state.location, tables.locations
    yield from ((shard, tables.shards) for shard in state.shards)
    yield from ((boss, tables.enemies) for boss in filter(None, [state.next_boss]))
    if battle:
        yield battle.location, tables.locations
        items += battle.kit + battle.taken + battle.prizes
        for enemy in battle.enemies:
            items += enemy.items
            yield enemy.kind, tables.enemies
            yield from ((quirk, tables.quirks) for quirk in filter(None, [enemy.quirk]))
            moves = enemy.intent.moves if enemy.intent else []
            yield from ((move, run.nature(enemy).by_key) for move in moves)
    for item in items:
        yield item.kind, tables.items
        yield from ((tier, tables.tiers) for tier in filter(None, [item.tier]))
