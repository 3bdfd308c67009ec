"""Finds each campaign, loading it on first use, and starts or resumes its games and bots."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cache
from importlib import import_module
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Any

import msgspec

from shardkeep.engine.content import mod_folders
from shardkeep.engine.content.files import parse_toml
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.core.dice import checked_seed
from shardkeep.engine.errors import BadFile, BadSetup, shown, unknown
from shardkeep.engine.formats.save import SAVE, Setup, Snapshot

if TYPE_CHECKING:  # the title screen needs no game
    from shardkeep.engine.core.campaign import Campaign, WorldChoice
    from shardkeep.engine.core.codex import Codex
    from shardkeep.engine.core.game import Bot, Game

SAGA = "saga"
BASE_CAMPAIGNS = ("loop", "realms", "keeper")  # whose rules and screens Saga runs
CAMPAIGNS = (SAGA, *BASE_CAMPAIGNS)
RANDOM_SEEDS = 1_000_000  # few enough digits to read out to a friend


def find_campaign(name: str) -> "Campaign[Any, Game]":
    if not isinstance(name, str) or name not in CAMPAIGNS:
        raise BadSetup(unknown("campaign", name, CAMPAIGNS))
    campaign: Campaign[Any, Game] = import_module(f"{package_of(name)}.campaign").CAMPAIGN
    return campaign


def codex_of(game: "Game") -> "Codex":
    found: type[Codex] = import_module(f"{package_of(game.setup.campaign)}.codex").CODEX
    return found(game)


def package_of(campaign: str) -> str:
    """A campaign's package. Saga stands above this one, so it is only ever named."""
    return "shardkeep.saga" if campaign == SAGA else f"{__name__}.{campaign}"


def folder_of(campaign: str) -> Path:
    """The folder of a campaign's files, found without importing it."""
    return Path(__file__).parents[2].joinpath(*package_of(campaign).split("."))


@cache
def built_in_words(world_id: str) -> dict[str, str]:
    """The name and description of a built-in world, which stored files leave out; or else nothing.

    Menus ask for them, so it loads no campaign.
    """
    for file in (folder_of("loop") / "content" / "worlds").glob("*.json"):
        if file.stem == world_id:
            world = msgspec.json.decode(file.read_bytes())
            return {"name": world["name"], "description": world["description"]}
    return {}


def world_name(setup: Setup) -> str:
    """The world's name, in English if it is built in. Empty in a campaign without worlds."""
    return str((setup.world | built_in_words(setup.world_id)).get("name", ""))


def new_game(
    campaign: str,
    seed: int | None = None,
    *,
    mods: Iterable[str | os.PathLike[str]] = (),
    world: "WorldChoice" = None,
    mode: str | None = None,
    hero: str | None = None,
    rank: int | None = None,
) -> "Game":
    """Start a game. `mods` are folders or zips; `world` is a built-in world's id or a file."""
    start, choices = find_campaign(campaign).start, choices_of(hero=hero, rank=rank)
    return start(chosen_seed(seed), mode, world, read_mods(mod_paths(mods), campaign), choices)


def read_mods(paths: Iterable[Path], campaign: str) -> list[Mod]:
    """What these folders and zips hold for a campaign, each mod after those that it needs."""
    from shardkeep.engine.content.mod_order import read_ordered  # off the start-up path

    return read_ordered(paths, campaign, _table_names())


@cache
def _table_names() -> dict[str, list[str]]:
    """The names of each campaign's tables, found without loading them."""
    return {
        name: sorted(file.stem for file in folder_of(name).glob("content/*.toml"))
        for name in CAMPAIGNS
    }


def open_mod(path: Path) -> AbstractContextManager[mod_folders.ModFolder]:
    """The folder that holds a mod's files, for as long as the block lasts."""
    return mod_folders.open_mod(path, CAMPAIGNS)


def choices_of(**given: int | str | None) -> dict[str, int | str]:
    """The choices that are not `None`. The rest are left to the campaign."""
    return {name: choice for name, choice in given.items() if choice is not None}


def chosen_seed(seed: int | None) -> int:
    """The seed that was asked for, or else a random one."""
    return SystemRandom().randrange(RANDOM_SEEDS) if seed is None else checked_seed(seed)


def new_bot(campaign: str, name: str, seed: int = 0) -> "Bot":
    """Make one of a campaign's bots: `idle`, `random` or `smart`."""
    bots = find_campaign(campaign).bots
    if not isinstance(name, str) or name not in bots:
        raise BadSetup(unknown("bot", name, bots))
    return bots[name](checked_seed(seed))


def loads(data: bytes) -> "Game":
    """Resume a game from `Game.dumps`, or from the bytes of a save file."""
    if not isinstance(data, bytes | bytearray | memoryview):
        raise BadSetup(f"a save is bytes, not {type(data).__name__}")
    return resume(bytes(data), "the save")


def resume(data: bytes, source: str) -> "Game":
    return restore(SAVE.unseal(data, source), source)


def restore(snapshot: Snapshot, source: str, rules_of: int = SAVE.version) -> "Game":
    """A game under today's rules, or those of the release that wrote saves of format `rules_of`."""
    if (name := snapshot.setup.campaign) not in CAMPAIGNS:
        raise BadFile(source, unknown("campaign", name, CAMPAIGNS), "setup.campaign")
    return find_campaign(name).resume(snapshot, source, past_rules(name, rules_of))


def past_rules(campaign: str, save_format: int) -> tuple[Mod, ...]:
    """The mod, if there is one, that turns today's content into that of an earlier release."""
    file = folder_of(campaign) / "past_rules" / f"format_{save_format}.toml"
    if not (0 < save_format < SAVE.version and file.exists()):
        return ()
    return (_read_rules(file),)


@cache
def _read_rules(file: Path) -> Mod:
    return Mod(file.stem, parse_toml(file.read_text("utf-8"), str(file)))


def mod_paths(mods: Iterable[str | os.PathLike[str]]) -> list[Path]:
    if isinstance(mods, str | os.PathLike):
        raise BadSetup("mods is a list of folders, not one folder")
    try:
        return [Path(folder) for folder in mods]
    except TypeError:
        raise BadSetup(f"mods is a list of folders, not {shown(mods)}") from None
