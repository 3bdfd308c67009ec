"""The tables without a † are the design's, figure for figure."""

import csv
from pathlib import Path

import pytest

from shardkeep.campaigns.realms.content.loading import realms_content

SOURCE = Path(__file__).parents[4] / "shared" / "rules" / "realms"
OUR_WEAPONS = ("XW", "PW")
TABLES = realms_content().tables

pytestmark = pytest.mark.skipif(not SOURCE.is_dir(), reason="the original tables are not here")


def rows_of(name):
    with (SOURCE / f"{name}.csv").open(encoding="utf-8") as file:
        return [{key: parsed(text) for key, text in row.items()} for row in csv.DictReader(file)]


def parsed(text):
    return None if text == "none" else float(text) if text[0].isdigit() else text


def figures(entry, row):
    return {key: getattr(entry, key) for key in row}


@pytest.mark.parametrize(
    ("name", "table", "key"),
    [
        ("armour", "armour", "id"),
        ("weapons", "weapons", "id"),
        ("potions", "potions", "id"),
        ("mobs", "mobs", "id"),
        ("mob_tiers", "tiers", "tier"),
    ],
)
def test_a_table_of_entries(name, table, key):
    rows, entries = {row.pop(key): row for row in rows_of(name)}, getattr(TABLES, table)
    assert list(rows) == [kind for kind in entries if not kind.startswith(OUR_WEAPONS)]
    for entry, row in rows.items():
        if table == "mobs":
            assert row.pop("size") == TABLES.tiers[row["tier"]].size
        assert figures(entries[entry], row) == row


def test_levels():
    assert [(int(n), it.max_health, it.xp_total) for n, it in TABLES.levels.items()] == [
        (row["level"], row["max_health"], row["xp_total"]) for row in rows_of("levels")
    ]


@pytest.mark.parametrize(("table", "key"), [("debuffs", "kind"), ("upgrades", "section")])
def test_a_table_of_levels(table, key):
    rows, entries = rows_of(table), getattr(TABLES, table)
    assert len(rows) == sum(len(entry.levels) for entry in entries.values())
    for row in rows:
        level = entries[row.pop(key)].levels[int(row.pop("level")) - 1]
        if row.get("duration_s") == 0:
            del row["tick_interval_s"]
        assert figures(level, row) == row


def test_r23_each_region_keeps_its_theme_its_gate_and_what_it_gives_more_of():
    for row in rows_of("regions"):
        region = TABLES.regions[row["region"]]
        assert (region.theme, region.hub_requires) == (row["theme"], row["hub_requires"])
        for mult in ("gold_mult", "drop_mult", "xp_mult"):
            assert (getattr(region, mult) > 1) == (row[mult] > 1)
