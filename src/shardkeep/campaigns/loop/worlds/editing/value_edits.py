"""Edits to a draft's words, numbers and goal.

Each value goes through the world reader, inside the smallest possible world, so the editor accepts
exactly what a file may hold.
"""

import re
from typing import Any

from shardkeep.campaigns.loop.content.schema import Content
from shardkeep.campaigns.loop.worlds.editing.draft import UNNAMED, Draft, Refused
from shardkeep.campaigns.loop.worlds.reader import parse_world
from shardkeep.campaigns.loop.worlds.world import Goal, World, standard_path
from shardkeep.engine.errors import BadFile

SMALLEST_WORLD = {"path": standard_path(((0, 0), (1, 0), (1, 1), (0, 1)))}
PLAIN_WORDS = {
    r"int( \| null)?": "a whole number",
    "float": "a number",
    "got a number": "not a fraction",
    "<=": "of at most",
    ">=": "of at least",
}


def specimen(content: Content, **keys: Any) -> World:
    """The smallest world that has these keys in its file."""
    try:
        return parse_world(SMALLEST_WORLD | keys, UNNAMED, content).world
    except BadFile as fault:
        cause = fault.cause
        for jargon, words in PLAIN_WORDS.items():
            cause = re.sub(rf"(?<= ){jargon}(?!\w)", words, cause)
        raise Refused(f"{cause[0].upper()}{cause[1:]}.") from None


def with_text(draft: Draft, key: str, text: str, content: Content) -> Draft:
    return draft.but(**{key: getattr(specimen(content, **{key: text}), key)})


def with_option(draft: Draft, option: str, value: object, content: Content) -> Draft:
    """L36. Empty text restores the default, which the file then leaves out."""
    asked = draft.rules | {option: None if value == "" else value}
    rules = specimen(content, rules=asked).rules
    if rules.get(option) == getattr(content.rules.options, option):
        rules.pop(option, None)
    return draft.but(rules=rules)


def with_bonus(draft: Draft, enemy: str, text: str, content: Content) -> Draft:
    bonuses = draft.rules.get("bonus_xp", {}) | {enemy: text}
    if not text.strip("0"):
        del bonuses[enemy]
    return with_option(draft, "bonus_xp", bonuses, content)


def with_rare_toggled(draft: Draft, kind: str) -> Draft:
    others = tuple(item for item in draft.rare_items if item != kind)
    return draft.but(rare_items=others if kind in draft.rare_items else (*others, kind))


def with_goal(draft: Draft, goal: Goal | None, content: Content) -> Draft:
    return draft.but(goal=goal and specimen(content, goal=goal.standard_form()).goal)


def requantified(leaf: Goal, text: str, content: Content) -> Goal | None:
    return specimen(content, goal={"goal": leaf.goal, "quantity": text or 0}).goal
