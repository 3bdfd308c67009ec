"""Mods that add to Saga."""

import re
from pathlib import Path
from unittest.mock import patch

import pytest

import shardkeep
from shardkeep.engine.core.game import Game
from tests.engine.folders import folder_with
from tests.modding.samples import DOT

PAGE = (Path(__file__).parents[2] / "docs" / "modding.md").read_text("utf-8")
MANUALS = {
    f"saga/{file}": line
    for file, line in re.findall(r"(?m)^\| `(\w+\.toml)` \| `(\w+ = .*)` \|$", PAGE)
}
DRAWINGS = {f"sprites/{name}.svg": DOT for name in ("hive", "apiary", "beekeeper")}
RELIC = """[burr]
name = "Burr"
families = ["blood"]
text = "Hits deal {amount} more."
rules = [{ on = "hit", do = "hurt", amount = [1, 2, 3] }]
"""


def burr(old="", new=""):
    return {"saga/relics.toml": RELIC.replace(old, new), "sprites/burr.svg": DOT}


def test_the_manuals_card_recipe_and_hero_pass_and_play(examined, tmp_path):
    assert len(MANUALS) == 3
    faults, [note] = examined(MANUALS | DRAWINGS, plays=True)
    assert faults == []
    assert all(entry in note for entry in ("cards.hive", "heroes.beekeeper", "recipes.apiary"))
    game = shardkeep.new_game("saga", 1, mods=[tmp_path / "odd"], hero="beekeeper")
    while game.view()["offer"]:
        game.apply({"type": "pick", "option": 0})
    assert "hive" in [card["kind"] for card in game.view()["map"]["hand"]]


@pytest.mark.parametrize(
    ("files", "source"), [(burr(), "burr"), (MANUALS | DRAWINGS, "hive")], ids=["relic", "card"]
)
def test_bots_see_a_new_entry_fire_on_the_road_and_in_a_raid(examined, files, source):
    phases, apply = set(), Game.apply

    def watched(game, command):
        phase, events = game.state.phase, apply(game, command)
        if any(event["type"] == "fired" and event["source"] == source for event in events):
            phases.add(phase)
        return events

    with patch.object(Game, "apply", watched):
        assert examined(files, plays=True)[0] == []
    assert phases >= {"day", "raid"}


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (burr('"hit"', '"hitt"'), "relics.toml: burr.rules.*did you mean 'hit'"),
        (burr('"blood"', '"blod"'), "relics.toml: burr.families.*did you mean 'blood'"),
        (burr("{amount}", "{amont}"), "relics.toml: burr: .*did you mean 'amount'"),
        (burr("{amount}", "2"), r"relics.toml: burr: its text must show \{amount\}"),
        (
            burr("[1, 2, 3]", "[1, 2]"),
            "amount: expected a list with a length of 3, not a list of 2",
        ),
        (burr("[1, 2, 3]", '[1, "2", 3]'), r"amount\[1\]: expected a whole number"),
        (
            burr("[1, 2, 3]", "1.5"),
            "amount: expected a whole number .* or a list with a length of 3",
        ),
        (burr('"hurt"', '"scale"'), "relics.toml: burr: 'scale' works only in a rule on dealing"),
        ({"saga/heroes.toml": 'knight.weapon = "swrod"'}, "knight.weapon.*did you mean 'sword'"),
        ({"saga/heroes.toml": 'knight.opened_by = "legnd"'}, "opened_by.*did you mean 'legend'"),
        ({"saga/recipes.toml": 'beacon.needs = ["towr", "trap"]'}, "needs.*did you mean 'tower'"),
        ({"saga/relic.toml": RELIC}, "relic.toml: .*did you mean 'relics"),
    ],
    ids=lambda part: part[-30:] if isinstance(part, str) else "",
)
def test_a_bad_entry_gets_its_file_its_place_and_its_cause(examined, files, fault):
    faults, _ = examined(files)
    assert any(re.search(fault, found) for found in faults), faults


def test_a_relic_that_nothing_offers_is_noted(examined):
    faults, notes = examined(burr('["blood"]', "[]"))
    assert faults == []
    assert any("burr: it never appears" in note for note in notes)


def test_a_save_holds_its_mod_and_its_hero(tmp_path):
    folder = folder_with(tmp_path / "bees", MANUALS | DRAWINGS)
    game = shardkeep.new_game("saga", 1, mods=[folder], hero="beekeeper")
    data = game.dumps()
    (folder / "saga" / "heroes.toml").unlink()
    assert shardkeep.loads(data).view() == game.view()
