"""Lists the achievements. An id is a group and a name, as in `loop.sprung`."""

from collections.abc import Container
from functools import cache
from importlib import import_module
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS, folder_of, package_of
from shardkeep.engine.content.files import read_table
from shardkeep.engine.core.achievements import Achievement, AchievementChecks, AchievementTracker
from shardkeep.engine.core.campaign import FROM_FILE
from shardkeep.engine.core.game import Game

CAREER = "career"  # those that take more than one run
GROUPS = (*CAMPAIGNS, CAREER)


@cache
def achievements_in(group: str) -> dict[str, Achievement]:
    """A group's achievements by id. Listing them loads no campaign."""
    folder = Path(__file__).parent if group == CAREER else folder_of(group)
    entries = read_table(folder / "achievements.toml", dict[str, Achievement])
    return {f"{group}.{name}": entry for name, entry in entries.items()}


def all_achievements() -> dict[str, Achievement]:
    return {name: entry for group in GROUPS for name, entry in achievements_in(group).items()}


def is_fair(world_id: str, is_modded: bool) -> bool:
    """Whether a game can earn achievements. A mod or a player's own world could make them free."""
    return not is_modded and not world_id.startswith(FROM_FILE)


def tracker_of(game: Game, earned: Container[str] = ()) -> AchievementTracker:
    """Tracks a game's achievements. An encounter earns none, since it could hold anything."""
    if game.setup.encounter is not None:
        return AchievementTracker(game.run, {})
    campaign = game.setup.campaign
    checks: AchievementChecks = import_module(f"{package_of(campaign)}.achievements").CHECKS
    wanted = {
        name: (checks[name.partition(".")[2]], entry)
        for name, entry in achievements_in(campaign).items()
        if name not in earned and entry.world in (None, game.setup.world_id)
    }
    return AchievementTracker(game.run, wanted)
