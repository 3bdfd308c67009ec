import json
from pathlib import Path

import pytest

from shardkeep.campaigns.loop.content.loading import CONTENT_FOLDER, loop_content
from shardkeep.engine.content.mods import Mod
from shardkeep.engine.errors import BadFile
from shardkeep.modding.changes import MOST_LINES, list_differences
from shardkeep.modding.mod_check import find_inspector
from tests.engine.folders import folder_with
from tests.modding.samples import DEN, installed
from tests.storage.tiny import write_world


def check(*arguments, **options):
    return json.loads(installed("check", *arguments, "--json", **options).stdout)


@pytest.mark.parametrize(
    ("field", "advice"),
    [
        ("damage", "did you mean 'shoots.damage'?"),
        ("radius", "did you mean 'shoots.radius'?"),
        ("nmae", "did you mean 'name'?"),
        ("manage", "choose from stands_on, rarity, spawns"),
    ],
)
def test_an_unknown_field_gets_only_good_advice(field, advice):
    with pytest.raises(BadFile) as refusal:
        loop_content([Mod("odd", {"buildings": {"tower": {field: 9}}})])
    assert advice in refusal.value.cause


def test_a_new_mod_says_where_the_built_in_tables_are(tmp_path):
    lines = installed("mod", "new", tmp_path / "mine").stdout.splitlines()
    folders = [Path(line.strip()) for line in lines if line.startswith("  ")]
    assert CONTENT_FOLDER in folders
    assert all((folder / "rules.toml").is_file() for folder in folders)


def test_check_compares_values_with_the_mod_beneath(tmp_path):
    base = folder_with(tmp_path / "base", {"loop/enemies.toml": "vampire.health = 60"})
    patch = folder_with(tmp_path / "patch", {"loop/enemies.toml": "vampire.health = 7.5"})
    assert "Loop: enemies.vampire.health: 60 → 7.5" in check(patch, "--mod", base)[0]["notes"]


def test_a_long_list_of_differences_is_cut_short():
    mod = Mod("atlas", worlds={f"den{number}": DEN for number in range(MOST_LINES + 5)})
    lines = list_differences("loop", find_inspector("loop"), [mod])
    assert (lines[0], lines[MOST_LINES:]) == ("worlds.den0: new", ["and 5 more changes"])


@pytest.mark.parametrize("manifest", [{}, {"mod.toml": ""}])
def test_a_part_of_a_mod_stands_for_the_whole_but_a_world_for_itself(tmp_path, manifest):
    files = {"loop/enemies.toml": "slug.helth = 1", "loop/worlds/den.json": DEN}
    folder_with(tmp_path / "odd", files | manifest)
    parts = ("odd/loop", "odd/loop/enemies.toml", "odd/loop/worlds")
    whole, world, *others = check("odd", "odd/loop/worlds/den.json", *parts, cwd=tmp_path)
    assert (whole["ok"], world["kind"], world["ok"]) == (False, "world", True)
    assert others == [whole | {"path": part} for part in parts]


def test_a_table_outside_any_mod_is_not_read_as_json(tmp_path):
    folder_with(tmp_path, {"enemies.toml": "slug.health = 1"})
    assert "in no mod" in check(tmp_path / "enemies.toml")[0]["errors"][0]


def test_a_goal_beyond_the_deadline_is_a_note_on_a_world_and_on_its_mod(tmp_path):
    changes = {"goal-condition": {"goal": "cycles", "quantity": 10}, "rules": {"cycle_limit": 5}}
    world = write_world(tmp_path / "mod" / "loop" / "worlds" / "rush.json", **changes)
    for report in check(world, tmp_path / "mod"):
        assert report["ok"]
        assert any("cannot be met in 5 cycles" in note for note in report["notes"])
