"""The register of campaigns, each loaded on first use, and the ways to start one."""

import os
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from random import SystemRandom

from shardkeep.engine.campaign import Campaign, WorldChoice
from shardkeep.engine.errors import BadFile, BadSetup, unknown
from shardkeep.engine.game import Bot, Game
from shardkeep.engine.mods import read_mod
from shardkeep.engine.snapshot import SAVE

CAMPAIGNS = ("loop",)
RANDOM_SEEDS = 1_000_000  # few enough digits to read out to a friend


def find_campaign(name: str) -> Campaign:
    if name not in CAMPAIGNS:
        raise BadSetup(unknown("campaign", name, CAMPAIGNS))
    campaign: Campaign = import_module(f"{__name__}.{name}.campaign").CAMPAIGN
    return campaign


def new_game(
    campaign: str,
    seed: int | None = None,
    *,
    mods: Iterable[str | os.PathLike[str]] = (),
    world: WorldChoice = None,
    mode: str | None = None,
) -> Game:
    """Start a game. `mods` are folders; `world` is a built-in world's id or a file."""
    start = find_campaign(campaign).start
    if isinstance(mods, str | os.PathLike):
        raise BadSetup("mods is a list of folders, not one folder")
    seed = SystemRandom().randrange(RANDOM_SEEDS) if seed is None else _checked(seed)
    return start(seed, mode, world, [read_mod(Path(folder), campaign) for folder in mods])


def new_bot(campaign: str, name: str, seed: int = 0) -> Bot:
    """Make one of a campaign's bots: `idle`, `random` or `smart`."""
    bots = find_campaign(campaign).bots
    if name not in bots:
        raise BadSetup(unknown("bot", name, bots))
    return bots[name](_checked(seed))


def loads(data: bytes) -> Game:
    """Resume a game from `Game.dumps`, or from the bytes of a save file."""
    if not isinstance(data, bytes | bytearray | memoryview):
        raise BadSetup(f"a save is bytes, not {type(data).__name__}")
    return resume(bytes(data), "the save")


def resume(data: bytes, source: str) -> Game:
    snapshot = SAVE.unseal(data, source)
    if (name := snapshot.setup.campaign) not in CAMPAIGNS:
        raise BadFile(source, unknown("campaign", name, CAMPAIGNS), "setup.campaign")
    return find_campaign(name).resume(snapshot, source)


def _checked(seed: int) -> int:
    if not isinstance(seed, int) or isinstance(seed, bool) or seed < 0:
        raise BadSetup(f"a seed is a whole number, 0 or more, not {seed!r}")
    return seed
