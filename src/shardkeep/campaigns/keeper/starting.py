"""Starts a game of Keeper, or resumes a saved one."""

from shardkeep.campaigns.keeper import vetting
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
from shardkeep.engine.starting import find_mode, unpack
from shardkeep.engine.vetting import check_claims, check_ids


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
    check_ids(vetting.ids(run), source)
    check_claims(vetting.claims(state), source)
    take_stock(run)
    return KeeperGame(snapshot.setup, run)
