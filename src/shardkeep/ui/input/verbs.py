"""The things that a key or a button can be bound to. Each folder's `verbs.toml` lists its own.

The menus' own keys cannot be bound outside a real-time group, so no bindings lock a player out.
"""

from functools import cache
from pathlib import Path

from shardkeep.campaigns import CAMPAIGNS
from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry, Words

OWNERS = (*CAMPAIGNS, "replays")


class Verb(Entry, frozen=True):
    label: Words
    inputs: list[str]  # its defaults, by their names in `codes`
    spares: list[str] = []  # in place of a default that the player has given to another verb


class Group(Entry, frozen=True):
    """Verbs that are on offer together, so that no two of them may share an input."""

    title: Words
    verbs: dict[str, Verb]
    is_real_time: bool = False  # no menu is up, so the arrows, Enter and their buttons are free
    yields_to: list[str] = []  # verbs of other groups that are on offer too, and keep their inputs


@cache
def groups() -> list[tuple[Group, dict[str, Verb]]]:
    """Each with its verbs by their full names, such as `realms.dodge`."""
    return [
        (group, {f"{owner}.{name}": verb for name, verb in group.verbs.items()})
        for owner in OWNERS
        for group in read_table(
            Path(__file__).parents[1] / owner / "verbs.toml", dict[str, Group]
        ).values()
    ]


@cache
def verbs() -> dict[str, Verb]:
    return {name: verb for _, members in groups() for name, verb in members.items()}


def pages() -> dict[str, list[str]]:
    """The verbs on each page of the options, by its title. Groups with one title share a page."""
    found: dict[str, list[str]] = {}
    for group, members in groups():
        found.setdefault(group.title, []).extend(members)
    return found


@cache
def group_of(verb: str) -> tuple[Group, dict[str, Verb]]:
    return next(pair for pair in groups() if verb in pair[1])
