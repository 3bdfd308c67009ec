"""Commands go in and events come out: typed structs inside, dicts with a `type` outside."""

import re
from typing import Any

import msgspec


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Command(
    msgspec.Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True
):
    """Something a player asks for. The passing of time is a command too."""


class Event(msgspec.Struct, frozen=True, tag_field="type", tag=snake_case, gc=False):
    """Something that happened. It holds ids and numbers, and never a word for the player."""


class Refusal(msgspec.Struct, frozen=True):
    """Why the rules forbid a command. Each campaign's `text` has a sentence for each reason."""

    reason: str
    details: dict[str, Any] = {}  # ids and numbers


def refuse(reason: str, /, **details: Any) -> Refusal:
    return Refusal(reason, details)


GAME_OVER = refuse("game_over")
