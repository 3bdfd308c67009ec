"""World files from other games. They carry no licence, so they stay outside the repository."""

import csv
from pathlib import Path

import pytest

import shardkeep
from tests.campaigns.loop.mid_game import commands_for

FOLDER = Path(__file__).parents[5] / "shared" / "worlds"
if not (FOLDER / "index.tsv").exists():
    pytest.skip(f"there is no collection of worlds in {FOLDER}", allow_module_level=True)
INDEX = list(csv.DictReader((FOLDER / "index.tsv").read_text("utf-8").splitlines(), delimiter="\t"))


def as_indexed(goal):
    if goal is None:
        return "none"
    if "subgoals" in goal:
        return f"{goal['goal']}({','.join(map(as_indexed, goal['subgoals']))})"
    return f"{goal['goal']}>={goal['quantity']}" if "quantity" in goal else goal["goal"]


def test_the_index_lists_all_95():
    assert len(INDEX) == 95


@pytest.mark.parametrize("row", INDEX, ids=lambda row: row["file"])
def test_a_world_loads_as_indexed_and_plays(row):
    game = shardkeep.new_game("loop", seed=1, world=FOLDER / row["file"])
    assert len(game.view()["world"]["road"]) == int(row["road_length"])
    assert as_indexed(game.setup.world.get("goal-condition")) == row["goal"].strip("[]")
    if row["deviations"] == "none":
        assert game.notes == []
    for command in commands_for(game, 1, 200 + 4 * int(row["road_length"])):
        game.apply(command)
    assert game.outcome or game.view()["cycles"] >= 1
    assert shardkeep.loads(game.dumps()).digest() == game.digest()
