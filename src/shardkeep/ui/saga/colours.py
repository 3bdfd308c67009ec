"""The colours that mark a relic's families."""

from collections.abc import Sequence

from shardkeep.saga.content.schema import Tables

NO_FAMILY = "#7f9fd6"


def family_colours(tables: Tables, families: Sequence[str]) -> tuple[str, str]:
    """The colours of a relic's left and right sides, which differ only in a duo."""
    colours = [tables.families[family].colour for family in families] or [NO_FAMILY]
    return colours[0], colours[-1]
