"""Describes a run in menus, from what a save says of itself. It loads no campaign."""

from collections.abc import Mapping

from shardkeep.engine.formats.save import Progress, Setup
from shardkeep.engine.translation import NAME
from shardkeep.text import (
    DOT,
    in_context,
    listed,
    tr,
    tr_count,
    tr_later,
    world_words,
)

MODES = {
    "standard": tr_later("Standard"),
    "survival": tr_later("Survival"),
    "berserker": tr_later("Berserker"),
    "confusing": tr_later("Confusing"),
    "twisted": tr_later("Twisted"),
    "wild": tr_later("Wild"),
}


def caption(setup: Setup, progress: Progress, world_name: str = "") -> str:
    """A few words on where a game stands."""
    step, done, total, is_won = progress.step, progress.done, progress.total, progress.is_won
    match setup.campaign:
        case "realms":
            stages = tr_count(
                "{done} of {count} stage", "{done} of {count} stages", total, done=done
            )
            parts = tr("Level {level}", level=step), tr("the realms are free") if is_won else stages
        case "keeper":
            shards = tr_count(
                "{done} of {count} shard", "{done} of {count} shards", total, done=done
            )
            parts = (
                tr("Stage {stage}", stage=step),
                tr("the Keeper is beaten") if is_won else shards,
            )
        case "saga":
            act = tr("The Keeper") if step > total else tr("Act {act}", act=step)
            parts = act, hero_and_rank(setup.choices)
        case _:
            parts = tr("Cycle {cycle}", cycle=step), world_words(world_name)
    return DOT.join(str(part) for part in parts if part)


def hero_and_rank(choices: Mapping[str, int | str]) -> str:
    """A run's hero and rank, if it has them. The name comes from the id, to load no content."""
    hero = tr(in_context(NAME, str(choices.get("hero", "")).replace("_", " ").title()))
    rank = choices.get("rank")
    return tr("{hero}, rank {rank}", hero=hero, rank=rank) if rank else hero


def mode_name(mode: str) -> str:
    """A mode's name. A mod's mode goes by its id, since menus do not load the mod."""
    return tr(MODES[mode]) if mode in MODES else mode


def describe(setup: Setup) -> str:
    """How a game was begun."""
    mode, seed = mode_name(setup.mode), str(setup.seed)
    if setup.mods:
        mods = listed(mod.name for mod in setup.mods)
        return tr("{mode} mode, seed {seed}, with {mods}", mode=mode, seed=seed, mods=mods)
    return tr("{mode} mode, seed {seed}", mode=mode, seed=seed)
