"""Reads attacks.toml, which says how each of the hero's attacks looks and sounds."""

from functools import cache
from pathlib import Path

from shardkeep.campaigns.realms.run import Run
from shardkeep.engine.content.files import read_table
from shardkeep.engine.content.loading import Entry


class AttackStyle(Entry, frozen=True):
    clip: str
    trail: str
    colour: str
    sound: str
    weight: float
    lunge: float = 0
    charge_sound: str = "bow_draw"
    shot: str = "shot_arrow"
    icon: str = "target"
    stands_in_for: str | None = None


@cache
def styles() -> dict[str, AttackStyle]:
    return read_table(Path(__file__).with_name("attacks.toml"), dict[str, AttackStyle])


def style_of(run: Run, attack: str) -> AttackStyle:
    """A mod's own attack borrows the style of one that strikes in the same way."""
    if style := styles().get(attack):
        return style
    strike = run.tables.attacks[attack].strike
    return next(style for style in styles().values() if style.stands_in_for == strike)
