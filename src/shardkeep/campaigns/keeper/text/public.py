"""Events and views as docs/api.md describes them: plain data, with names in place of ids."""

from collections.abc import Iterable
from typing import Any

import msgspec

from shardkeep.campaigns.keeper import events
from shardkeep.campaigns.keeper.content.derived import Content
from shardkeep.campaigns.keeper.rules.actions import PuzzleKept
from shardkeep.campaigns.keeper.state import News, Source
from shardkeep.campaigns.keeper.text import narration
from shardkeep.campaigns.keeper.text.names import name_of
from shardkeep.campaigns.keeper.view import Countdown
from shardkeep.engine.core.messages import Event

# Of the view; its sentences say the same.
INTERNAL_FIELDS = {"tier", "added_power", "brief", "includes_luck"}


def public_events(content: Content, happened: Iterable[Event]) -> list[dict[str, Any]]:
    return [
        {"type": event.__struct_config__.tag, **_public_fields(content, event)}
        for event in happened
        if not isinstance(event, PuzzleKept)
    ]


def _public_fields(content: Content, event: Event) -> dict[str, Any]:
    if isinstance(event, events.Spoke):
        return narration.speech_of(content.tables, event)._asdict()
    if isinstance(event, events.Affected):
        text = narration.narrate(content, event)
        return {"target": event.target, "effect": event.effect, "text": text}
    return {
        "name" if key == "who" else key: (
            name_of(content.tables, value) if isinstance(value, Source) else value
        )
        for key, value in msgspec.structs.asdict(event).items()
    }


def public_view(content: Content, seen: Any) -> Any:
    """Structs and named tuples become dicts."""
    if isinstance(seen, int | str | None):
        return seen
    if isinstance(seen, list):
        return [public_view(content, value) for value in seen]
    if isinstance(seen, Source):
        return name_of(content.tables, seen)
    if isinstance(seen, News):
        return narration.news_text(content.tables, seen)
    if isinstance(seen, Countdown):
        return seen.text
    if not isinstance(seen, msgspec.Struct | tuple):
        return seen
    fields = seen.__struct_fields__ if isinstance(seen, msgspec.Struct) else seen._fields  # type: ignore[attr-defined]
    return {
        key: public_view(content, getattr(seen, key))
        for key in fields
        if key not in INTERNAL_FIELDS
    }
