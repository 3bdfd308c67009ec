"""docs/realms-rules.md, held against the code and the tests."""

import re
from pathlib import Path

import shardkeep
from tests.engine.folders import folder_with

TESTS = Path(__file__).parent
BOOK = (TESTS.parents[2] / "docs" / "realms-rules.md").read_text("utf-8")
TESTED = "".join(file.read_text("utf-8") for file in (TESTS / "rules").glob("test_*.py"))


def test_every_rule_has_a_test():
    rules = set(re.findall(r"^\*\*R(\d+)\.", BOOK, re.MULTILINE))
    assert len(rules) == 39
    assert rules == set(re.findall(r"def test_r(\d+)_", TESTED))


def test_every_worked_example_has_a_test():
    examples = re.findall(r"^(\d)\. \*\*(\w+)\.", BOOK, re.MULTILINE)
    assert len(examples) == 8
    assert all(f"def test_example_{n}_{title.lower()}(" in TESTED for n, title in examples)


def test_each_rule_that_scales_the_designs_figures_has_a_ruling():
    rules = shardkeep.new_game("realms").run.rules
    questions = re.findall(r"^\| (.+?) \|", BOOK.partition("## Rulings")[2], re.MULTILINE)
    scales = {
        "Weapon cooldowns": rules.combat.cooldown_mult,
        "Mob rewards": rules.rewards.xp_mult * rules.rewards.gold_mult,
        "Mobs' waking ranges": rules.mobs.ranged_range_mult,
        "Bosses' health, damage, modifier levels, speed and rewards": rules.mobs.boss_speed_mult,
    }
    for question, scale in scales.items():
        assert (question in questions) == (scale != 1), question


def test_the_documented_mod_loads(tmp_path):
    folder_with(tmp_path, {"realms/mobs.toml": re.search(r"```toml\n(.*?)```", BOOK, re.DOTALL)[1]})
    assert shardkeep.new_game("realms", mods=[tmp_path]).run.tables.mobs["wolf"].name == "Wolf"
