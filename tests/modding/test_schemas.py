"""The JSON Schemas, held against a real validator."""

import json
import tomllib
import zipfile
from functools import cache

import pytest
from jsonschema import Draft7Validator

from shardkeep.campaigns import CAMPAIGNS, folder_of
from shardkeep.modding import schemas
from shardkeep.modding.installed import EXAMPLE
from shardkeep.modding.templates import STARTER
from tests.engine.folders import folder_with
from tests.modding.samples import installed

all_schemas = cache(schemas.all_schemas)


def faults(path, text):
    validator = Draft7Validator(all_schemas()[path])
    return [fault.message for fault in validator.iter_errors(tomllib.loads(text))]


@pytest.mark.parametrize("campaign", CAMPAIGNS)
def test_every_table_has_a_sound_schema_that_its_own_content_passes(campaign):
    paths = [path for path in all_schemas() if path.startswith(campaign)]
    files = {f"{campaign}/{it.name}": it for it in folder_of(campaign).glob("content/*.toml")}
    assert sorted(paths) == sorted(files)
    for path, file in files.items():
        Draft7Validator.check_schema(all_schemas()[path])
        assert faults(path, file.read_text("utf-8")) == [], path


@pytest.mark.parametrize("mod", [EXAMPLE, STARTER], ids=["example", "starter"])
def test_the_shipped_mods_pass(mod):
    files = {it.relative_to(mod).as_posix(): it for it in mod.rglob("*.toml")}
    assert "mod.toml" in files
    for path, file in files.items():
        assert faults(path, file.read_text("utf-8")) == [], path


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("loop/items.toml", "sword.damage = 8"),
        ("loop/enemies.toml", "slug.roams.chance = 5\nvampire.remove = true"),
        ("loop/enemies.toml", "slug.roams.remove = true"),
        ("loop/buildings.toml", "village.heals = { amount = 4 }\nbarracks.recruits = false"),
        ("loop/rules.toml", "rewards.card_weights.rare = 2"),
        ("keeper/enemies.toml", "fairy.does.heals = []\nsnake.does.pricks.percent = 5"),
        ("realms/stages.toml", "dungeon_3_normal.boss.health = 9"),
    ],
)
def test_a_mod_lists_only_what_it_changes_or_removes(path, text):
    assert faults(path, text) == []


@pytest.mark.parametrize(
    ("path", "text", "named"),
    [
        ("mod.toml", "needs = [1]", "[1]"),
        ("mod.toml", 'auther = "Me"', "auther"),
        ("loop/enemies.toml", "slug.helth = 3", "helth"),
        ("loop/enemies.toml", "wolf.step_chance = 101", "101"),
        ("loop/enemies.toml", "slug.remove = false", "True was expected"),
        ("loop/enemies.toml", "slug.drops = [{ chance = 5 }]", "one_of"),
        ("loop/buildings.toml", 'tower.rarity = "epic"', "epic"),
        ("loop/rules.toml", "rewards.card_weights.epic = 1", "epic"),
        ("loop/rules.toml", 'shop.buying = [1, "two"]', "two"),
        ("realms/moves.toml", 'slam.strike = "square"', "square"),
        ("keeper/enemies.toml", "wolf.does.prickles = {}", "prickles"),
        ("keeper/enemies.toml", "wolf.does.pricks.chance = 5", "chance"),
        ("keeper/items.toml", "ring.does.pricks.percent = 5", "pricks"),
        ("saga/relics.toml", 'burr.rules = [{ on = "dawnn", do = "heal" }]', "dawnn"),
    ],
)
def test_a_wrong_file_fails(path, text, named):
    [fault] = faults(path, text)
    assert named in fault


def test_an_editor_is_offered_ids_fields_and_what_they_do():
    schema = all_schemas()["loop/enemies.toml"]
    assert "vampire" in schema["properties"]
    assert (
        "miss the next round"
        in schema["definitions"]["entry"]["properties"]["stuns"]["description"]
    )


def test_the_command_points_editors_to_the_schemas_and_adds_nothing_to_the_zip(tmp_path):
    files = {"loop/enemies.toml": "slug.health = 3", ".tombi.toml": "# mine"}
    mod = folder_with(tmp_path / "mine", files)
    assert ".tombi.toml was left as it is" in installed("mod", "schemas", mod).stdout
    assert (mod / ".tombi.toml").read_text("utf-8") == "# mine"
    rules = tomllib.loads((mod / ".taplo.toml").read_text("utf-8"))["rule"]
    found = {
        it["include"][0]: json.loads((mod / it["schema"]["path"]).read_bytes()) for it in rules
    }
    assert {path: it["title"] for path, it in found.items()} == {it: it for it in all_schemas()}
    installed("mod", "pack", mod, cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "mine.zip") as packed:
        assert packed.namelist() == ["mine/loop/enemies.toml"]
