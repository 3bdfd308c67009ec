"""Commands go in and events come out: typed structs inside, dicts with a `type` outside."""

import re

import msgspec


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Command(
    msgspec.Struct, frozen=True, tag_field="type", tag=snake_case, forbid_unknown_fields=True
):
    """Something a player asks for. The passing of time is a command too."""


class Event(msgspec.Struct, frozen=True, tag_field="type", tag=snake_case):
    """Something that happened."""
