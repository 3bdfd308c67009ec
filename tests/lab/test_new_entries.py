"""The report's count of how often each entry that a mod adds was met or used."""

import json

import pytest

import shardkeep
from shardkeep.lab.batch import Request, RunSpec, prepare
from shardkeep.lab.runs import play
from shardkeep.modding.installed import EXAMPLE
from tests.engine.folders import folder_with
from tests.modding.samples import installed

NUMBERS = "health = 1, damage = 0, battle_radius = 1, support_radius = 1, step_chance = 0"
GARDEN = {
    "loop/enemies.toml": f"""
        hermit = {{ name = "Hermit", {NUMBERS} }}
        [moth]
        name = "Moth"
        {NUMBERS.replace(", ", chr(10))}
        roams = {{ every_seconds = 2, chance = 100 }}
        drops = [{{ chance = 100, one_of = ["well"] }}]
    """,
    "loop/buildings.toml": """
        well = { name = "Well", stands_on = "road", rarity = "special", heals = { amount = 9 } }
    """,
}


def events_of(campaign, seed, mod, steps):
    game, bot = (
        shardkeep.new_game(campaign, seed, mods=[mod]),
        shardkeep.new_bot(campaign, "smart", seed),
    )
    return [it for _ in range(steps) if not game.is_over for it in game.apply(bot.choose(game))]


def count(events, happening, kind):
    return sum(it["type"] == happening and it.get("kind") == kind for it in events)


def counted(campaign, mod, steps):
    batch = prepare(Request(campaign, mods=[str(mod)], max_steps=steps))
    return play(batch, RunSpec(0)).result["new_entries"]


@pytest.mark.slow
def test_the_report_agrees_with_the_games_events_and_lists_what_never_came(tmp_path):
    mod, page = folder_with(tmp_path / "garden", GARDEN), tmp_path / "page.html"
    command = ("sim", "loop", "--mod", mod, "--runs", "2", "--max-steps", "150", "--jobs", "1")
    report = json.loads(installed(*command, "--json", "--report", page).stdout)["new_entries"]
    events = [event for seed in (0, 1) for event in events_of("loop", seed, mod, 150)]
    moths, found = count(events, "spawned", "moth"), count(events, "gained", "well")
    built = count(events, "built", "well")
    assert min(moths, found, built) > 0
    assert {name: (it["met"], it["used"], it["runs"]) for name, it in report.items()} == {
        "buildings.well": (found, built, 2),
        "enemies.hermit": (0, None, 0),
        "enemies.moth": (moths, None, 2),
    }
    assert "enemies.hermit" in page.read_text("utf-8")
    lines = [line.split() for line in installed(*command).stdout.splitlines()]
    assert ["enemies.hermit", "0", "-", "0", "of", "2", "-"] in lines


def test_keeper_counts_each_enemy_that_comes_into_a_battle():
    mimics = count(events_of("keeper", 0, EXAMPLE, 150), "spawned", "mimic")
    assert counted("keeper", EXAMPLE, 150) == {"enemies.mimic": {"met": mimics, "used": 0}}


def test_realms_counts_a_weapons_attacks(tmp_path):
    files = {
        "realms/weapons.toml": (
            'pike = { name = "Pike", kind = "melee", type = "spear", damage = 5, level_req = 1, '
            "cost = 0, reach_tiles = 2, push_force = 1, cooldown_s = 1 }"
        ),
        "realms/rules.toml": 'hero = { equipped = ["pike"], carried = [] }',
    }
    mod = folder_with(tmp_path / "pikes", files)
    attacks = count(events_of("realms", 0, mod, 900), "attacked", "pike")
    assert attacks > 0
    assert counted("realms", mod, 900)["weapons.pike"]["used"] == attacks


def test_saga_counts_a_relic_that_the_hero_starts_with(tmp_path):
    files = {
        "saga/relics.toml": 'acorn = { name = "Acorn", families = [], stats.might = 1 }',
        "saga/heroes.toml": 'knight.relic = "acorn"',
    }
    mod = folder_with(tmp_path / "acorn", files)
    assert counted("saga", mod, 200) == {"relics.acorn": {"met": 1, "used": 1}}
