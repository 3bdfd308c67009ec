"""Matches a mod's sprites with the content that needs them."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

from shardkeep.engine.content.audit import Fault
from shardkeep.engine.content.validation import MOST_FAULTY, UNREADABLE
from shardkeep.engine.core.inspector import Drawing
from shardkeep.engine.errors import nearest

# Says why an SVG text cannot be drawn, as places and causes. Only `ui` can draw, so it passes one.
SpriteChecker = Callable[[str], Iterable[tuple[str, str]]]


@cache
def built_in_sprites() -> frozenset[str]:
    return frozenset(file.stem for file in Path(__file__).parents[1].glob("sprites/*.svg"))


def missing_sprites(drawings: Iterable[Drawing], brought: Collection[str]) -> Iterator[Fault]:
    drawings = list(drawings)
    spare = sorted({*brought} - {sprite for *_, sprite in drawings} - built_in_sprites())
    missing = (
        (table, place, sprite)
        for table, place, sprite in drawings
        if not (sprite in brought or sprite in built_in_sprites() or UNREADABLE in sprite)
    )
    for index, (table, place, sprite) in enumerate(missing):
        cause = f"its drawing, sprites/{sprite}.svg, is missing"
        if index < MOST_FAULTY:  # advice is slow among many names
            cause += _advice(place, sprite, spare)
        yield table, place, cause


def _advice(place: str, sprite: str, spare: list[str]) -> str:
    if misnamed := nearest(sprite, spare):
        return f"; is it sprites/{misnamed}.svg?"
    if place.endswith(".sprite") and (meant := nearest(sprite, sorted(built_in_sprites()))):
        return f"; did you mean {meant!r}?"
    return ""


def unused_sprites(brought: Iterable[str], needed: Collection[str]) -> Iterator[tuple[str, str]]:
    """The mod's sprites that no content uses and that replace no built-in one, with remarks."""
    known = sorted({*needed, *built_in_sprites()})
    for index, name in enumerate(sorted({*brought}.difference(known))):
        meant = nearest(name, known) if index < MOST_FAULTY else None
        advice = f"; did you mean {meant}.svg?" if meant else ""
        yield name, f"nothing uses this drawing{advice}"
