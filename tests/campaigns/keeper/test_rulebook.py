"""docs/keeper-rules.md, held against the code and the tests."""

import re
from pathlib import Path

import msgspec
import pytest

import shardkeep
from shardkeep.campaigns.keeper.content.loading import HAZARDS, PERKS, TRAITS, keeper_content
from tests.engine.folders import folder_with

TESTS = Path(__file__).parent
BOOK = (TESTS.parents[2] / "docs" / "keeper-rules.md").read_text("utf-8")


def section(title):
    return BOOK.split(f"# {title}\n")[-1].split("\n#")[0]


def test_every_rule_has_a_test():
    tests = "".join(file.read_text("utf-8") for file in TESTS.rglob("test_*.py"))
    rules = set(re.findall(r"^\*\*K(\d+)\.", BOOK, re.MULTILINE))
    assert len(rules) == 39
    assert rules == set(re.findall(r"def test_k(\d+)_", tests))


def test_the_table_of_items_lists_exactly_those_with_a_behaviour():
    listed = re.findall(r"^\| ([^|]+) \|", section("Special items"), re.MULTILINE)
    items = keeper_content().tables.items.values()
    assert listed[1:] == sorted(item.name for item in items if item.does)


@pytest.mark.parametrize(
    ("title", "behaviours"),
    [("Enemies and quirks", TRAITS), ("Locations", HAZARDS), ("Items", PERKS)],
    ids=["enemies", "locations", "items"],
)
def test_the_tables_list_exactly_the_behaviours_and_fields_that_exist(title, behaviours):
    """Optional fields stand in brackets."""
    listed = {}
    for name, fields in re.findall(r"`(\w+)\((.*?)\)`", section(title)):
        required = re.findall(r"\w+", fields.partition("[")[0])
        listed[name] = {field: field in required for field in re.findall(r"\w+", fields)}
    assert listed == {
        name: {field.name: field.required for field in msgspec.structs.fields(behaviour)}
        for name, behaviour in behaviours.items()
    }


def test_the_documented_mod_loads(tmp_path):
    folder_with(
        tmp_path, {"keeper/enemies.toml": re.search(r"```toml\n(.*?)```", BOOK, re.DOTALL)[1]}
    )
    content = shardkeep.new_game("keeper", mods=[tmp_path]).run.content
    assert list(content.enemies["wolf"]) == ["escalates", "leaves"]
