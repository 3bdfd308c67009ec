"""Tells which page shows the difference between two drafts, and what it is called there."""

from typing import NamedTuple

from shardkeep.campaigns.loop.worlds.editing.draft import Draft
from shardkeep.ui.loop.editor.wording import wording


class Change(NamedTuple):
    page: str
    label: str


PARTS = {
    "name": Change("world", "Name"),
    "description": Change("world", "Description"),
    "landscape": Change("world", "Landscape"),
    "goal": Change("goal", "Goal"),
    "rare_items": Change("loot", "Rare finds"),
}


def changes_between(old: Draft, new: Draft) -> list[Change]:
    """It leaves out the map, which is always in sight."""
    options = {
        option: Change(page, caption.label)
        for page, captions in (("rules", wording().rules), ("loot", wording().loot))
        for option, caption in captions.items()
    } | {"bonus_xp": Change("loot", "Bonus XP")}
    return [
        *(change for key, change in PARTS.items() if getattr(old, key) != getattr(new, key)),
        *(change for key, change in options.items() if old.rules.get(key) != new.rules.get(key)),
    ]
